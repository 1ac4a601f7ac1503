import type { Command } from 'commander';
import { describeRedis } from '../arena/redis/connection.ts';
import { InputError } from '../core/errors.ts';
import { checkClearOfWork } from '../course/class/outputs.ts';
import { MarkingFile } from '../course/marking/marking-file.ts';
import { runTournament } from '../course/tournament/coordinate.ts';
import { kindOfFile } from '../course/tournament/game-file.ts';
import { checkSoundness } from '../course/tournament/soundness.ts';
import { hasLateRows } from '../course/tournament/standings-table.ts';
import { rulesVersionIn, TournamentFile } from '../course/tournament/tournament-file.ts';
import { checkPlayable } from '../referee/setup.ts';
import { checkOutput, writeFileAtomically } from '../system/files.ts';
import { loadGame, loadGames } from '../system/known-games.ts';
import { notify } from '../system/notify.ts';
import { stderrReporter } from '../terminal/progress.ts';
import { whileStoppable } from '../terminal/signals.ts';
import { CLASS_FLAGS } from './class-flags.ts';
import {
  addFlags,
  CONFINEMENT_FLAGS,
  countFlag,
  type FlagValues,
  shared,
  toggle,
  whole,
  word,
  words,
} from './flags.ts';
import { argumentsToRepeat, freshSeedsAdvice } from './fresh-seeds.ts';
import { confinedSettingsFromFlags, setupFromFlags } from './from-flags.ts';
import { printJson } from './report/json.ts';
import { printMarkingSummary } from './report/marking-file.ts';
import { printStandings, printStandingsCsv } from './report/standings.ts';
import {
  exportReplay,
  type Format,
  gamesOf,
  printGames,
  type StoredFile,
  writeReplays,
} from './report/stored-games.ts';

const MOST_SWISS_ROUNDS = 10_000;

const FLAGS = {
  db: word('--db <file>', 'keeps every game, and resumes; given without GAME and DIR, it is only read'),
  ...shared('game'),
  ...CLASS_FLAGS,
  count: countFlag('how many secret seeds to draw (default: 100, or 10 with two seats)').conflicts('seeds'),
  ...shared('seeds', 'salt'),
  bot: words('--bot <name>', 'enter a built-in bot as a yardstick'),
  opponents: whole('--opponents <n>', 'two-seat games: so many each, not everyone', 1, 100_000),
  swiss: whole(
    '--swiss <rounds>',
    'two-seat games: so many Swiss rounds, which pair bots of like strength; try 60',
    1,
    MOST_SWISS_ROUNDS,
  ).conflicts(['opponents', 'count']),
  ...shared('set', 'map', 'rulesVersion', 'timeLimit', 'memoryLimit'),
  ...CONFINEMENT_FLAGS,
  ...shared('jobs'),
  redis: word('--redis <url>', 'have `karst worker` play the games, on any number of machines'),
  ...shared('json', 'csv'),
  report: word('--report <file>', 'write a web page with the standings and charts'),
  games: toggle('--games', 'list the games in place of the standings'),
  export: whole('--export <game>', 'print the replay of the game with this number', 1).conflicts([
    'games',
    'csv',
  ]),
  replays: word('--replays <dir>', 'write a replay of each game'),
  entrant: word('--entrant <name>', 'narrows --games and --replays to one entrant'),
};

type Flags = FlagValues<typeof FLAGS>;

const READING_FLAGS = ['db', 'game', 'json', 'csv', 'report', 'games', 'export', 'replays', 'entrant'];

export function define(command: Command): void {
  command.argument('[game]').argument('[dir]', "a folder of submissions, or a learning system's download");
  addFlags(command, FLAGS).action(tournament);
}

async function tournament(name: string | undefined, folder: string | undefined, flags: Flags): Promise<void> {
  checkOutput('--report', flags.report, [flags.db, flags.roster, folder, ...(flags.map ?? [])]);
  const outputs = { '--db': flags.db, '--report': flags.report, '--replays': flags.replays };
  checkClearOfWork(outputs, [folder, flags.kit]);
  if (flags.entrant !== undefined && !flags.games && flags.replays === undefined) {
    throw new InputError('--entrant goes with --games or --replays');
  }
  checkSoundness(flags.db);
  const file =
    name !== undefined && folder !== undefined ? await play(name, folder, flags) : await read(name, flags);
  try {
    await show(file, flags);
  } finally {
    file.close();
  }
}

