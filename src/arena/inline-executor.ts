import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Catalog } from '../core/catalog.ts';
import { GameError } from '../core/errors.ts';
import { checkFiles } from '../programs/process/machine-faults.ts';
import { SeatPool } from '../programs/seat-pool.ts';
import { Match } from '../referee/match.ts';
import { playMatch } from '../referee/play.ts';
import { type LogEntry, recordReplay } from '../referee/replay.ts';
import { type GameResult, resultOf, type SeatResult } from '../referee/results.ts';
import { reviewGame } from '../referee/review/review.ts';
import { type PackedSetup, type Setup, unpackSetup } from '../referee/setup.ts';
import { restore } from '../referee/timeline.ts';
import { type Audience, untilStopped } from './audience.ts';
import type { Job, LocalExecutor, Played, Unseeded } from './executor.ts';
import { GameWatch, LOG_CHARACTERS_A_GAME } from './game-watch.ts';
import { addPar } from './par.ts';
import { SharedLock } from './shared-lock.ts';

/** Enough for a traceback. A chatty bot that forfeits every game must not fill the teacher's disk. */
const KEPT_STDERR = 4000;
const OUTCOMES_SHARED = 32;

const readTime = performance.now.bind(performance);
/** For where no time is limited or reported: reading it takes a tenth of a quick game. */
const skipTime = (): number => 0;

/** What the latest jobs share, with the processes that may play again. */
type Shared = Readonly<{ packed: PackedSetup; setup: Setup; pool: SeatPool }>;

/** Plays jobs one by one on this thread. The games of every batch, tournament and marking end up here. */
export class InlineExecutor implements LocalExecutor {
  readonly capacity = 1;
  private readonly lock = new SharedLock();
  private shared: Shared | undefined;

  /** `threads` is how many such executors run on this machine. */
  constructor(
    private readonly catalog: Catalog,
    private readonly threads = 1,
  ) {}

  async play(job: Job): Promise<Played> {
    return (await this.playSeeds([job], BigInt64Array.of(job.seed)))[0]!;
  }

  playSeeds(jobs: readonly Unseeded[], seeds: BigInt64Array, audience?: Audience): Promise<Played[]> {
    // At its full size, as a growing array leaves long-lived garbage.
    const played = new Array<Played>(seeds.length * jobs.length);
    const playing = this.lock.alone(() => this.run(jobs, seeds, played, audience));
    return untilStopped(playing, audience?.signal, () => played.filter(Boolean));
  }

  async close(): Promise<void> {
    await this.lock.alone(async () => this.shared?.pool.close());
  }

  private async run(
    jobs: readonly Unseeded[],
    seeds: BigInt64Array,
    played: Played[],
    audience?: Audience,
  ): Promise<Played[]> {
    // Built-in bots never wait, so without this no output or signal would get its turn.
    await setImmediate();
    const { setup, pool: reusing } = await this.share(jobs[0]!);
    const own = setup.game.source && (await import('./own-game-checks.ts'));
    let count = 0;
    const bare: Played[] = [];
    for (const seed of seeds) {
      for (const job of jobs) {
        const { settings, counts, wants } = job;
        const rules = own && counts ? own.untouched(setup) : setup;
        const match = job.from ? restore({ setup: rules, seed, actions: job.from }) : new Match(rules, seed);
        const pool = counts ? new SeatPool(match.setup.game, { reuse: false, pauseOffTurn: true }) : reusing;
        const logs = wants.logs ? [] : undefined;
        const isWhole =
          wants.result || wants.replay || wants.logs || wants.reviewed || wants.parTimeMs !== undefined;
        let watch: GameWatch | undefined;
        try {
          const seats = job.bots.map((bot) => pool.seat(bot, seed));
          watch = audience && GameWatch.of(match, seats, job, audience);
          const now = isWhole || seats.some(({ isTimed }) => isTimed) ? readTime : skipTime;
          const clocks = await playMatch(match, seats, {
            now,
            settings,
            onLog: logs && logInto(logs),
            onRecall: watch?.onRecall,
          });
          audience?.signal.throwIfAborted();
          own?.checkPlayed(match, setup);
          if (counts) checkBuiltIns(match, job);
          const result = (isWhole || match.outcome!.forfeit) && resultOf(match, seats, clocks);
          const game = result ? playedOf(job, match, result, logs) : bareOutcome(match, bare);
          played[count++] = wants.parTimeMs === undefined ? game : await addPar(game, match, wants.parTimeMs);
        } finally {
          watch?.close();
          if (counts) await pool.close();
        }
      }
    }
    for (const bot of jobs.flatMap(({ bots }) => bots))
      if (bot.kind === 'process') checkFiles(bot.launch, false);
    return played;
  }

