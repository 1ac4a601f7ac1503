import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Command } from 'commander';
import { GameRunner } from '../arena/contest/runner.ts';
import { drawSecret } from '../arena/contest/secrets.ts';
import { Examiner } from '../arena/grading/examiner.ts';
import { type Overrides, planTests } from '../arena/grading/plan.ts';
import { closeTo } from '../arena/grading/privacy.ts';
import { parseRubric, RUBRIC_BYTES } from '../arena/grading/rubric.ts';
import { fileError, InputError } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import { parseSettings } from '../core/options.ts';
import { findGame } from '../games/index.ts';
import { accountFor, type Confinement } from '../seats/confinement.ts';
import { makeFolder, readSourceFile } from '../seats/files.ts';
import { readClassFolder } from './class/class-folder.ts';
import { addConfinementFlags, type ConfinementFlags, confinementFromFlags } from './class/confinement.ts';
import { markClass, markOne } from './class/marking.ts';
import { checkOutput } from './class/outputs.ts';
import { FLAGS, type SetupFlags, seatFromFlags } from './flags.ts';
import { notify } from './notify.ts';

interface GradeFlags extends SetupFlags, ConfinementFlags {
  readonly rubric: string;
  readonly out?: string;
  readonly all?: string;
  readonly feedback?: string;
  readonly seat?: string;
  readonly vs?: string;
  readonly salt?: string;
  readonly timeLimit?: number;
  readonly jobs?: number;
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

async function grade(gameId: string, spec: string | undefined, flags: GradeFlags): Promise<void> {
  const { out, all } = flags;
  if ((spec === undefined) === (all === undefined)) throw new InputError('give one of BOT and --all DIR');
  if (flags.feedback !== undefined && all === undefined) throw new InputError('--feedback goes with --all');
  const game = findGame(gameId);
  const rubric = parseRubric(readSourceFile(flags.rubric, RUBRIC_BYTES, 'a rubric'));
  const secret = rubric.secret ?? drawSecret();
  const tests = planTests(game, rubric, secret, overridesFromFlags(game, flags));
  const maps = tests.flatMap(({ mapPaths }) => mapPaths);
  checkOutput('--out', out, [flags.rubric, spec, ...maps]);
  const confinement = confinementFromFlags({ memoryLimit: rubric.memoryLimit, ...flags });
  const submissions = all === undefined ? [] : readClassFolder(all, [], [flags.rubric, out, flags.feedback]);
  if (all !== undefined && submissions.length === 0)
    throw fileError(all, 'it holds no source file, folder or zip');
  const withheld = withhold([flags.rubric, out ?? [], maps].flat(), confinement);
  if (rubric.secret === undefined) {
    notify(
      `The rubric has no secret, so one was drawn. To get these marks again, add the line: secret: "${secret}"`,
    );
  }

  const runner = new GameRunner(flags.jobs);
  try {
    const examiner = await Examiner.prepare(game, tests, confinement, runner);
    const marking = { game, examiner, confinement, withheld, out };
    await (spec === undefined ? markClass(marking, submissions, flags.feedback) : markOne(marking, spec));
  } finally {
    await runner.close();
  }
}

/** Checked here, so that a wrong flag is not blamed on a line of the rubric. */
function overridesFromFlags(game: Game, flags: GradeFlags): Overrides {
  const { map, seat, vs, salt, timeLimit } = flags;
  seatFromFlags(game, { vs, seat: seat?.toLowerCase() === 'both' ? undefined : seat });
  return { options: parseSettings(game, flags.set ?? []), map, seat, opponent: vs, salt, timeLimit };
}

/** Gives the files' real paths, having closed them to the account of `--user`. */
function withhold(paths: readonly string[], confinement: Confinement): string[] {
  const account = confinement.user === undefined ? undefined : accountFor(confinement);
  return paths.map((path) => {
    if (!existsSync(path)) {
      // The results, which are written before the submission is copied.
      makeFolder(dirname(path));
      return join(realpathSync(dirname(path)), basename(path));
    }
    if (account && closeTo(account.uid, path))
      notify(`${path} is now for its owner alone, so that no bot can read it.`);
    return statSync(path).isFile() ? realpathSync(path) : path;
  });
}
