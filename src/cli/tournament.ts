import { type Command, Option } from 'commander';
import { describeRedis } from '../arena/redis/connection.ts';
import { fileError, InputError, quote } from '../core/errors.ts';
import type { Seeds } from '../core/seeds.ts';
import { coordinate } from '../course/tournament/coordinate.ts';
import { readEntrants } from '../course/tournament/entrants.ts';
import type { AskedTerms } from '../course/tournament/terms.ts';
import { TournamentFile } from '../course/tournament/tournament-file.ts';
import { TournamentWriter } from '../course/tournament/tournament-writer.ts';
import { findBuiltIn } from '../referee/seat.ts';
import { checkPlayable, packSetup, type Setup } from '../referee/setup.ts';
import { writeFileAtomically } from '../system/files.ts';
import { notify } from '../system/notify.ts';
import { dataPath } from '../system/user-folders.ts';
import { readClassFolder } from './class/class-folder.ts';
import { addConfinementFlags, type ConfinementFlags, confinementFromFlags } from './class/confinement.ts';
import { checkOutput } from './class/outputs.ts';
import { printStandings, printStandingsCsv } from './class/print-standings.ts';
import { exportReplay, gamesOf, printGames, writeReplays } from './class/stored-games.ts';
import { FLAGS, repeatable, type SetupFlags, setupFromFlags, wholeNumber } from './flags.ts';

interface OutputFlags {
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly report?: string;
  readonly games?: boolean;
  readonly export?: number;
  readonly replays?: string;
  readonly entrant?: string;
}

interface TournamentFlags extends OutputFlags, SetupFlags, ConfinementFlags {
  readonly db?: string;
  readonly count?: number;
  readonly seeds?: Seeds;
  readonly salt?: string;
  readonly bot?: readonly string[];
  readonly opponents?: number;
  readonly timeLimit?: number;
  readonly jobs?: number;
  readonly redis?: string;
}

/** By the number of seats: a round robin makes many games of each seed. */
const USUAL_SEEDS: Readonly<Record<number, number>> = { 1: 100, 2: 10 };
const READING_FLAGS = ['db', 'json', 'csv', 'report', 'games', 'export', 'replays', 'entrant'];

export function define(command: Command): void {
  command
    .argument('[game]')
    .argument('[dir]', 'each source file, folder or zip in it is an entrant')
    .option('--db <file>', 'keeps every game, and resumes; given without GAME and DIR, it is only read')
    .addOption(
      FLAGS.count('how many secret seeds to draw (default: 100, or 10 with two seats)').conflicts('seeds'),
    )
    .addOption(FLAGS.seeds())
    .addOption(FLAGS.salt())
    .addOption(repeatable('--bot <name>', 'enter a built-in bot as a yardstick'))
    .option(
      '--opponents <n>',
      'two-seat games: so many each, not everyone',
      wholeNumber('--opponents', 1, 100_000),
    )
    .addOption(FLAGS.set())
    .addOption(FLAGS.map())
    .addOption(FLAGS.timeLimit())
    .addOption(FLAGS.memoryLimit());
  addConfinementFlags(command)
    .addOption(FLAGS.jobs())
    .option('--redis <url>', 'have `karst worker` play the games, on any number of machines')
    .addOption(FLAGS.json())
    .addOption(FLAGS.csv())
    .option('--report <file>', 'write a web page with the standings and charts')
    .option('--games', 'list the games in place of the standings')
    .addOption(
      new Option('--export <game>', 'print the replay of the game with this number')
        .argParser(wholeNumber('--export', 1, Number.MAX_SAFE_INTEGER))
        .conflicts(['games', 'csv']),
    )
    .option('--replays <dir>', 'write a replay of each game')
    .option('--entrant <name>', 'narrows --games and --replays to one entrant')
    .action(tournament);
}

