import { passOverBreakpoints } from '../programs/debuggers.ts';
import { Log } from '../programs/process/log.ts';
import { ProcessSeat } from '../programs/process/process-seat.ts';
import type { Match } from '../referee/match.ts';
import type { Seat } from '../referee/seat.ts';
import type { Audience, Whereabouts } from './audience.ts';
import type { Unseeded } from './executor.ts';

/** Logs go into replays, which must stay small enough to be read back, and wait in memory for a slow reader. */
export const LOG_CHARACTERS_A_GAME = 4_000_000;
/** A write of one letter costs as much memory as a short line does. */
const LEAST_CHARACTERS_A_WRITE = 16;
export const SILENCE_MS = 5000;
const LOOK_MS = 1000;

/** Tells an audience what the bots of one game log, as it comes, and when one without a clock is silent. */
export class GameWatch {
  private logged = 0;
  /** By seat: the end of what came after the limit, where a traceback would be. */
  private readonly overflow: Log[] = [];
  private readonly timer: NodeJS.Timeout | undefined;
  private silence = { turn: 0, ms: 0 };
  private recalled: number | undefined;
  private readonly prompt: string | undefined;

  private constructor(
    private readonly match: Match,
    private readonly seats: readonly Seat[],
    private readonly audience: Audience,
    { wants, settings }: Unseeded,
  ) {
    this.prompt = settings.prompt;
    if (settings.timeLimitMs === 0) this.timer = setInterval(() => this.look(), LOOK_MS);
    if (!wants.logs) return;
    for (const [index, seat] of seats.entries()) {
      const decoder = new TextDecoder();
      if (seat instanceof ProcessSeat)
        seat.onLog = (chunk) => this.passOn(index, decoder.decode(chunk, { stream: true }));
    }
  }

  /** Undefined where there is nothing to tell. */
  static of(match: Match, seats: readonly Seat[], job: Unseeded, audience: Audience): GameWatch | undefined {
    const isWanted = job.wants.logs || job.settings.timeLimitMs === 0;
    return isWanted && seats.some(({ isTimed }) => isTimed)
      ? new GameWatch(match, seats, audience, job)
      : undefined;
  }

  /** For PlayConditions. */
  readonly onRecall = (turn?: number): void => {
    const isChange = (turn === undefined) !== (this.recalled === undefined);
    if (isChange && this.prompt !== undefined) passOverBreakpoints(this.prompt, turn !== undefined);
    this.recalled = turn;
  };

  close(): void {
    clearInterval(this.timer);
    for (const [index, seat] of this.seats.entries()) {
      if (seat instanceof ProcessSeat) seat.onLog = undefined;
      const text = this.overflow[index]?.take();
      if (text) this.tell(index, text);
    }
  }

  private passOn(seat: number, text: string): void {
    if (this.logged > LOG_CHARACTERS_A_GAME) {
      this.overflow[seat] ??= new Log();
      this.overflow[seat].push(Buffer.from(text));
      return;
    }
    this.logged += Math.max(text.length, LEAST_CHARACTERS_A_WRITE);
    this.tell(seat, text);
    if (this.logged > LOG_CHARACTERS_A_GAME)
      this.tell(
        seat,
        `${text.endsWith('\n') ? '' : '\n'}(the rest of this game's log is left out, but for its end)\n`,
      );
  }

  private tell(seat: number, text: string): void {
    this.audience.hear({ kind: 'log', ...this.whereabouts(seat), text });
  }

  /** By a look now and then, so that a turn costs no timer. */
  private look(): void {
    if (this.match.outcome) return;
    const where = this.whereabouts(this.match.seat);
    const seat = this.seats[where.seat];
    const ms = where.turn === this.silence.turn ? this.silence.ms + LOOK_MS : 0;
    this.silence = { turn: where.turn, ms };
    if (ms < SILENCE_MS || !(seat instanceof ProcessSeat)) return;
    this.audience.hear({ kind: 'silence', ...where, ms, isStarting: !seat.isReady, stderr: seat.stderr() });
  }

  private whereabouts(seat: number): Whereabouts {
    const { outcome, actions, seed } = this.match;
    const turn = outcome ? (outcome.forfeit?.turn ?? actions.length) : (this.recalled ?? actions.length + 1);
    return { bot: this.seats[seat]!.name, seed: String(seed), seat, turn };
  }
}
