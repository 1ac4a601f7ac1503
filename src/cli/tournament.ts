import { type Command, Option } from 'commander';
import { describeRedis } from '../arena/redis/connection.ts';
import { InputError } from '../core/errors.ts';
import type { Seeds } from '../core/seeds.ts';
import { runTournament } from '../course/tournament/coordinate.ts';
import { rulesVersionIn, TournamentFile } from '../course/tournament/tournament-file.ts';
import { checkPlayable } from '../referee/setup.ts';
import { checkOutput, writeFileAtomically } from '../system/files.ts';
import { loadGame, loadGames } from '../system/known-games.ts';
import { notify } from '../system/notify.ts';
import { stderrReporter } from '../terminal/reporter.ts';
import type { SettingsFlags, SetupFlags } from './flags.ts';
import {
  addConfinementFlags,
  confinedSettingsFromFlags,
  FLAGS,
  repeatable,
  setupFromFlags,
  wholeNumber,
} from './flags.ts';
import { printStandings, printStandingsCsv } from './report/standings.ts';
import { exportReplay, gamesOf, printGames, writeReplays } from './report/stored-games.ts';

interface OutputFlags {
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly report?: string;
  readonly games?: boolean;
  readonly export?: number;
  readonly replays?: string;
  readonly entrant?: string;
}

interface TournamentFlags extends OutputFlags, SetupFlags, SettingsFlags {
  readonly db?: string;
  readonly count?: number;
  readonly seeds?: Seeds;
  readonly game?: readonly string[];
  readonly bot?: readonly string[];
  readonly opponents?: number;
  readonly redis?: string;
}

const READING_FLAGS = ['db', 'game', 'json', 'csv', 'report', 'games', 'export', 'replays', 'entrant'];

export function define(command: Command): void {
  command
    .argument('[game]')
    .argument('[dir]', 'each source file, folder or zip in it is an entrant')
    .option('--db <file>', 'keeps every game, and resumes; given without GAME and DIR, it is only read')
    .addOption(FLAGS.game())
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
    .addOption(FLAGS.rulesVersion())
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
  gameName: string | undefined,
  folder: string | undefined,
  flags: TournamentFlags,
): Promise<void> {
  checkOutput('--report', flags.report, [flags.db, ...(flags.map ?? [])]);
  if (flags.entrant !== undefined && !flags.games && flags.replays === undefined) {
    throw new InputError('--entrant goes with --games or --replays');
  }
  const file =
    gameName !== undefined && folder !== undefined
      ? await play(gameName, folder, flags)
      : await read(gameName, flags);
  try {
    await show(file, flags);
  } finally {
    file.close();
  }
}

async function read(gameName: string | undefined, flags: TournamentFlags): Promise<TournamentFile> {
  if (
    gameName !== undefined ||
    flags.db === undefined ||
    Object.keys(flags).some((flag) => !READING_FLAGS.includes(flag))
  ) {
    throw new InputError(
      'to play a tournament, give GAME and DIR; to read one, give --db FILE and no settings',
    );
  }
  return TournamentFile.open(flags.db, await loadGames(flags.game ?? []));
}

async function play(gameName: string, folder: string, flags: TournamentFlags): Promise<TournamentFile> {
  const { db, redis, opponents, bot: builtIns = [] } = flags;
  const game = await loadGame(gameName, flags.game);
  const setup = checkPlayable(setupFromFlags(game, { rulesVersion: rulesVersionIn(db, game), ...flags }));
  if (redis !== undefined) describeRedis(redis);
  const settings = confinedSettingsFromFlags(flags);
  const seeds = flags.seeds ? Array.from(flags.seeds, String) : flags.count;
  const ownFiles = [flags.report, flags.replays];
  return runTournament(
    { setup, settings, folder, ownFiles, builtIns, seeds, opponents, db, redis },
    stderrReporter,
  );
}

async function show(file: TournamentFile, flags: OutputFlags): Promise<void> {
  const { game } = file;
  const summary = file.summary();
  if (flags.export !== undefined) process.stdout.write(exportReplay(file, flags.export));
  else if (flags.games) {
    const format = flags.json ? 'json' : flags.csv ? 'csv' : 'text';
    process.stdout.write(printGames(file, gamesOf(file, flags.entrant), format));
  } else if (flags.json) process.stdout.write(`${JSON.stringify(summary, null, 2)}\n`);
  else process.stdout.write(flags.csv ? printStandingsCsv(game, summary) : printStandings(game, summary));

  if (flags.csv && summary.seeds) notify(`Salt: ${summary.salt}. Seeds: ${summary.seeds.join(',')}`);
  if (flags.replays !== undefined) writeReplays(file, gamesOf(file, flags.entrant), flags.replays);
  if (flags.report !== undefined) {
    const { printReport } = await import('../course/tournament/report/page.ts');
    writeFileAtomically(flags.report, printReport(game, summary));
  }
}
