import { Match, type Verdict } from '../../referee/match.ts';
import { type LogEntry, type Replay, recordReplay } from '../../referee/replay.ts';
import { packSetup } from '../../referee/setup.ts';
import { type Fault, type Job, OWN_NAME } from './jobs.ts';
import { Lane, type Played } from './lane.ts';
import type { RunRequest } from './run-request.ts';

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
const knownScores = new Map<string, number>();

/** The user's code on many seeds, beside the built-in bots on the same ones. */
export class BenchRun {
  /** In the order of the seeds. */
  readonly games: OwnGame[] = [];
  /** By built-in bot, in the order of the seeds. */
  readonly yardsticks: ReadonlyMap<string, number[]>;
  /** Why the code could not be played at all. */
  fault: Fault | undefined;
  isRunning = true;
  private onChange = (): void => {};
  private readonly lanes = { own: new Lane(), builtIn: new Lane() };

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
    for (const lane of Object.values(this.lanes)) lane.stop();
    this.onChange();
  }

  replayOf({ seed, actions = [], outcome, logs }: OwnGame): Replay {
    const { setup, seat, opponent } = this.request;
    const match = this.matchAfter(seed, actions);
    if (outcome?.forfeit)
      match.forfeit(outcome.forfeit.seat, { ...outcome.forfeit, message: outcome.forfeit.error });
    const names = setup.game.seats.map((_, index) => (index === seat ? OWN_NAME : opponent));
    return recordReplay(match, names, { logs });
  }

  private jobFor(seed: bigint, player: Job['player']): Job {
    const { setup, seat, opponent } = this.request;
    return { setup: packSetup(setup), seed, seat, opponent, player };
  }

  private async playOwn(): Promise<void> {
    for (const seed of this.request.seeds) {
      if (!this.isRunning) return;
      const played = await this.lanes.own.play(this.jobFor(seed, { code: this.code }));
      if (played.isUnplayable) return this.giveUp(played);
      this.games.push(this.gameOf(seed, played));
      this.shedReplays();
      this.onChange();
    }
  }

  private async playBuiltIns(): Promise<void> {
    for (const seed of this.request.seeds) {
      for (const [builtIn, scores] of this.yardsticks) {
        if (!this.isRunning) return;
        const job = this.jobFor(seed, { builtIn });
        const key = JSON.stringify({ ...job, seed: String(seed) });
        if (!knownScores.has(key)) {
          const played = await this.lanes.builtIn.play(job);
          if (!played.outcome) return played.fault && this.giveUp(played);
          knownScores.set(key, played.outcome.scores[job.seat]!);
        }
        scores.push(knownScores.get(key)!);
      }
      this.onChange();
    }
  }

  private giveUp({ fault }: Played): void {
    this.fault = fault;
    this.stop();
  }

  private gameOf(seed: bigint, { actions, logs, status, fault, outcome: told }: Played): OwnGame {
    let outcome = told ?? null;
    if (status && fault) {
      const match = this.matchAfter(seed, actions);
      match.forfeit(this.request.seat, { status, message: fault.message });
      outcome = match.outcome;
    }
    const forfeit = outcome?.forfeit?.seat === this.request.seat ? outcome.forfeit : undefined;
    const sent = forfeit?.sent === undefined ? '' : ` It answered ${forfeit.sent}`;
    const cause = fault ?? (forfeit && { message: `Forfeit: ${forfeit.error}.${sent}` });
    return { seed, outcome, turns: actions.length, logs, fault: cause, actions };
  }

  private matchAfter(seed: bigint, actions: readonly unknown[]): Match {
    const match = new Match(this.request.setup, seed);
    for (const action of actions) match.submit(action);
    return match;
  }

  private shedReplays(): void {
    let kept = 0;
    for (const game of this.ranked) {
      kept += game.actions?.length ?? 0;
      if (kept > ACTIONS_KEPT) game.actions = undefined;
    }
  }
}
