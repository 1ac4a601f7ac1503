import { gzipSync } from 'node:zlib';
import { SeatPool } from '../../programs/seat-pool.ts';
import { Match } from '../../referee/match.ts';
import { playMatch } from '../../referee/play.ts';
import { printReplay, recordReplay } from '../../referee/replay.ts';
import type { SeatResult } from '../../referee/results.ts';
import { type Setup, unpackSetup } from '../../referee/setup.ts';
import type { GameJob, RecordedGame } from './job.ts';

/** Enough for a traceback. A chatty bot that forfeits every game must not fill the teacher's disk. */
const KEPT_STDERR = 4000;

let latest: { readonly key: string; readonly setup: Setup } | undefined;

export default async function play(job: GameJob): Promise<RecordedGame> {
  const key = JSON.stringify(job.setup);
  if (latest?.key !== key) latest = { key, setup: unpackSetup(job.setup) };
  const { setup } = latest;
  const match = new Match(setup, BigInt(job.seed));
  const pool = new SeatPool(setup.game, { reuse: false, pauseOffTurn: true });
  try {
    const result = await playMatch(
      match,
      job.players.map(({ bot }) => pool.seat(bot, match.seed)),
      { now: () => performance.now(), timeLimitMs: job.timeLimitMs ?? undefined, salt: job.salt },
    );
    const names = job.players.map(({ name }) => name);
    const seats = result.seats.map(
      (seat, index): SeatResult => ({
        ...seat,
        bot: names[index]!,
        stderr: seat.stderr?.slice(-KEPT_STDERR),
      }),
    );
    const replay = gzipSync(printReplay(recordReplay(match, names))).toString('base64');
    return { result: { ...result, seats }, replay, wasRetried: false };
  } finally {
    await pool.close();
  }
}
