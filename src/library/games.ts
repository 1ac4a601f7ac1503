import type { StartMessage, TurnMessage } from '../core/bot.ts';
import { underRules } from '../core/catalog.ts';
import { copyJson } from '../core/copy.ts';
import { InputError } from '../core/errors.ts';
import { type Game, type GameTypes, isRefusal, type Outcome, type Refusal } from '../core/game.ts';
import { describeOptions, type OptionFacts } from '../core/options.ts';
import { parseSeed } from '../core/seeds.ts';
import { sourceFile } from '../core/text.ts';
import { BUILT_IN_GAMES, type GamesById } from '../games/index.ts';
import { Imaginer, parseStart } from '../referee/imagine.ts';
import { Match } from '../referee/match.ts';
import type { Replay } from '../referee/replay.ts';
import { Session } from '../referee/session.ts';
import { createSetup, type Setup } from '../referee/setup.ts';

export type GameId = keyof GamesById;

/** A game's option, view, action and event types, as in `Bot<TypesOf<'hunt'>>`. */
export type TypesOf<Id extends string> = Id extends GameId
  ? GamesById[Id] extends Game<infer Types>
    ? Types
    : never
  : GameTypes;

/** A signed 64-bit integer. Give one beyond 2^53 as a bigint or a string. */
export type Seed = bigint | number | string;

export interface GameFacts
  extends Pick<Game, 'id' | 'title' | 'summary' | 'rules' | 'credit' | 'rulesVersion' | 'seats'> {
  readonly options: readonly OptionFacts[];
  readonly bots: readonly { readonly name: string; readonly summary: string }[];
}

export interface GameOptions<T extends GameTypes = GameTypes> {
  readonly options?: Partial<T['options']>;
  /** The text of the map file, or of each for Cavern. */
  readonly map?: string | readonly string[];
  /** By default the latest. */
  readonly rulesVersion?: number;
}

export interface GameInPlay<T extends GameTypes = GameTypes> {
  /** As the players are told them. */
  readonly options: T['options'];
  /** The seat to act. */
  readonly seat: number;
  /** Null while the game goes on. */
  readonly outcome: Outcome | null;
  /** What a seat may know; by default the seat to act. */
  view(seat?: number): T['view'];
  /** Gives the events, or a refusal that has changed nothing. */
  act(action: T['action']): { readonly events: readonly T['event'][] } | Refusal;
  /** The actions that would be accepted now, each single step once. Null where they are too many to list, as in Dig. */
  legalActions(): T['action'][] | null;
  /** An independent copy, with the same chance to come. */
  clone(): GameInPlay<T>;
  /** The game so far, as `karst replay` reads it once written as JSON. An imagined game has none. */
  replay(names?: readonly string[]): Replay;
}

export function factsOf(game: Game): GameFacts {
  const { id, title, summary, rules, credit, rulesVersion, seats } = game;
  const bots = game.bots.map(({ name, summary }) => ({ name, summary }));
  const options = describeOptions(game);
  return structuredClone({ id, title, summary, rules, credit, rulesVersion, seats, options, bots });
}

export function listGames(): GameFacts[] {
  return BUILT_IN_GAMES.games.map(factsOf);
}

export function toSeed(seed: Seed): bigint {
  if (typeof seed === 'number' && Number.isInteger(seed) && !Number.isSafeInteger(seed)) {
    throw new InputError(`the seed ${seed} is too large for a number; give it as a bigint or a string`);
  }
  return parseSeed(String(seed));
}

export function setupOf(gameId: string, { options, map = [], rulesVersion }: GameOptions): Setup {
  const latest = BUILT_IN_GAMES.find(gameId);
  const files = [map].flat().map((text, index) => sourceFile(`map ${index + 1}`, text));
  return createSetup(underRules(latest, rulesVersion ?? latest.rulesVersion), { ...options }, files);
}

/** Starts a game for the caller to play. Throws an InputError for a wrong game, seed, option or map. */
export function startGame<Id extends GameId | (string & {})>(
  gameId: Id,
  seed: Seed,
  settings?: GameOptions<TypesOf<Id>>,
): GameInPlay<TypesOf<Id>>;
export function startGame(gameId: string, seed: Seed, settings: GameOptions = {}): GameInPlay {
  return inPlay(new Match(setupOf(gameId, settings), toSeed(seed)));
}

const imaginers = new WeakMap<object, Imaginer>();

/**
 * A game at the last of `turns`, whose hidden parts are drawn from `seed` to fit all that the seat has seen.
 * Throws an InputError for messages that fit no game.
 */
export function imagine<T extends GameTypes>(
  start: StartMessage<T>,
  turns: readonly TurnMessage<T>[],
  seed: Seed,
): GameInPlay<T>;
export function imagine(start: StartMessage, turns: readonly TurnMessage[], seed: Seed): GameInPlay {
  let imaginer = imaginers.get(start);
  if (!imaginer) {
    const told = parseStart(start);
    const latest = BUILT_IN_GAMES.find(told.game, '. For a game of your own, use `karst env`');
    imaginer = new Imaginer(underRules(latest, told.rulesVersion ?? latest.rulesVersion), told);
    imaginers.set(start, imaginer);
  }
  return inPlay(imaginer.draw(turns, toSeed(seed)));
}

function inPlay(match: Match): GameInPlay {
  const { id, seats } = match.setup.game;
  // With no getters, which would make a clone several times slower.
  const game: { -readonly [Key in keyof GameInPlay]: GameInPlay[Key] } = {
    options: match.state.options,
    seat: match.seat,
    outcome: match.outcome,
    view(seat = match.seat) {
      if (!seats[seat]) throw new InputError(`${id} has no seat ${seat}`);
      // A copy, since the game and its clones share what it is made of.
      return copyJson(match.state.view(seat));
    },
    act(action) {
      const step = match.submit(action);
      game.seat = match.seat;
      game.outcome = match.outcome;
      return isRefusal(step) ? step : { events: step.events.map(copyJson) };
    },
    legalActions: () => match.legalActions(),
    clone: () => inPlay(match.clone()),
    replay(names = []) {
      if (match.begin) throw new InputError('an imagined game comes from no seed, so it has no replay');
      return new Session(match).record(seats.map(({ name }, seat) => names[seat] ?? name));
    },
  };
  return game;
}
