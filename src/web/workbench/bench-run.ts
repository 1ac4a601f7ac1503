import type { Job } from '../../arena/executor.ts';
import { type Endings, orderedEndings } from '../../referee/endings.ts';
import { estimateOf } from '../../referee/estimate.ts';
import type { Verdict } from '../../referee/match.ts';
import { type LogEntry, type Replay, recordReplay } from '../../referee/replay.ts';
import { scaleOf } from '../../referee/scale.ts';
import { type Figures, Scoreboard, type Scored } from '../../referee/scoreboard.ts';
import { packSetup } from '../../referee/setup.ts';
import type { Estimate } from '../../referee/tally.ts';
import { restore } from '../../referee/timeline.ts';
import type { RunRequest } from './run-request.ts';
import { type Attempt, WorkerExecutor } from './worker-executor.ts';
import { type BenchBot, type Fault, OWN_NAME } from './worker-messages.ts';

/** Past this many actions in all, the best games give up their replays. */
const ACTIONS_KEPT = 1_000_000;

export interface OwnGame {
  readonly seed: bigint;
  /** Null for the game that was under way when the user stopped. */
  readonly outcome: Verdict | null;
  readonly turns: number;
  readonly logs: readonly LogEntry[];
  readonly fault?: Fault;
  actions?: readonly unknown[];
}

/** Built-in bots give one result for one job, so each is played only once. */
const knownOutcomes = new Map<string, Scored>();

/** The user's code on many seeds, beside the built-in bots on the same ones. */
export class BenchRun {
  /** In the order of the seeds. */
  readonly games: OwnGame[] = [];
  /** By built-in bot, in the order of the seeds. */
  readonly yardsticks: ReadonlyMap<string, Scored[]>;
  /** Why the code could not be played at all. */
  fault: Fault | undefined;
  isRunning = true;
  private onChange = (): void => {};
  private readonly executors = { own: new WorkerExecutor(), builtIn: new WorkerExecutor() };

  constructor(
    readonly request: RunRequest,
    readonly code: string,
  ) {
    this.yardsticks = new Map(request.setup.game.bots.map(({ name }) => [name, []]));
    void Promise.all([this.playOwn(), this.playBuiltIns()]).finally(() => this.stop());
  }

  /** The user's finished games, worst first. */
  get ranked(): OwnGame[] {
    const { setup, seat } = this.request;
    const sign = setup.game.seats[seat]!.better === 'high' ? 1 : -1;
    const forfeits = ({ outcome }: OwnGame): number => Number(outcome!.forfeit?.seat === seat);
    return this.games
      .filter(({ outcome }) => outcome)
      .sort((a, b) => forfeits(b) - forfeits(a) || sign * (this.scoreOf(a) - this.scoreOf(b)));
  }

  /** The first fault that has a place in the code. */
  get firstFault(): Fault | undefined {
    return this.fault ?? this.games.find(({ fault }) => fault?.line)?.fault;
  }

  /** Tells `onChange` of news, at most once a frame. Gives the way to end that. */
  watch(onChange: () => void): () => void {
    let frame = 0;
    this.onChange = () => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(onChange);
    };
    return () => {
      this.onChange = () => {};
    };
  }

  scoreOf({ outcome }: OwnGame): number {
    return outcome!.scores[this.request.seat]!;
  }

  stop(): void {
    this.isRunning = false;
    for (const executor of Object.values(this.executors)) void executor.close();
    this.onChange();
  }

  replayOf({ seed, actions = [], outcome, logs }: OwnGame): Replay {
    const { setup, seat, opponent } = this.request;
    const match = restore({ setup, seed, actions }).restoreForfeit(outcome?.forfeit);
    const names = setup.game.seats.map((_, index) => (index === seat ? OWN_NAME : opponent));
    return recordReplay(match, names, { logs });
  }

  /** The mean and interval of the user's seat in these games. */
  estimateOf(outcomes: readonly Scored[]): Estimate {
    const { setup, seat } = this.request;
    return estimateOf(this.figuresOf(outcomes).seeds, scaleOf(setup, seat));
  }

  /** How the user's finished games ended. */
  get endings(): Endings {
    const outcomes = this.games.flatMap(({ outcome }) => outcome ?? []);
    return orderedEndings(this.request.setup.game, this.figuresOf(outcomes).endings);
  }

  private figuresOf(outcomes: readonly Scored[]): Figures<number> {
    const { setup, seat, seeds } = this.request;
    const board = new Scoreboard<number>(setup.game);
    for (const [index, outcome] of outcomes.entries())
      board.add(seeds[index]!, [...setup.game.seats.keys()], outcome);
    return board.of(seat);
  }

  /** Each bot on each seed, until the run is stopped. */
  private *jobs(own: readonly BenchBot[]): Generator<Job<BenchBot>> {
    const { setup, seat, opponent, seeds } = this.request;
    for (const seed of seeds) {
      for (const bot of own) {
        const bots = setup.game.seats.map((_, index) => (index === seat ? bot : { name: opponent }));
        if (this.isRunning) yield { setup: packSetup(setup), seed, bots, settings: {}, wants: {} };
      }
    }
  }

  private async playOwn(): Promise<void> {
    for (const job of this.jobs([{ name: OWN_NAME, code: this.code }])) {
      const played = await this.executors.own.play(job);
      if (played.isUnplayable) return this.giveUp(played);
      this.games.push(this.gameOf(job.seed, played));
      this.shedReplays();
      this.onChange();
    }
  }

  private async playBuiltIns(): Promise<void> {
    for (const job of this.jobs([...this.yardsticks.keys()].map((name) => ({ name })))) {
      const key = JSON.stringify({ ...job, seed: String(job.seed) });
      if (!knownOutcomes.has(key)) {
        const played = await this.executors.builtIn.play(job);
        if (!played.outcome) return played.fault && this.giveUp(played);
        knownOutcomes.set(key, played.outcome);
      }
      this.yardsticks.get(job.bots[this.request.seat]!.name)!.push(knownOutcomes.get(key)!);
      this.onChange();
    }
  }

  private giveUp({ fault }: Attempt): void {
    this.fault = fault;
    this.stop();
  }

  private gameOf(seed: bigint, { actions, logs, status, fault, outcome: told }: Attempt): OwnGame {
    let outcome = told ?? null;
    if (status && fault) {
      const match = restore({ setup: this.request.setup, seed, actions });
      match.forfeit(this.request.seat, { status, message: fault.message });
      outcome = match.outcome;
    }
    const forfeit = outcome?.forfeit?.seat === this.request.seat ? outcome.forfeit : undefined;
    const sent = forfeit?.sent === undefined ? '' : ` It answered ${forfeit.sent}`;
    const cause = fault ?? (forfeit && { message: `Forfeit: ${forfeit.error}.${sent}` });
    return { seed, outcome, turns: actions.length, logs, fault: cause, actions };
  }

  private shedReplays(): void {
    let kept = 0;
    for (const game of this.ranked) {
      kept += game.actions?.length ?? 0;
      if (kept > ACTIONS_KEPT) game.actions = undefined;
    }
  }
}
