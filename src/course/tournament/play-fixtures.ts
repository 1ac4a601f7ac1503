import { type Executor, type Job, type Played, playEach } from '../../arena/executor.ts';
import type { RunSettings } from '../../core/settings.ts';
import { Wakeup } from '../../system/wakeup.ts';
import type { Reporter } from '../reporter.ts';
import type { Entrant } from './entrants.ts';
import type { ForfeitWatch } from './forfeit-watch.ts';
import { SWISS_LAG } from './swiss.ts';
import type { Fixture, TournamentWriter } from './tournament-writer.ts';

/** Plays the games that the file lacks, closes the executor, and reveals the seeds. */
export async function playTheRest(
  file: TournamentWriter,
  entrants: readonly Entrant[],
  asked: RunSettings,
  executor: Executor,
  watch: ForfeitWatch,
  reporter: Reporter,
): Promise<void> {
  const { setup, seeds, salt, swiss } = file.terms;
  const shared = { setup, settings: { ...asked, salt }, wants: { replay: true }, counts: true };
  const bots = new Map(entrants.map(({ name, bot }) => [name, bot!]));
  const openRounds = new OpenRounds();
  async function* tasks(): AsyncGenerator<Fixture & { job: Job }> {
    for await (const fixture of swiss ? openRounds.fixturesOf(file.swissRounds()) : file.unplayed()) {
      const seated = fixture.names.map((name) => bots.get(name)!);
      const task = { ...fixture, job: { ...shared, seed: BigInt(seeds[fixture.round]!), bots: seated } };
      file.nowPlaying.begin(task, { round: fixture.round + 1, names: fixture.names });
      yield task;
    }
  }
  const { games, planned } = file.progress();
  const play = (advance: () => void): Promise<void> => {
    const record = (played: Played, fixture: Fixture): void => {
      file.record(fixture, played);
      file.nowPlaying.end(fixture);
      watch.note(fixture.names, played.result!);
      if (swiss) openRounds.finish(fixture);
      advance();
    };
    // One game more than there is room for, so that no thread idles while a result is stored.
    return playEach(executor, tasks(), record, executor.capacity + 1).finally(() => executor.close());
  };
  file.nowPlaying.start(executor.capacity);
  await reporter.during('games', planned, play, games).finally(() => file.nowPlaying.stop());
  // With no game played the seeds are still good for a run with mended entrants.
  if (planned > 0) file.reveal();
}

/** Holds a Swiss round back until the results that pair it are in. */
class OpenRounds {
  /** By round: how many of its games are unplayed. */
  private readonly left: number[] = [];
  private readonly wakeup = new Wakeup();

  async *fixturesOf(rounds: Iterable<Fixture[]>): AsyncGenerator<Fixture> {
    for (const fixtures of rounds) {
      this.left.push(fixtures.length);
      yield* fixtures;
      while (this.left.at(-SWISS_LAG)) await this.wakeup.wait();
    }
  }

  finish({ round }: Fixture): void {
    this.left[round]!--;
    this.wakeup.wake();
  }
}
