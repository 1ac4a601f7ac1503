import { availableParallelism } from 'node:os';
import type { Redis } from 'ioredis';
import { connectRedis } from '../../arena/redis/connection.ts';
import { someNames } from '../../cli/class/class-folder.ts';
import { Meter } from '../../cli/class/meter.ts';
import { formatNumber, plural } from '../../core/text.ts';
import { findGame } from '../../games/index.ts';
import type { Confinement } from '../../programs/prepare.ts';
import { notify } from '../../system/notify.ts';
import { buildEntrants, type Entrant } from './entrants.ts';
import { playHere, type Schedule } from './schedule.ts';
import { hashOfSecrets } from './terms.ts';
import type { TournamentWriter } from './tournament-writer.ts';

export interface Means {
  readonly confinement: Confinement;
  readonly jobs?: number;
  /** Without it, the games are played on this machine. */
  readonly redis?: string;
}

/** Builds the entrants, plays what the store lacks and reveals the seeds, telling the teacher as it goes. */
export async function coordinate(
  store: TournamentWriter,
  unbuilt: readonly Entrant[],
  means: Means,
): Promise<void> {
  const { confinement, jobs = availableParallelism() } = means;
  const { id, terms } = store;
  let say = notify;
  let redis: Redis | undefined;
  try {
    if (means.redis !== undefined) redis = await connectRedis(means.redis, (line) => say(line));
    notify(`Hash of the salt and seeds: ${hashOfSecrets(terms)}`);
    const builds = new Meter(unbuilt.length, 'builds');
    const entrants = await builds.during(() =>
      buildEntrants(findGame(terms.setup.game), unbuilt, confinement, jobs, () => builds.advance()),
    );
    tellChanges(store, entrants);
    store.enter(entrants);
    const { games, planned } = store.progress();
    tellPlan(entrants, terms.seeds.length, planned, games);

    const meter = new Meter(planned, 'games', games);
    say = (line) => meter.notify(line);
    const schedule: Schedule = {
      id,
      terms,
      entrants: new Map(entrants.flatMap((entrant) => (entrant.bot ? [[entrant.name, entrant]] : []))),
      fixtures: store.unplayed(),
      record(fixture, played) {
        store.record(fixture, played);
        meter.advance();
      },
    };
    await meter.during(() => (redis ? playOnQueue(schedule, redis, say) : playOnThreads(schedule, jobs)));
    // With no game played the seeds are still good for a run with mended entrants.
    if (planned > 0) store.reveal();
  } finally {
    redis?.disconnect();
  }
}

async function playOnQueue(schedule: Schedule, redis: Redis, say: typeof notify): Promise<void> {
  const { Dispatcher } = await import('../../arena/redis/redis-executor.ts');
  await new Dispatcher(redis, schedule, say).run();
}

async function playOnThreads(schedule: Schedule, jobs: number): Promise<void> {
  const { GameRunner } = await import('../../arena/contest/runner.ts');
  const runner = new GameRunner(jobs);
  try {
    await playHere(schedule, runner);
  } finally {
    await runner.close();
  }
}

function tellChanges(store: TournamentWriter, entrants: readonly Entrant[]): void {
  const before = new Map(store.entrants().map(({ name, hash }) => [name, hash]));
  if (before.size === 0) return;
  const differing = entrants.filter(({ name, hash }) => before.get(name) !== hash).map(({ name }) => name);
  const changes = {
    New: differing.filter((name) => !before.has(name)),
    Changed: differing.filter((name) => before.has(name)),
    Gone: [...before.keys()].filter((name) => !entrants.some((entrant) => entrant.name === name)),
  };
  for (const [kind, names] of Object.entries(changes)) {
    if (names.length > 0) notify(`${kind} since the last run: ${someNames(names)}.`);
  }
  if (differing.length > 0 && store.isRevealed) {
    notify('The seeds were revealed before this change, so its author may have known them.');
  }
}

function tellPlan(entrants: readonly Entrant[], seeds: number, planned: number, played: number): void {
  const failed = entrants.filter(({ failure }) => failure).map(({ name }) => name);
  if (failed.length > 0)
    notify(`Cannot play, for the reasons given with the standings: ${someNames(failed)}.`);
  const field = `${plural(entrants.length - failed.length, 'entrant')} on ${plural(seeds, 'seed')}`;
  const left = played > 0 ? `, of which ${formatNumber(planned - played)} left to play` : '';
  notify(`${field}: ${plural(planned, 'game')}${left}.`);
}
