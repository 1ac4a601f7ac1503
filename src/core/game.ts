import { z } from 'zod';
import type { BuiltInBot } from './bot.ts';
import type { GameSource } from './own-game/definition.ts';
import type { Presenter } from './presenter.ts';
import type { Reviewer, SeatStart } from './review.ts';
import type { Encoding, Imagination } from './simulation.ts';
import type { SourceFile } from './text.ts';

/** The types of one game. All but `map` are plain JSON. */
export interface GameTypes {
  options: object;
  view: object;
  action: object;
  event: object;
  /** What the game's map files parse to. */
  map: unknown;
  /** Everything, the hidden included, as a replay shows it. */
  truth: object;
}

export interface Game<T extends GameTypes = GameTypes> {
  readonly id: string;
  readonly title: string;
  readonly summary: string;
  /** The rules in brief, a sentence or two each. */
  readonly rules: readonly string[];
  /** Where the game comes from. */
  readonly credit: string;
  /** Rises whenever a seed, options, map and actions could give another game than before. */
  readonly rulesVersion: number;
  /** The game under each of its earlier rules versions, which keeps old replays and saves playable. */
  readonly earlier?: readonly Game[];
  readonly seats: readonly SeatFacts[];
  /** The ways in which it can end without a forfeit. A rubric that names another is refused. */
  readonly endings?: readonly string[];
  /**
   * For two unlike seats: a match is one seed played both ways round, and goes to the better score made in
   * this seat. Without it, each game's scores are the match points.
   */
  readonly decidingSeat?: number;
  /** The seat whose view is no secret from the other, which spectators share. Without it they wait for the end. */
  readonly openSeat?: number;
  readonly schemas: Schemas<T>;
  readonly maps?: MapFormat<T>;
  /** Weakest first. The last one fills empty seats and gives hints. */
  readonly bots: readonly BuiltInBot<T>[];
  readonly presenter: Presenter<T>;
  /** Leaves `options` and `map` unchanged: a batch shares them between its games. */
  start(options: T['options'], seed: bigint, map?: T['map']): GameState<T>;
  readonly par?: ParSolver<T>;
  readonly review?: Reviewer<T>;
  /** For bots that search. It gets no seed, so it can know nothing but the seat's own turns. */
  imagine?(seat: SeatStart<T>): Imagination<T>;
  /** In the built-in games: for bots that learn. */
  readonly encoding?: Encoding<T>;
  /** The scores that `seat` can get, a forfeit's included. Intervals and verdicts allow for all of them. */
  scoreRange?(options: T['options'], seat: number, map?: T['map']): ScoreRange;
  /** For a score that is shown as something other than its number. */
  formatScore?(score: number, options: T['options']): string;
  /** The smaller actions that together equal this one, for animating it. */
  splitAction?(action: T['action']): T['action'][];
  /** For `run --all-tunnels`, where all that seat 0 does is to hide something from seat 1. */
  readonly tunnels?: Tunnels<T>;
  /** Karst sets this on a game of one's own. */
  readonly source?: GameSource;
}

export interface SeatFacts {
  readonly name: string;
  readonly better: 'high' | 'low';
  /** Thinking time in ms: for the whole game, or by phase where the clock starts anew with each. */
  readonly clock: number | Readonly<Record<string, number>>;
  /** Endings that are a win whatever the score, and so never among the worst seeds. */
  readonly wins?: readonly string[];
  /** Endings that are worse than a mean makes them look. A summary counts them before anything else. */
  readonly failures?: readonly string[];
}

/** A score times this is one of which more is better. */
export function signOf({ better }: Pick<SeatFacts, 'better'>): number {
  return better === 'high' ? 1 : -1;
}

export interface ScoreRange {
  /** No score is lower. */
  readonly min?: number;
  /** No score is higher. */
  readonly max?: number;
  /** For a game with no limit at its good end: a score that very good play gets. Better ones may come. */
  readonly great?: number;
}

