import { type Job, type Played, playEach } from '../../arena/executor.ts';
import { countingExecutor } from '../../arena/thread-executor.ts';
import { Catalog } from '../../core/catalog.ts';
import type { RunSettings } from '../../core/settings.ts';
import { type PreparedBot, prepareBot } from '../../programs/prepare.ts';
import { packSetup, type Setup } from '../../referee/setup.ts';
import type { Reporter } from '../reporter.ts';
import { type Trail, trailsOf } from './choices.ts';

/** A bot that only ever runs out of time is not waited for in every game. */
const MOST_SILENT_GAMES = 3;

/** What one bot did. */
export interface PlayRecord {
  /** By game and phase, under names that are the same for all bots. */
  readonly trails: Map<string, Trail>;
  games: number;
  forfeits: number;
  /** Of the earliest game that it forfeited. */
  cause?: { readonly round: number; readonly error: string };
}

interface Task {
  readonly job: Job;
  readonly record: PlayRecord;
  readonly round: number;
  readonly seat: number;
  readonly silence: { games: number };
}

/**
 * Each bot plays its own games, since it keeps state and cannot be put into another's. All get the same seeds,
 * the same seed for their own dice and the same opponent, so two see the same until one chooses otherwise.
 */
export async function playTrials(
  setup: Setup,
  settings: RunSettings,
  seeds: readonly bigint[],
  bots: readonly (PreparedBot | undefined)[],
  reporter: Reporter,
): Promise<PlayRecord[]> {
  const { game } = setup;
  // The weakest is quick, and lets a game last.
  const opponent = await prepareBot(game, game.bots[0]!.name);
  const shared = { setup: packSetup(setup), settings, wants: { replay: true }, counts: true };
  const records = bots.map((): PlayRecord => ({ trails: new Map(), games: 0, forfeits: 0 }));
  const silences = bots.map(() => game.seats.map(() => ({ games: 0 })));

  function* tasks(onSkipped: () => void): Generator<Task> {
    for (const [round, seed] of seeds.entries()) {
      for (const [index, bot] of bots.entries()) {
        for (const [seat, silence] of bot ? silences[index]!.entries() : []) {
          const job = {
            ...shared,
            seed,
            bots: game.seats.map((_, other) => (other === seat ? bot! : opponent)),
          };
          if (silence.games >= MOST_SILENT_GAMES) onSkipped();
          else yield { job, record: records[index]!, round, seat, silence };
        }
      }
    }
  }

  const note = ({ replay, result, forfeit }: Played, { job, record, round, seat, silence }: Task): void => {
    const trails = trailsOf(setup, job.seed, seat, replay!.actions as object[]);
    for (const trail of trails) record.trails.set(`${round} ${trail.kind}`, trail);
    record.games++;
    if (trails.length > 0) silence.games = -Infinity;
    if (forfeit?.seat !== seat) return;
    record.forfeits++;
    if (forfeit.status === 'timeout') silence.games++;
    if (round < (record.cause?.round ?? Infinity))
      record.cause = { round, error: result!.seats[seat]!.error! };
  };

  const executor = countingExecutor(new Catalog([game]), settings.jobs);
  const total = bots.filter(Boolean).length * seeds.length * game.seats.length;
  await reporter.during('games', total, (advance) => {
    const onPlayed = (played: Played, task: Task): void => {
      note(played, task);
      advance();
    };
    return playEach(executor, tasks(advance), onPlayed, executor.capacity + 1).finally(() =>
      executor.close(),
    );
  });
  return records;
}
