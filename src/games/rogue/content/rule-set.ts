import type { How, StatusName } from '../schemas.ts';
import type { HarmKind, ItemKind, MonsterKind, StatusKind, Terrain } from './kinds.ts';

/** All that one rules version is made of. The rest of the game is handed it, and imports none of it. */
export interface Content {
  readonly adventure: RuleSet<Dungeon>;
  /** As it is with every option on. */
  readonly kata: RuleSet<OneBoard>;
}

export interface Spawning {
  /** The chance of one more each turn. */
  readonly chance: number;
  readonly cap: number;
  /** Drawn from evenly, so a repeated glyph is likelier. */
  readonly glyphs: string;
}

/** All that tells the kata from the adventure. */
export interface RuleSet<Levels = Dungeon | OneBoard> {
  readonly levels: Levels;
  readonly terrain: ReadonlyMap<string, Terrain>;
  readonly monsters: ReadonlyMap<string, MonsterKind>;
  readonly items: ReadonlyMap<string, ItemKind>;
  readonly statuses: ReadonlyMap<StatusName, StatusKind>;
  readonly harms: ReadonlyMap<How, HarmKind>;
  readonly hero: { readonly hp: number; readonly carries: string };
  /** Null where the whole board is in sight. */
  readonly sightRadius: number | null;
  /** Whether weapons are changed by `use`. Otherwise the hero wields his best. */
  readonly choosesWeapon: boolean;
  /** The champion's order of weapons to walk about with, best first. It never sharpens the last. */
  readonly weaponRanking?: string;
  /** Multiplies a blow on the sleeping or stunned. */
  readonly sneakFactor: number;
  /** For being pushed into something. */
  readonly slamDamage: number;
  readonly waking: {
    /** A sleeper in sight and within this many steps wakes with `chance` each turn. */
    readonly steps: number;
    readonly chance: number;
    /** A hunter's noise wakes the sleepers this near to it. */
    readonly earshot: number;
  };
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

export interface OneBoard {
  readonly type: 'board';
  /** What it starts with. Both are drawn from evenly, so a repeated glyph is likelier. */
  readonly monsters: string;
  readonly items: string;
  /** Monsters start more than this many steps from the hero, where there is room. */
  readonly clearance: number;
}

export interface Dungeon {
  readonly type: 'dungeon';
  readonly depths: readonly Depth[];
  /** How deep it goes, in words. */
  readonly extent: string;
  readonly supplies: string;
  readonly foundWeapons: string;
  /** The monster and the item of a lair. */
  readonly guard: string;
  readonly treasure: string;
}

export interface Depth {
  readonly name: string;
  readonly layout: 'rooms' | 'caves' | 'lair';
  /** Each string is monsters that start together, with any items that lie among them. */
  readonly always: readonly string[];
  readonly sometimes: readonly string[];
  /** How many groups are drawn from `sometimes`. */
  readonly draws: number;
  readonly items: string;
  /** How many are drawn from the dungeon's `supplies`. */
  readonly supplies: number;
  /** A place in this game's shuffle of `foundWeapons`. */
  readonly weapon?: number;
  readonly chasms: number;
  readonly thickets: number;
}
