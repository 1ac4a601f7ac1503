import type { Command } from 'commander';
import { InputError } from '../core/errors.ts';
import { parseOptions } from '../core/options.ts';
import type { RunSettings } from '../core/settings.ts';
import { formatNumber } from '../core/text.ts';
import { Deadline } from '../course/marking/deadline.ts';
import { printResults } from '../course/marking/gradescope.ts';
import { runMarking } from '../course/marking/marking.ts';
import { printMarksCsv } from '../course/marking/marks-csv.ts';
import { parseRubric, RUBRIC_BYTES } from '../course/marking/rubric.ts';
import { rulesOfRubric } from '../course/marking/tests.ts';
import { checkSoundness } from '../course/tournament/soundness.ts';
import { memoryForBotsMb, withinMemory } from '../programs/confinement.ts';
import { readSourceFile } from '../system/files.ts';
import { loadGame } from '../system/known-games.ts';
import { notify } from '../system/notify.ts';
import { stderrReporter } from '../terminal/progress.ts';
import { CLASS_FLAGS } from './class-flags.ts';
import { addFlags, always, CONFINEMENT_FLAGS, type FlagValues, shared, whole, word } from './flags.ts';
import { confinedSettingsFromFlags, seatFromFlags } from './from-flags.ts';
import { printMarks } from './report/marks.ts';

const FLAGS = {
  rubric: always(word('--rubric <file>', 'the tests, in YAML or JSON')),
  out: word('--out <file>', "where Gradescope's results.json or the class's CSV goes (default: stdout)"),
  all: word('--all <dir>', "in place of BOT: mark a folder of submissions, or a learning system's download"),
  ...CLASS_FLAGS,
  gradebook: word('--gradebook <file>', 'with --roster: write the roster again, with the marks filled in'),
  column: word('--column <name>', "the gradebook's column for the marks, where that is in doubt"),
  feedback: word(
    '--feedback <dir>',
    "with --all: also write a page for each student, and each one's results.json",
  ),
  db: word('--db <file>', 'keeps every game, and resumes; karst tournament --db reads it'),
  deadline: whole(
    '--deadline <seconds>',
    'for one BOT: end by then, and say what was not played',
    1,
    86_400,
  ).conflicts('all'),
  ...shared('set', 'map', 'seat', 'vs', 'salt', 'timeLimit', 'memoryLimit'),
  ...CONFINEMENT_FLAGS,
  ...shared('jobs'),
};

const NEEDS = [
  ['feedback', 'all'],
  ['roster', 'all'],
  ['gradebook', 'roster'],
  ['column', 'gradebook'],
] as const;

export function define(command: Command): void {
  command.argument('<game>').argument('[bot]', 'a file, a folder, an archive, a built-in or cmd:COMMAND');
  addFlags(command, FLAGS).action(grade);
}

async function grade(name: string, bot: string | undefined, flags: FlagValues<typeof FLAGS>): Promise<void> {
  const {
    out,
    all,
    feedback,
    roster,
    kit,
    gradebook,
    column,
    db,
    set = [],
    map,
    seat,
    vs,
    memoryLimit,
  } = flags;
  if ((bot === undefined) === (all === undefined)) throw new InputError('give one of BOT and --all DIR');
  for (const [flag, other] of NEEDS) {
    if (flags[flag] !== undefined && flags[other] === undefined)
      throw new InputError(`--${flag} goes with --${other}`);
  }
  const latest = await loadGame(name);
  const rubric = parseRubric(readSourceFile(flags.rubric, RUBRIC_BYTES, 'a rubric'));
  const game = rulesOfRubric(rubric, latest);
  // Checked here, so that a wrong flag is not blamed on a line of the rubric.
  seatFromFlags(game, { vs, seat: seat?.toLowerCase() === 'both' ? undefined : seat });
  const overrides = { options: parseOptions(game, set), map, seat, opponent: vs };
  const asked = confinedSettingsFromFlags({ ...flags, memoryLimit: memoryLimit ?? rubric.memoryLimit });
  const settings = withinMemory(asked);
  tellMemory(asked, settings);
  const deadline = new Deadline(flags.deadline);
  checkSoundness(db);
  const who = bot === undefined ? { folder: all!, feedback, roster, gradebook, column } : { bot };
  const grades = await runMarking(
    { game, rubric, settings, overrides, who, kit, out, db, deadline },
    stderrReporter,
  );

  if (bot !== undefined)
    process.stdout.write((out === undefined ? printResults : printMarks)(grades.get(bot)!));
  else if (out === undefined) process.stdout.write(printMarksCsv(grades));
  else notify(`Wrote the marks to ${out}.`);
  if (gradebook !== undefined) notify(`Wrote the gradebook to ${gradebook}.`);
  // A build or a game may still be running. Its processes end with this one.
  if (deadline.hasPassed) process.stdout.write('', () => process.exit());
}

/** A mark must not hang on the size of the machine without a word. */
function tellMemory(asked: RunSettings, { user, memoryLimitMb }: RunSettings): void {
  const spareMb = memoryForBotsMb();
  if (user === undefined || memoryLimitMb === undefined || memoryLimitMb < spareMb) return;
  const spare = `This machine has about ${formatNumber(spareMb)} MB of memory to spare`;
  if (asked.memoryLimitMb === undefined)
    notify(`${spare}, so that is a bot's limit. --memory-limit sets another.`);
  else if (memoryLimitMb > spareMb)
    notify(`${spare}. A bot that uses all of its ${formatNumber(memoryLimitMb)} MB may stop the marking.`);
}
