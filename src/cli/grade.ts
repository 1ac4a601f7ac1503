import type { Command } from 'commander';
import { InputError } from '../core/errors.ts';
import { parseOptions } from '../core/options.ts';
import { printResults } from '../course/marking/gradescope.ts';
import { runMarking } from '../course/marking/marking.ts';
import { printMarksCsv } from '../course/marking/marks-csv.ts';
import { parseRubric, RUBRIC_BYTES } from '../course/marking/rubric.ts';
import { rulesOfRubric } from '../course/marking/tests.ts';
import { readSourceFile } from '../system/files.ts';
import { loadGame } from '../system/known-games.ts';
import { notify } from '../system/notify.ts';
import { stderrReporter } from '../terminal/progress.ts';
import { addFlags, always, CONFINEMENT_FLAGS, type FlagValues, shared, word } from './flags.ts';
import { confinedSettingsFromFlags, seatFromFlags } from './from-flags.ts';
import { printMarks } from './report/marks.ts';

const FLAGS = {
  rubric: always(word('--rubric <file>', 'the tests, in YAML or JSON')),
  out: word('--out <file>', "where Gradescope's results.json or the class's CSV goes (default: stdout)"),
  all: word('--all <dir>', 'in place of BOT: mark each source file, folder or zip in it'),
  feedback: word('--feedback <dir>', "with --all: also write each submission's results.json"),
  ...shared('set', 'map', 'seat', 'vs', 'salt', 'timeLimit', 'memoryLimit'),
  ...CONFINEMENT_FLAGS,
  ...shared('jobs'),
};

export function define(command: Command): void {
  command.argument('<game>').argument('[bot]', 'a file, a folder, a zip, a built-in or cmd:COMMAND');
  addFlags(command, FLAGS).action(grade);
}

async function grade(name: string, bot: string | undefined, flags: FlagValues<typeof FLAGS>): Promise<void> {
  const { out, all, feedback, set = [], map, seat, vs, memoryLimit } = flags;
  if ((bot === undefined) === (all === undefined)) throw new InputError('give one of BOT and --all DIR');
  if (feedback !== undefined && all === undefined) throw new InputError('--feedback goes with --all');
  const latest = await loadGame(name);
  const rubric = parseRubric(readSourceFile(flags.rubric, RUBRIC_BYTES, 'a rubric'));
  const game = rulesOfRubric(rubric, latest);
  // Checked here, so that a wrong flag is not blamed on a line of the rubric.
  seatFromFlags(game, { vs, seat: seat?.toLowerCase() === 'both' ? undefined : seat });
  const overrides = { options: parseOptions(game, set), map, seat, opponent: vs };
  const settings = confinedSettingsFromFlags({ ...flags, memoryLimit: memoryLimit ?? rubric.memoryLimit });
  const who = bot === undefined ? { folder: all!, feedback } : { bot };
  const grades = await runMarking({ game, rubric, settings, overrides, who, out }, stderrReporter);

  if (bot !== undefined)
    process.stdout.write((out === undefined ? printResults : printMarks)(grades.get(bot)!));
  else if (out === undefined) process.stdout.write(printMarksCsv(grades));
  else notify(`Wrote the marks to ${out}.`);
}
