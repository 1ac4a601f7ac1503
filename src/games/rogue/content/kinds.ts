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
  /** Multiplies a blow on the sleeping or stunned, in place of the usual `sneakFactor`. */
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
  /** What the champion loses by spending one in a fight, as a share of full HP. Without it, it spends none there. */
  readonly worth?: number;
}

export interface Terrain extends Kind {
  readonly footing: 'ground' | 'air' | 'rock';
  readonly opaque: boolean;
  /** What it becomes when something walks on it. */
  readonly trodden: Terrain | null;
}

export interface StatusKind {
  readonly tone: Tone;
  /** HP lost each turn. The status ends when 1 is left. */
  readonly drains?: number;
  /** Its bearer loses its turns. */
  readonly holds?: boolean;
  /** Blows on its bearer count as on a sleeper. */
  readonly exposes?: boolean;
  readonly stopsRegeneration?: boolean;
  readonly passesWalls?: boolean;
  readonly wardsOff?: StatusName;
  readonly leaves?: Status;
  /** What the hero is told as it begins and ends. */
  readonly told?: { readonly begins: string; readonly ends: string };
}

/** How a way of being hurt is told. With neither, it is told by the attacker's own verb. */
export interface HarmKind {
  /** What does the hitting, where that is not the attacker itself. */
  readonly agent?: string;
  /** Follows "The ogre", for an attack that can be dodged. */
  readonly verb?: string;
}