  private async share({ setup: packed, settings }: Unseeded): Promise<Shared> {
    if (this.shared && isDeepStrictEqual(packed, this.shared.packed)) return this.shared;
    await this.shared?.pool.close();
    const setup = unpackSetup(packed, this.catalog);
    const hasSpareCore = 2 * this.threads <= availableParallelism();
    this.shared = { packed, setup, pool: new SeatPool(setup.game, { reuse: true, settings, hasSpareCore }) };
    return this.shared;
  }
}

/** A built-in bot's forfeit is a mistake in its code, and must not hand a student the game. */
function checkBuiltIns({ outcome, setup, seed }: Match, { bots }: Unseeded): void {
  const forfeit = outcome?.forfeit;
  const bot = forfeit && bots[forfeit.seat];
  if (!forfeit || bot?.kind !== 'built-in') return;
  const fault = `the built-in bot ${bot.name} failed on seed ${seed}: ${forfeit.error}`;
  const { source } = setup.game;
  throw source ? new GameError(`${source.file}: ${fault}`) : new Error(fault);
}

function playedOf(
  { bots, wants, counts, from }: Unseeded,
  match: Match,
  whole: GameResult,
  logs?: LogEntry[],
): Played {
  const { ending, scores, forfeit } = match.outcome!;
  const trimmed = (seat: SeatResult): SeatResult => ({ ...seat, stderr: seat.stderr?.slice(-KEPT_STDERR) });
  const reviewed = (result: SeatResult, seat: number): SeatResult =>
    wants.reviewed?.includes(seat) ? { ...result, review: reviewGame(match, seat, from?.length) } : result;
  const result =
    counts || wants.reviewed ? { ...whole, seats: whole.seats.map(counts ? trimmed : reviewed) } : whole;
  const names = bots.map(({ name }) => name);
  const params = bots.map((bot) => (bot.kind === 'process' && bot.params) || {});
  const extras = {
    ...(params.some((own) => Object.keys(own).length > 0) && { params }),
    ...(logs && { logs }),
  };
  const replay = wants.replay ? recordReplay(match, names, extras) : undefined;
  return { ending, scores, forfeit, result, replay, logs };
}

/** Games that ended alike share one object, which is then kept, and copied to another thread, only once. */
function bareOutcome(match: Match, known: Played[]): Played {
  const { ending, scores } = match.outcome!;
  const alike = known.find(
    (game) => game.scores[0] === scores[0] && game.scores[1] === scores[1] && game.ending === ending,
  );
  if (!alike && known.length < OUTCOMES_SHARED) known.push({ ending, scores });
  return alike ?? { ending, scores };
}

function logInto(logs: LogEntry[]): (entry: LogEntry) => void {
  let length = 0;
  return (entry) => {
    if (length > LOG_CHARACTERS_A_GAME) return;
    length += entry.text.length;
    const isLast = length > LOG_CHARACTERS_A_GAME;
    logs.push(isLast ? { ...entry, text: "(the rest of this game's log is left out)\n" } : entry);
  };
}
