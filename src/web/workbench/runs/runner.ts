import type { Job } from '../../../arena/executor.ts';
import { KIB } from '../../../core/limits.ts';
import type { Scored } from '../../../referee/scoreboard.ts';
import { restore } from '../../../referee/timeline.ts';
import { changedSoon } from '../changes.ts';
import { type BenchBot, OWN_NAME, type Source } from '../worker/messages.ts';
import { circlingHint, withHint } from './hints.ts';
import type { PlayedRun } from './played-run.ts';
import type { GameInRun, Records } from './run.ts';
import { type Attempt, type Thinking, WorkerExecutor } from './worker-executor.ts';

/** One turn that takes longer is taken for an endless loop, unless the user has asked for patience. */
export const PATIENCE_MS = 5000;
export const TIMEOUTS_IN_A_ROW = 3;
/** Past this many characters of actions, answers and logs in one run, the best games give up their records. */
const CHARACTERS_KEPT = 32 * KIB * KIB;

/** Built-in bots give one result for one job, so each is played only once. */
const knownOutcomes = new Map<string, Scored>();

/** Fills in a run: the user's code on each seed, and the built-in bots on the same ones. */
export class Runner {
  readonly records: Records = [];
  isRunning = true;
  private readonly own: WorkerExecutor;
  private readonly builtIn = new WorkerExecutor();
  private readonly sizes = new Map<GameInRun, number>();

  constructor(
    readonly played: PlayedRun,
    private readonly source: Source,
    private readonly seeds: readonly bigint[],
  ) {
    this.own = new WorkerExecutor(played.run.choices.isPatient ? Infinity : PATIENCE_MS);
  }

  /** The seed under way, while the user's code is running. */
  get thinking(): (Thinking & { readonly seed: bigint }) | undefined {
    const [{ thinking }, seed] = [this.own, this.seeds[this.played.run.games.length]];
    return thinking && seed !== undefined ? { ...thinking, seed } : undefined;
  }

  /** `onBotDone` hears when only built-in bots are left to wait for. */
  async play(onBotDone: () => void): Promise<void> {
    await Promise.all([this.playOwn().then(onBotDone), this.playBuiltIns()]).finally(() => this.stop());
  }

  stop(): void {
    this.isRunning = false;
    void this.own.close();
    void this.builtIn.close();
  }

  private jobOf(seed: bigint, bot: BenchBot): Job<BenchBot> {
    const { game, seat, run } = this.played;
    const bots = game.seats.map((_, index) => (index === seat ? bot : { name: run.choices.opponent }));
    return { setup: run.setup, seed, bots, settings: {}, wants: {} };
  }

  private async playOwn(): Promise<void> {
    const { run } = this.played;
    const jobs = this.seeds.map((seed) => this.jobOf(seed, { name: OWN_NAME, source: this.source }));
    while (this.isRunning && run.games.length < jobs.length)
      await this.own.playAll(jobs.slice(run.games.length), (attempt) => this.take(attempt));
    run.doubt = this.own.doubt;
    void this.own.close();
  }

  private take(attempt: Attempt): void {
    const { run } = this.played;
    const { cutBy, fault, actions, logs, exchanges } = attempt;
    if (cutBy === 'unplayable') run.fault = withHint(fault!, this.source, this.played.game);
    // What it logged before it failed to load is worth showing.
    if (
      actions.length + logs.length + exchanges.length > 0 ||
      (cutBy !== 'unplayable' && (fault || !cutBy))
    ) {
      const game = this.gameOf(this.seeds[run.games.length]!, attempt);
      run.games.push(game);
      this.records.push({ actions, logs, exchanges });
      this.sizes.set(game, JSON.stringify(this.records.at(-1)).length);
      this.shedRecords();
    }
    const last = run.games
      .slice(-TIMEOUTS_IN_A_ROW)
      .filter((game) => this.played.endingOf(game) === 'timeout');
    if (cutBy === 'slow-turn') run.stoppedBy = cutBy;
    else if (last.length === TIMEOUTS_IN_A_ROW && run.games.length < run.seedCount)
      run.stoppedBy = 'timeouts';
    if (run.fault || run.stoppedBy) this.stop();
    changedSoon();
  }

  private async playBuiltIns(): Promise<void> {
    const { run } = this.played;
    for (const seed of this.seeds) {
      for (const [name, outcomes] of Object.entries(run.yardsticks)) {
        if (!this.isRunning) return;
        const job = this.jobOf(seed, { name });
        const key = JSON.stringify({ ...job, seed: String(seed) });
        if (!knownOutcomes.has(key)) {
          const { outcome, fault } = await this.builtIn.play(job);
          run.fault ??= fault;
          if (!outcome) return this.stop();
          knownOutcomes.set(key, { ending: outcome.ending, scores: outcome.scores });
        }
        outcomes.push(knownOutcomes.get(key)!);
        changedSoon();
      }
    }
  }

  private gameOf(seed: bigint, { actions, exchanges, cutBy, fault, outcome: told }: Attempt): GameInRun {
    const { game, setup, seat } = this.played;
    let outcome = told ?? null;
    if (cutBy === 'timeout' || cutBy === 'crash') {
      const match = restore({ setup, seed, actions });
      match.forfeit(seat, { status: cutBy, message: fault!.message });
      outcome = match.outcome;
    }
    const forfeit = outcome?.forfeit?.seat === seat ? outcome.forfeit : undefined;
    const hint = forfeit?.sent === undefined ? circlingHint(actions.length) : `It answered ${forfeit.sent}`;
    const cause = fault ?? (forfeit && { message: `Forfeit: ${forfeit.error}`, hint });
    const refused = exchanges.find(({ error, turn }) => error !== undefined && turn !== forfeit?.turn);
    return {
      ...{ seed: String(seed), outcome, turns: actions.length },
      fault: cause && cutBy !== 'unplayable' ? withHint(cause, this.source, game) : undefined,
      refusal: refused && { turn: refused.turn, cause: refused.error! },
    };
  }

  /** The worst game always keeps its record. */
  private shedRecords(): void {
    const { played, sizes, records } = this;
    let kept = [...sizes.values()].reduce((sum, size) => sum + size, 0);
    if (kept <= CHARACTERS_KEPT) return;
    for (const game of played.ranked.slice(1).reverse()) {
      if (kept <= CHARACTERS_KEPT) return;
      kept -= sizes.get(game) ?? 0;
      sizes.delete(game);
      records[played.run.games.indexOf(game)] = undefined;
    }
  }
}
