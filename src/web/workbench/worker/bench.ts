import type { Job } from '../../../arena/executor.ts';
import type { Catalog } from '../../../core/catalog.ts';
import { LIMITS } from '../../../core/limits.ts';
import { Match } from '../../../referee/match.ts';
import { stepsOfMatch } from '../../../referee/play.ts';
import { BuiltInSeat, findBuiltIn } from '../../../referee/seat.ts';
import { unpackSetup } from '../../../referee/setup.ts';
import { GameLog } from './game-log.ts';
import type { BenchBot, Doubt, FromWorker } from './messages.ts';
import type { Listener, Talk } from './program.ts';
import { ProgramSeat, type Reuse } from './program-seat.ts';

/** The last games are played again, to see whether they come out the same: so many, within about this long. */
const RECHECK = { games: 5, ms: 2000 } as const;

interface Finished {
  readonly job: Job<BenchBot>;
  readonly match: Match;
  readonly ms: number;
}

/** Referees the worker's jobs, and tells the page of all that happens in them. */
export class Bench implements Listener {
  doubt: Doubt | undefined;
  private readonly reorderedLines = new Set<number>();
  /** Undefined while a game is played again. */
  private log: GameLog | undefined;
  private match!: Match;
  private seat = -1;

  constructor(
    private readonly catalog: Catalog,
    private readonly say: (message: FromWorker) => void,
  ) {}

  *playAll(jobs: readonly Job<BenchBot>[]): Talk<void> {
    const reuse: Reuse = { restart: 'plain' };
    const latest: Finished[] = [];
    for (const job of jobs) {
      const began = performance.now();
      const match = yield* this.play(job, reuse, this.say);
      if (this.seat < 0 || match.outcome!.forfeit) continue;
      latest.unshift({ job, match, ms: performance.now() - began });
      latest.splice(RECHECK.games);
    }
    this.doubt = yield* this.doubtAbout(latest);
    // What follows karst.play in the user's file is still to run.
    this.say({ type: 'running', actions: [], allowedMs: LIMITS.startUpMs });
  }

  onLog(text: string): void {
    const turn = this.match.outcome?.forfeit?.turn ?? this.match.actions.length + 1;
    this.log?.add({ turn, seat: this.seat, text });
  }

  onLoop(line: number): void {
    this.log?.flush();
    this.say({ type: 'looping', line });
  }

  onReordered(line: number): void {
    this.reorderedLines.add(line);
  }

  /** Without `say`, the page hears only when the user's code is running. */
  private *play(job: Job<BenchBot>, reuse: Reuse, say?: Bench['say']): Talk<Match> {
    const { setup, seed, bots, settings } = job;
    const match = new Match(unpackSetup(setup, this.catalog), seed);
    this.match = match;
    this.seat = bots.findIndex(({ source }) => source);
    this.log = say && new GameLog(say);
    let told = 0;
    const news = (): unknown[] => {
      const untold = match.actions.slice(told);
      told += untold.length;
      return untold;
    };
    const own = new ProgramSeat(match, bots[this.seat]?.source?.language ?? 'ts', reuse, {
      onRunning: (allowedMs, exchange) => this.say({ type: 'running', actions: news(), allowedMs, exchange }),
      onAnswered: (answer) => this.say({ type: 'answered', answer }),
      onLog: (text) => this.onLog(text),
    });
    const seats = bots.map(({ name, source }) =>
      source ? own : new BuiltInSeat(findBuiltIn(match.setup.game, name)),
    );
    const steps = stepsOfMatch(match, seats, { now: () => performance.now(), settings });
    // As core/drive.ts does, but with no promise, for which Python could not wait.
    for (let step = steps.next(); !step.done; ) {
      let answer: unknown;
      try {
        answer = yield* own.talk;
      } catch (error) {
        step = steps.throw(error);
        continue;
      }
      step = steps.next(answer);
    }
    this.log?.flush();
    say?.({ type: 'played', actions: news(), outcome: match.outcome!, fault: own.fault });
    return match;
  }

  /** Marks are given to a bot that starts anew for each game, and by a Python whose sets have another order. */
  private *doubtAbout(games: readonly Finished[]): Talk<Doubt | undefined> {
    const movesOf = ({ actions }: Match): string => JSON.stringify(actions);
    let spentMs = 0;
    for (const { job, match, ms } of games) {
      spentMs += ms;
      if (spentMs > RECHECK.ms && (job !== games[0]!.job || ms > 5 * RECHECK.ms)) break;
      const seed = String(job.seed);
      this.reorderedLines.clear();
      const reordered = movesOf(yield* this.play(job, { restart: 'reordered' }));
      if (reordered === movesOf(match)) continue;
      const lines = [...this.reorderedLines].sort((a, b) => a - b);
      const fresh = lines.length > 0 ? movesOf(yield* this.play(job, { restart: 'plain' })) : reordered;
      if (fresh === movesOf(match)) return { cause: 'set-order', seed, lines };
      const again = movesOf(yield* this.play(job, { restart: 'plain' }));
      return { cause: again === fresh ? 'memory' : 'chance', seed };
    }
    return undefined;
  }
}