async function read(name: string | undefined, flags: Flags): Promise<StoredFile> {
  const hasSettings = Object.keys(flags).some((flag) => !READING_FLAGS.includes(flag));
  if (name !== undefined || flags.db === undefined || hasSettings) {
    throw new InputError(
      'to play a tournament, give GAME and DIR; to read one, give --db FILE and no settings',
    );
  }
  const catalog = await loadGames(flags.game ?? []);
  return (kindOfFile(flags.db) === 'marking' ? MarkingFile : TournamentFile).open(flags.db, catalog);
}

async function play(name: string, folder: string, flags: Flags): Promise<TournamentFile> {
  const { db, redis, opponents, roster, kit, bot: builtIns = [] } = flags;
  const game = await loadGame(name, flags.game);
  const rulesVersion = flags.rulesVersion ?? rulesVersionIn(db, game);
  const setup = checkPlayable(setupFromFlags(game, { ...flags, rulesVersion }));
  if (redis !== undefined) describeRedis(redis);
  const settings = confinedSettingsFromFlags(flags);
  const seeds = flags.seeds ? Array.from(flags.seeds, String) : (flags.swiss ?? flags.count);
  if (flags.swiss !== undefined && flags.seeds && flags.seeds.count !== flags.swiss) {
    throw new InputError(`each Swiss round has one seed, so --swiss ${flags.swiss} needs as many in --seeds`);
  }
  const swiss = flags.swiss === undefined ? undefined : (true as const);
  const request = { setup, settings, folder, builtIns, seeds, opponents, swiss, db, redis, roster, kit };
  const ownFiles = [flags.report, flags.replays];
  const earlierRules = rulesVersion === game.rulesVersion ? undefined : rulesVersion;
  const toRepeat = argumentsToRepeat(folder, { ...flags, rulesVersion: earlierRules });
  return runTournament({ ...request, ownFiles, toRepeat }, stderrReporter, whileStoppable);
}

function showMarking(file: MarkingFile, flags: Flags, format: Format): void {
  if (flags.report !== undefined)
    throw new InputError('--report is for a tournament, and this file holds a marking');
  if (flags.export !== undefined) process.stdout.write(exportReplay(file, flags.export));
  // That entrant may be looking on, and the summary has everyone's marks.
  else if (flags.games || flags.entrant !== undefined)
    process.stdout.write(printGames(file, gamesOf(file, flags.entrant), format));
  else process.stdout.write(printMarkingSummary(file.summary(), format));
  if (flags.replays !== undefined) writeReplays(file, gamesOf(file, flags.entrant), flags.replays);
}

async function show(file: StoredFile, flags: Flags): Promise<void> {
  const format = flags.json ? 'json' : flags.csv ? 'csv' : 'text';
  if (file.kind === 'marking') return showMarking(file, flags, format);
  const { game } = file;
  const summary = file.summary();
  if (flags.export !== undefined) process.stdout.write(exportReplay(file, flags.export));
  else if (flags.games) process.stdout.write(printGames(file, gamesOf(file, flags.entrant), format));
  else if (flags.json) process.stdout.write(printJson(summary, 2));
  else process.stdout.write(flags.csv ? printStandingsCsv(game, summary) : printStandings(game, summary));

  if (flags.csv && summary.seeds) notify(`Salt: ${summary.salt}. Seeds: ${summary.seeds.join(',')}`);
  if (hasLateRows(summary)) for (const line of freshSeedsAdvice(file)) notify(line);
  if (flags.replays !== undefined) writeReplays(file, gamesOf(file, flags.entrant), flags.replays);
  if (flags.report !== undefined) {
    const { printReport } = await import('../course/tournament/report/page.ts');
    writeFileAtomically(flags.report, printReport(game, summary));
  }
}