export interface Schemas<T extends GameTypes> {
  /** A strict object whose keys have descriptions and defaults. A cap on turns is `maxTurns`, null for none. */
  readonly options: z.ZodType<T['options']>;
  readonly view: z.ZodType<T['view']>;
  readonly action: z.ZodType<T['action']>;
  readonly event: z.ZodType<T['event']>;
}

export interface MapFormat<T extends GameTypes> {
  /** The names of the files that make one map, in order: the values of `karst map --phase` if several. */
  readonly parts: readonly string[];
  /** How many of the first parts make a map without the rest. By default it takes them all. */
  readonly fewestParts?: number;
  /** Takes one file for each part. Throws an InputError that names the file and the line. */
  parse(files: readonly SourceFile[], warn?: (line: string) => void): T['map'];
  /** The seed's world, one text for each part. */
  print(options: T['options'], seed: bigint): string[];
}

export interface GameState<T extends GameTypes = GameTypes> {
  /** The options as every player is told them, with whatever public facts the map or a default settled. */
  readonly options: T['options'];
  /** The seat to act. */
  readonly seat: number;
  /** A key of the seat's clock, where that goes by phase. */
  readonly phase?: string;
  /** Events from before the first action. */
  readonly opening?: readonly T['event'][];
  /** Null while the game goes on. */
  readonly outcome: Outcome | null;
  /** What `seat` may know, at any time, after the end too. Later actions do not change the object. */
  view(seat: number): T['view'];
  /** Takes an action that fits the schema. Every seat is told the events; a refusal changes nothing. */
  act(action: T['action']): readonly T['event'][] | Refusal;
  /** The actions that `act` would accept now, each single step once. Null where they are too many to list. */
  legalActions?(): T['action'][] | null;
  /** An independent copy, with the same chance to come. Without it, a copy is made by playing the game again. */
  clone?(): GameState<T>;
  /** The outcome if `seat` forfeits now. Changes nothing. */
  forfeit(seat: number): Outcome;
  /** Later actions do not change the object. */
  reveal(): T['truth'];
  /**
   * For `karst check`, as JSON: all that the rules let `seat` know now, beyond the options and its own actions.
   * Two games in which this has always been the same must have sent the seat the same.
   */
  mayKnow?(seat: number): unknown;
  /** In the built-in games: shorter actions with the same outcome, where those played may not fit a replay. */
  actionsForReplay?(): readonly T['action'][] | undefined;
}

export interface Refusal {
  readonly refused: string;
}

export function isRefusal(answer: object): answer is Refusal {
  return 'refused' in answer;
}

export type Stats = Readonly<Record<string, number | string | boolean | null>>;

export const statsSchema = z.record(
  z.string(),
  z.union(
    [z.number(), z.string(), z.boolean(), z.null()],
    'it must be a number, a text, true, false or null',
  ),
);

export interface Outcome {
  readonly ending: string;
  /** By seat. */
  readonly scores: readonly number[];
  /** By seat. */
  readonly stats: readonly Stats[];
}

export interface ParSolver<T extends GameTypes> {
  /** The key in a result's `stats` that par measures. */
  readonly stat: string;
  /** `timeLeftMs` is the deadline: the answer comes soon after it reaches 0. */
  solve(
    options: T['options'],
    seed: bigint,
    map: T['map'] | undefined,
    timeLeftMs: () => number,
  ): Promise<Par<T>>;
}

export interface Par<T extends GameTypes = GameTypes> {
  readonly best: number;
  /** No play does better. Par is proven where this equals `best`. */
  readonly bound: number;
  /** A whole game that reaches `best`. */
  readonly actions: readonly T['action'][];
}

/** Every action with which seat 0 can hide something, so that seat 1 can be tried on each. */
export interface Tunnels<T extends GameTypes = GameTypes> {
  /** Options under which there are few. They apply where the user sets none of them. */
  readonly small: Partial<T['options']>;
  /** Where they are too many to play, throws an InputError that names options which fit. */
  count(options: T['options']): number;
  /** From 0, the simplest first. */
  at(options: T['options'], index: number): T['action'];
  /** In one line. */
  describe(action: T['action']): string;
}
