import { availableParallelism } from 'node:os';
import { SeatPool } from '../../programs/seat-pool.ts';
import { Match } from '../../referee/match.ts';
import { type PlayConditions, playMatch } from '../../referee/play.ts';
import { type LogEntry, recordReplay } from '../../referee/replay.ts';
import { type Setup, unpackSetup } from '../../referee/setup.ts';
import { addPar } from './par-share.ts';
import type { BatchPlan, Chunk, PlayedGame } from './plan.ts';

/** Plays one chunk at a time, here or on another thread. */
export interface Lane {
  play(seeds: BigInt64Array): Promise<Chunk>;
  close(): Promise<void>;
}

/** Logs go into replays, which must stay small enough to be read back. */
const LOG_CHARACTERS_A_GAME = 4_000_000;

export class ChunkPlayer implements Lane {
  private readonly setup: Setup;
  private readonly pool: SeatPool;
  private readonly conditions: PlayConditions;
  private logs: LogEntry[] = [];
  private logLength = 0;

  constructor(
    private readonly plan: BatchPlan,
    laneCount: number,
  ) {
    this.setup = unpackSetup(plan.setup);
    this.pool = new SeatPool(this.setup.game, {
      reuse: true,
      hasSpareCore: 2 * laneCount <= availableParallelism(),
      startUpMs: plan.timeLimitMs === 0 ? 0 : undefined,
    });
    this.conditions = {
      now: performance.now.bind(performance),
      timeLimitMs: plan.timeLimitMs,
      salt: plan.salt,
      onLog: plan.keep.logs ? (entry) => this.log(entry) : undefined,
    };
  }

  async play(seeds: BigInt64Array): Promise<Chunk> {
    const { bots, lineups, keep, parTimeMs } = this.plan;
    const keepsAll = keep.results || keep.replays || keep.logs || parTimeMs !== undefined;
    const scores = new Float64Array(seeds.length * lineups.length * this.setup.game.seats.length);
    const games: PlayedGame[] = [];
    let filled = 0;
    for (const [seedIndex, seed] of seeds.entries()) {
      for (let lineup = 0; lineup < lineups.length; lineup++) {
        const match = new Match(this.setup, seed);
        const seats = lineups[lineup]!.map((bot) => this.pool.seat(bots[bot]!, seed));
        const result = await playMatch(match, seats, this.conditions);
        for (const { score } of result.seats) scores[filled++] = score;
        if (!keepsAll && !match.outcome?.forfeit) continue;

        const logs = keep.logs ? this.takeLogs() : undefined;
        const names = seats.map(({ name }) => name);
        const replay = keep.replays ? recordReplay(match, names, logs && { logs }) : undefined;
        const game = { seedIndex, lineup, result, replay, logs };
        games.push(parTimeMs === undefined ? game : await addPar(game, match, parTimeMs));
      }
    }
    return { seeds, scores, games };
  }

  close(): Promise<void> {
    return this.pool.close();
  }

  private log(entry: LogEntry): void {
    if (this.logLength > LOG_CHARACTERS_A_GAME) return;
    this.logLength += entry.text.length;
    const isLast = this.logLength > LOG_CHARACTERS_A_GAME;
    this.logs.push(isLast ? { ...entry, text: "(the rest of this game's log is left out)\n" } : entry);
  }

  private takeLogs(): LogEntry[] {
    const { logs } = this;
    this.logs = [];
    this.logLength = 0;
    return logs;
  }
}
