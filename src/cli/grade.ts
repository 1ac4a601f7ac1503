import type { Command } from 'commander';
import { InputError } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import { parseOptions } from '../core/options.ts';
import { printResults } from '../course/marking/gradescope.ts';
import { runMarking } from '../course/marking/marking.ts';
import { printMarksCsv } from '../course/marking/marks-csv.ts';
import { parseRubric, RUBRIC_BYTES } from '../course/marking/rubric.ts';
import type { Overrides } from '../course/marking/tests.ts';
import { rulesOfRubric } from '../course/marking/tests.ts';
import { readSourceFile } from '../system/files.ts';
import { loadGame } from '../system/known-games.ts';
import { notify } from '../system/notify.ts';
import { stderrReporter } from '../terminal/reporter.ts';
import type { SettingsFlags, SetupFlags } from './flags.ts';
import { addConfinementFlags, confinedSettingsFromFlags, FLAGS, seatFromFlags } from './flags.ts';
import { printMarks } from './report/marks.ts';

interface GradeFlags extends SetupFlags, SettingsFlags {
  readonly rubric: string;
  readonly out?: string;
  readonly all?: string;
  readonly feedback?: string;
  readonly seat?: string;
  readonly vs?: string;
}

export function define(command: Command): void {
  command
    .argument('<game>')
    .argument('[bot]', 'a file, a folder, a zip, a built-in or cmd:COMMAND')
    .requiredOption('--rubric <file>', 'the tests, in YAML or JSON')
    .option('--out <file>', "where Gradescope's results.json or the class's CSV goes (default: stdout)")
    .option('--all <dir>', 'in place of BOT: mark each source file, folder or zip in it')
    .option('--feedback <dir>', "with --all: also write each submission's results.json")
    .addOption(FLAGS.set())
    .addOption(FLAGS.map())
    .addOption(FLAGS.seat())
    .addOption(FLAGS.vs())
    .addOption(FLAGS.salt())
    .addOption(FLAGS.timeLimit())
    .addOption(FLAGS.memoryLimit());
  addConfinementFlags(command).addOption(FLAGS.jobs()).action(grade);
}

async function grade(gameName: string, bot: string | undefined, flags: GradeFlags): Promise<void> {
  const { out, all, feedback } = flags;
  if ((bot === undefined) === (all === undefined)) throw new InputError('give one of BOT and --all DIR');
  if (feedback !== undefined && all === undefined) throw new InputError('--feedback goes with --all');
  const latest = await loadGame(gameName);
  const rubric = parseRubric(readSourceFile(flags.rubric, RUBRIC_BYTES, 'a rubric'));
  const game = rulesOfRubric(rubric, latest);
  const overrides = overridesFromFlags(game, flags);
  const settings = confinedSettingsFromFlags({ memoryLimit: rubric.memoryLimit, ...flags });
  const who = bot === undefined ? { folder: all!, feedback } : { bot };
  const grades = await runMarking({ game, rubric, settings, overrides, who, out }, stderrReporter);

  if (bot !== undefined)
    process.stdout.write((out === undefined ? printResults : printMarks)(grades.get(bot)!));
  else if (out === undefined) process.stdout.write(printMarksCsv(grades));
  else notify(`Wrote the marks to ${out}.`);
}

/** Checked here, so that a wrong flag is not blamed on a line of the rubric. */
function overridesFromFlags(game: Game, { set = [], map, seat, vs }: GradeFlags): Overrides {
  seatFromFlags(game, { vs, seat: seat?.toLowerCase() === 'both' ? undefined : seat });
  return { options: parseOptions(game, set), map, seat, opponent: vs };
}
