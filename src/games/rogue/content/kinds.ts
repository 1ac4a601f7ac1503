import type { Tone } from '../../../core/picture.ts';
import type { How, Status, StatusName } from '../schemas.ts';

export interface Kind {
  readonly glyph: string;
  readonly name: string;
  /** What a player should know of it, in a sentence or two. */
  readonly about: string;
  readonly tone: Tone;
}

export type Gait = 'walk' | 'fly' | 'phase';

/** An attack that is announced a turn ahead. It hits whoever is then in its cells, friend or foe. */
export interface Special {
  readonly how: How;
  readonly shape: 'line' | 'ring';
  readonly length: number;
  /** The least and the most steps to the hero at which it is begun. */
  readonly from: readonly [nearest: number, farthest: number];
  readonly damage: number;
  readonly inflicts?: Status;
  readonly cooldown: number;
  /** The monster runs along the line until something stops it. */
  readonly rushes?: boolean;
  /** It kills the monster, and goes off whenever the monster dies. */
  readonly fatal?: boolean;
  /** What the monster suffers if it hits nobody. */
  readonly onMiss?: Status;
  /** Follows "The ogre". */
  readonly warning: string;
}

export interface MonsterKind extends Kind {
  readonly hp: number;
  readonly damage: number | 'hp';
  readonly xp: number;
  /** Follows "The rat" and comes before "you". */
  readonly verb: string;
  readonly gait?: Gait;
  /** Steps a turn. */
  readonly speed?: number;
  /** The chance that it is asleep when the hero arrives. */
  readonly sleeps?: number;
  /** It hunts whenever the hero is within this many steps, seen or not. */
  readonly senses?: number;
  /** It backs off after a blow, if it has a step left. */
  readonly flits?: boolean;
  /** It picks up and uses weapons and healing potions. */
  readonly loots?: boolean;
  readonly splits?: boolean;
  /** It cannot be pushed. */
  readonly heavy?: boolean;
  readonly immune?: readonly StatusName[];
  /** The treasure stays where it is while this lives. */
  readonly guards?: boolean;
  /** HP a turn, unless it is poisoned or frozen. */
  readonly regenerates?: number;
  readonly shoots?: { readonly range: number; readonly damage: number };
  readonly summons?: { readonly glyph: string; readonly cooldown: number; readonly most: number };
  readonly special?: Special;
}

export type Effect =
  | { readonly type: 'heal' | 'cure' | 'win' }
  | { readonly type: 'harm'; readonly amount: number; readonly how: How }
  | { readonly type: 'status'; readonly status: Status }
  | { readonly type: 'push' | 'sharpen'; readonly amount: number };

export interface Weapon {
  readonly damage: number;
  /** Multiplies a blow on the sleeping or stunned, in place of the usual 2. */
  readonly sneak?: number;
  /** It also hits the second cell ahead, and can strike there without a step. */
  readonly reaches?: boolean;
  /** It hits all eight cells around. */
  readonly sweeps?: boolean;
  readonly knockback?: number;
  /** Monsters move twice after each blow. */
  readonly slow?: boolean;
  readonly inflicts?: Status;
}

export interface Use {
  readonly verb: 'drink' | 'throw' | 'blow' | 'use';
  readonly effects: readonly Effect[];
  /** A square about the target of a throw, or else about the hero. Without it the effects are the user's. */
  readonly area?: { readonly radius: number; readonly how: How };
}

export interface ItemKind extends Kind {
  /** One word, for lists. */
  readonly label: string;
  /** How many one find gives. */
  readonly bundle?: { readonly count: number; readonly plural: string };
  readonly weapon?: Weapon;
  readonly use?: Use;
  /** Befalls whoever walks on it, and then it is gone. */
  readonly onTouch?: readonly Effect[];
  /** Nobody would walk on it on purpose. */
  readonly harmful?: boolean;
}

export interface Spawning {
  /** The chance of one more each turn. */
  readonly chance: number;
  readonly cap: number;
  /** Drawn from evenly, so a repeated glyph is likelier. */
  readonly glyphs: string;
}

/** All that tells the kata from the adventure. */
export interface RuleSet {
  readonly terrain: string;
  readonly monsters: ReadonlyMap<string, MonsterKind>;
  readonly items: ReadonlyMap<string, ItemKind>;
  readonly hero: { readonly hp: number; readonly carries: string };
  /** Null where the whole board is in sight. */
  readonly sightRadius: number | null;
  /** Whether weapons are changed by `use`. Otherwise the hero wields his best. */
  readonly choosesWeapon: boolean;
  readonly monstersMove: boolean;
  /** Whether monsters step on harmful items, to their cost. */
  readonly hazardsHarmMonsters: boolean;
  readonly spawns?: {
    readonly monsters: Spawning;
    readonly items: Spawning;
    /** Monsters appear more than this many steps from the hero. */
    readonly clearance: number;
    /** Nobody picks harmful items up, so without a cap of their own they would crowd out the rest. */
    readonly mostHarmful: number;
  };
  readonly growth?: {
    /** The experience for level 2, level 3 and so on. */
    readonly xp: readonly number[];
    readonly hpPerLevel: number;
    readonly levelsPerDamage: number;
    /** Seeing this many new cells of ground heals a whole bar of HP. */
    readonly cellsToHeal: number;
  };
  readonly points: { readonly perDepth: number; readonly win: number };
  readonly maxTurns: number;
}

export function byGlyph<Entry extends Kind>(kinds: readonly Entry[]): ReadonlyMap<string, Entry> {
  return new Map(kinds.map((kind) => [kind.glyph, kind]));
}
