import { playBatch, prepareBatch } from '../arena/batch/batch.ts';
import { BatchSummary, type BotSummary } from '../arena/batch/summary.ts';
import { InputError } from '../core/errors.ts';
import type { GameTypes } from '../core/game.ts';
import { LIMITS } from '../core/limits.ts';
import { checkParams, type Params } from '../core/params.ts';
import { listedSeeds, seedChain } from '../core/seeds.ts';
import { formatNumber } from '../core/text.ts';
import { VERSION } from '../core/version.ts';
import { withPath } from '../programs/bot-name.ts';
import type { Replay } from '../referee/replay.ts';
import type { GameResult } from '../referee/results.ts';
import { type GameId, type GameOptions, type Seed, setupOf, type TypesOf, toSeed } from './games.ts';

export interface BatchOptions<T extends GameTypes = GameTypes> extends GameOptions<T> {
  /** The seeds to play, or the chain that `-s first -n count` walks. */
  readonly seeds: readonly Seed[] | { readonly first: Seed; readonly count: number };
  /** By seat, in any form that `--bot` takes. The strongest built-in fills the rest. */
  readonly bots?: readonly string[];
  /** What each of `bots` finds in `start.params`. */
  readonly params?: Params;
  readonly swap?: boolean;
  readonly jobs?: number;
  readonly salt?: string;
  readonly timeLimitMs?: number;
  readonly memoryLimitMb?: number;
  readonly sandbox?: boolean;
  /** Asks for par, with this much time for each seed. */
  readonly parTimeMs?: number;
  /** Gives each result of `bots` a review, and adds those up in the summary. */
  readonly review?: boolean;
  /** Hears each game's replay, in the order of the seeds. */
  onReplay?(replay: Replay): void;
}

/** The document that `karst run --json` prints. */
export interface BatchResult {
  readonly karst: string;
  readonly game: string;
  readonly options: object;
  readonly games: readonly GameResult[];
  /** `path` is the bot as it was given, where its name does not say which folder it is. */
  readonly summary: readonly (BotSummary & { readonly path?: string })[];
}

/** Scores bots on many seeds. Rejects with an InputError for a wrong call; a bot's forfeit is a result. */
export function runBatch<Id extends GameId | (string & {})>(
  gameId: Id,
  batch: BatchOptions<TypesOf<Id>>,
): Promise<BatchResult>;
export async function runBatch(gameId: string, batch: BatchOptions): Promise<BatchResult> {
  const { bots = [], swap, jobs, salt, timeLimitMs, memoryLimitMb, sandbox, parTimeMs, onReplay } = batch;
  for (const [name, value, least] of [
    ['jobs', jobs, 1],
    ['timeLimitMs', timeLimitMs, 0],
    ['memoryLimitMb', memoryLimitMb, 1],
    ['parTimeMs', parTimeMs, 0],
  ] as const) {
    const most = LIMITS[name];
    if (value === undefined || (Number.isInteger(value) && value >= least && value <= most)) continue;
    throw new InputError(`${name} must be a whole number from ${least} to ${formatNumber(most)}`);
  }
  const setup = setupOf(gameId, batch);
  const seeds =
    'first' in batch.seeds
      ? seedChain(toSeed(batch.seeds.first), batch.seeds.count)
      : listedSeeds(batch.seeds.map(toSeed));
  const settings = { timeLimitMs, memoryLimitMb, salt, sandbox, jobs };
  const wants = { result: true, replay: onReplay !== undefined, parTimeMs };
  const params = batch.params === undefined ? undefined : checkParams(batch.params);
  const prepared = await prepareBatch(setup, { bots, swap, params, settings, wants, review: batch.review });

  const summary = new BatchSummary(prepared);
  const games: GameResult[] = [];
  for await (const chunk of playBatch(prepared, seeds)) {
    for (const played of chunk) {
      summary.add(played);
      for (const { result, replay } of played.games) {
        games.push(result!);
        if (replay) onReplay?.(replay);
      }
    }
  }
  const summaries = summary.summaries().map((figures, bot) => withPath(figures, prepared.bots[bot]!));
  return { karst: VERSION, game: setup.game.id, options: setup.options, games, summary: summaries };
}
