// The library. All that is exported here is kept in every later release: see docs/compatibility.md.
export type { BotSummary, ParSummary } from '../arena/batch/summary.ts';
export type { Bot, EndMessage, Observed, StartMessage, TurnMessage } from '../core/bot.ts';
export { InputError } from '../core/errors.ts';
export type { Outcome, Refusal } from '../core/game.ts';
export { VERSION } from '../core/version.ts';
export type { Replay } from '../referee/replay.ts';
export type { GameResult, SeatResult } from '../referee/results.ts';
export type { Review, ReviewedTurn } from '../referee/review/review.ts';
export { type BatchOptions, type BatchResult, runBatch } from './batch.ts';
export {
  type GameFacts,
  type GameId,
  type GameInPlay,
  type GameOptions,
  imagine,
  listGames,
  type Seed,
  startGame,
  type TypesOf,
} from './games.ts';
export { checkReplay, reviewReplay } from './replays.ts';
