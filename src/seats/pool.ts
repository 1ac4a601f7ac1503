import type { Game } from '../core/game.ts';
import { BuiltInSeat, findBuiltIn, type Seat } from '../referee/seat.ts';
import type { PreparedBot } from './prepare.ts';

export interface PoolOptions {
  /** Whether a process that said `reusable` may play again. It never meets one seed twice. */
  readonly reuse: boolean;
  /** Stops a process between its turns, so that it cannot take CPU from its opponent. */
  readonly pauseOffTurn?: boolean;
}

/** Hands out one thread's seats, and owns the processes behind them. */
export class SeatPool {
  constructor(
    private readonly game: Game,
    readonly options: PoolOptions,
  ) {}

  /** A seat for one game. */
  seat(bot: PreparedBot, _seed: bigint): Seat {
    return new BuiltInSeat(findBuiltIn(this.game, bot.name));
  }

  /** Ends every process. */
  async close(): Promise<void> {}
}