async function tournament(
  gameId: string | undefined,
  folder: string | undefined,
  flags: TournamentFlags,
): Promise<void> {
  checkOutput('--report', flags.report, [flags.db, ...(flags.map ?? [])]);
  if (flags.entrant !== undefined && !flags.games && flags.replays === undefined) {
    throw new InputError('--entrant goes with --games or --replays');
  }
  const archive =
    gameId !== undefined && folder !== undefined ? await play(gameId, folder, flags) : read(gameId, flags);
  try {
    await show(archive, flags);
  } finally {
    archive.close();
  }
}

function read(gameId: string | undefined, flags: TournamentFlags): TournamentFile {
  if (
    gameId !== undefined ||
    flags.db === undefined ||
    Object.keys(flags).some((flag) => !READING_FLAGS.includes(flag))
  ) {
    throw new InputError(
      'to play a tournament, give GAME and DIR; to read one, give --db FILE and no settings',
    );
  }
  return TournamentFile.open(flags.db);
}

async function play(gameId: string, folder: string, flags: TournamentFlags): Promise<TournamentWriter> {
  const setup = checkPlayable(setupFromFlags(gameId, flags));
  const { game } = setup;
  if (flags.redis !== undefined) describeRedis(flags.redis);
  const confinement = confinementFromFlags(flags);
  const asked = termsFromFlags(setup, flags, confinement.sandbox === true);
  const builtIns = [...new Set(flags.bot?.map((name) => findBuiltIn(game, name).name))];
  const submissions = readClassFolder(folder, builtIns, [flags.db, flags.report, flags.replays]);
  if (submissions.length + builtIns.length < game.seats.length) {
    const lack =
      submissions.length === 0 ? 'it holds no source file, folder or zip' : `${game.id} needs two entrants`;
    throw fileError(folder, `${lack}; --bot adds a built-in`);
  }
  const entrants = await readEntrants(submissions, builtIns);
  const stamp = new Date().toISOString().replace(/[:.]/g, '-');
  const path = flags.db ?? dataPath('tournaments', `${game.id}-${stamp}-${process.pid}.db`);
  const store = TournamentWriter.hold(
    path,
    asked,
    entrants.map(({ hash }) => hash),
  );
  try {
    if (flags.db === undefined)
      notify(`To resume or read this tournament, add --db ${quote(path, path.length)}`);
    await coordinate(store, entrants, { confinement, jobs: flags.jobs, redis: flags.redis });
    return store;
  } catch (error) {
    store.close();
    throw error;
  }
}

function termsFromFlags(setup: Setup, flags: TournamentFlags, sandbox: boolean): AskedTerms {
  const { id, seats } = setup.game;
  if (flags.opponents !== undefined && seats.length === 1) {
    throw new InputError(`${id} has one seat, so --opponents does not apply`);
  }
  return {
    setup: packSetup(setup),
    seeds: flags.seeds ? Array.from(flags.seeds, String) : (flags.count ?? USUAL_SEEDS[seats.length]!),
    salt: flags.salt,
    opponents: flags.opponents ?? null,
    timeLimitMs: flags.timeLimit ?? null,
    memoryLimitMb: flags.memoryLimit ?? null,
    sandbox,
  };
}

async function show(archive: TournamentFile, flags: OutputFlags): Promise<void> {
  const summary = archive.summary();
  if (flags.export !== undefined) process.stdout.write(exportReplay(archive, flags.export));
  else if (flags.games) {
    const format = flags.json ? 'json' : flags.csv ? 'csv' : 'text';
    process.stdout.write(printGames(archive, gamesOf(archive, flags.entrant), format));
  } else if (flags.json) process.stdout.write(`${JSON.stringify(summary, null, 2)}\n`);
  else process.stdout.write(flags.csv ? printStandingsCsv(summary) : printStandings(summary));

  if (flags.csv && summary.seeds) notify(`Salt: ${summary.salt}. Seeds: ${summary.seeds.join(',')}`);
  if (flags.replays !== undefined) writeReplays(archive, gamesOf(archive, flags.entrant), flags.replays);
  if (flags.report !== undefined) {
    const { printReport } = await import('../course/tournament/report/page.ts');
    writeFileAtomically(flags.report, printReport(summary));
  }
}
