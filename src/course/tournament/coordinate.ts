import { existsSync } from 'node:fs';
import type { Redis } from 'ioredis';
import type { Executor } from '../../arena/executor.ts';
import { connectRedis } from '../../arena/redis/connection.ts';
import { Catalog } from '../../core/catalog.ts';
import { fileError, InputError, quote } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import type { RunSettings } from '../../core/settings.ts';
import { BUILT_IN_HASH } from '../../programs/stored-bot.ts';
import { findBuiltIn } from '../../referee/seat.ts';
import { packSetup, type Setup } from '../../referee/setup.ts';
import { dataPath } from '../../system/paths.ts';
import { type ClassRequest, NO_SUBMISSIONS, takeClass } from '../class/class.ts';
import type { Reporter } from '../reporter.ts';
import { tellChanges, tellSize } from './announcements.ts';
import { buildEntrants, builtInEntrant, type Entrant } from './entrants.ts';
import { ForfeitWatch } from './forfeit-watch.ts';
import { playTheRest } from './play-fixtures.ts';
import { hashOfSecrets } from './terms.ts';
import { TournamentFile } from './tournament-file.ts';
import { TournamentWriter } from './tournament-writer.ts';

/** How entrants that are in the file store are to be played. */
interface TournamentPlan {
  readonly setup: Setup;
  readonly settings: RunSettings;
  /** A list, or how many to draw. */
  readonly seeds?: readonly string[] | number;
  readonly opponents?: number;
  /** Makes each seed a Swiss round. */
  readonly swiss?: true;
  /** Without it, a new file in the data folder. */
  readonly db?: string;
  /** Without it, the games are played on this machine. */
  readonly redis?: string;
  /** DIR and the flags with which it can be played again on other seeds. */
  readonly toRepeat?: readonly string[];
}

interface TournamentRequest extends TournamentPlan, Pick<ClassRequest, 'roster' | 'kit'> {
  /** A folder of submissions, or a learning system's download. */
  readonly folder: string;
  /** What in that folder is the teacher's, and no entrant. */
  readonly ownFiles: readonly (string | undefined)[];
  readonly builtIns: readonly string[];
}

/** Does `work`. If the user stops the program meanwhile, it ends after `onStop`. */
export type Stoppable = (work: () => Promise<void>, onStop: () => Promise<void>) => Promise<void>;

/** By the number of seats: a round robin makes many games of each seed. */
const USUAL_SEEDS: Readonly<Record<number, number>> = { 1: 100, 2: 10 };

/** Starts or resumes a tournament, and plays it to its end. The caller closes the file. */
export async function runTournament(
  request: TournamentRequest,
  reporter: Reporter,
  stoppable: Stoppable,
): Promise<TournamentFile> {
  const { setup, folder, db, opponents, swiss } = request;
  const { game } = setup;
  if ((opponents !== undefined || swiss) && game.seats.length === 1) {
    throw new InputError(`${game.id} has one seat, so ${swiss ? '--swiss' : '--opponents'} does not apply`);
  }
  const builtIns = [...new Set(request.builtIns.map((name) => findBuiltIn(game, name).name))];
  const ownFiles = [db, game.source?.path, ...request.ownFiles];
  const { roster, kit } = request;
  const wanted = {
    path: folder,
    roster,
    kit,
    takenNames: builtIns,
    ownFiles,
    earlierHashes: hashesIn(db, game),
  };
  const group = await takeClass(game, wanted, reporter);
  const submissions = group.entrants.filter(({ isMissing }) => !isMissing);
  if (submissions.length + builtIns.length < game.seats.length) {
    const lack = submissions.length === 0 ? NO_SUBMISSIONS : `${game.id} needs two entrants`;
    throw fileError(folder, `${lack}; --bot adds a built-in`);
  }
  return playTournament(request, [...builtIns.map(builtInEntrant), ...group.entrants], reporter, stoppable);
}

/** The same for entrants that have been taken already. */
export async function playTournament(
  plan: TournamentPlan,
  entrants: readonly (Entrant & { readonly isMissing?: boolean })[],
  reporter: Reporter,
  stoppable: Stoppable,
): Promise<TournamentFile> {
  const { setup, settings, db, opponents = null, swiss } = plan;
  const { game } = setup;
  const present = entrants.filter(({ isMissing }) => !isMissing);
  const submissions = present.filter(({ hash }) => hash !== BUILT_IN_HASH);
  const stamp = new Date().toISOString().replace(/[:.]/g, '-');
  const path = db ?? dataPath('tournaments', `${game.id}-${stamp}-${process.pid}.db`);
  const { salt, timeLimitMs = null, memoryLimitMb = null, sandbox = false } = settings;
  const seeds = plan.seeds ?? USUAL_SEEDS[game.seats.length]!;
  const asked = {
    setup: packSetup(setup),
    seeds,
    salt,
    opponents,
    swiss,
    timeLimitMs,
    memoryLimitMb,
    sandbox,
  };
  const hashes = present.map(({ hash }) => hash);
  const file = TournamentWriter.hold(path, game, asked, hashes);
  let redis: Redis | undefined;
  try {
    if (db === undefined)
      reporter.say(`To resume or read this tournament, add --db ${quote(path, path.length)}`);
    if (plan.redis !== undefined) redis = await connectRedis(plan.redis, reporter.say);
    reporter.say(`Hash of the salt and seeds: ${hashOfSecrets(file.terms)}`);
    const change = file.noteVersion();
    if (change) reporter.say(change);
    // It is there before the builds, so that a stop during them also clears what a killed run left on Redis.
    const queue = redis && (await openQueue(redis, file, reporter));
    const buildAndPlay = async (): Promise<void> => {
      file.expect(entrants);
      const built = await buildEntrants(game, entrants, settings, reporter);
      const handedIn = new Set(submissions.map(({ name }) => name));
      const watch = new ForfeitWatch(
        built.filter(({ name }) => handedIn.has(name)),
        reporter,
      );
      watch.tellOfBuilds();
      tellChanges(file, built, reporter);
      file.enter(built, plan.toRepeat);
      tellSize(file, built, reporter);
      await playTheRest(file, built, settings, queue ?? (await openThreads(file, settings)), watch, reporter);
      watch.tellOfGames();
    };
    await stoppable(
      () => buildAndPlay().finally(() => queue?.close()),
      async () => {
        await queue?.close();
        file.close();
      },
    );
    return file;
  } catch (error) {
    file.close();
    throw error;
  } finally {
    redis?.disconnect();
  }
}

/** Those of the entrants that play in the tournament that the file holds, by name. */
function hashesIn(db: string | undefined, game: Game): Map<string, string> | undefined {
  if (db === undefined || !existsSync(db)) return undefined;
  let file: TournamentFile | undefined;
  try {
    file = TournamentFile.open(db, new Catalog([game]));
    return new Map(file.entrants().flatMap(({ name, hash, failure }) => (failure ? [] : [[name, hash]])));
  } catch (error) {
    // Taking hold of the file names what is wrong with it.
    if (error instanceof InputError) return undefined;
    throw error;
  } finally {
    file?.close();
  }
}

// Each executor brings a heavy library, so only the one that is used is loaded.
async function openQueue(redis: Redis, { id, game }: TournamentFile, { say }: Reporter): Promise<Executor> {
  return new (await import('../../arena/redis/redis-executor.ts')).RedisExecutor(redis, id, game, say);
}

async function openThreads({ game }: TournamentFile, { jobs }: RunSettings): Promise<Executor> {
  return (await import('../../arena/thread-executor.ts')).countingExecutor(new Catalog([game]), jobs);
}
