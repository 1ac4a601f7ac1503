import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Command } from 'commander';
import { GameRunner } from '../arena/contest/runner.ts';
import { fileError, InputError } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import { parseOptions } from '../core/options.ts';
import { Examiner } from '../course/marking/examiner.ts';
import { markClass, markOne } from '../course/marking/marking.ts';
import { closeTo } from '../course/marking/privacy.ts';
import { parseRubric, RUBRIC_BYTES } from '../course/marking/rubric.ts';
import { type Overrides, prepareTests } from '../course/marking/tests.ts';
import { findGame } from '../games/index.ts';
import { accountFor, type Confinement } from '../programs/confinement.ts';
import { makeFolder, readSourceFile } from '../system/files.ts';
import { notify } from '../system/notify.ts';
import { drawSecret } from '../system/secrets.ts';
import { readClassFolder } from './class/class-folder.ts';
import { addConfinementFlags, type ConfinementFlags, confinementFromFlags } from './class/confinement.ts';
import { checkOutput } from './class/outputs.ts';
import { FLAGS, type SetupFlags, seatFromFlags } from './flags.ts';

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
  const tests = prepareTests(game, rubric, secret, overridesFromFlags(game, flags));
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
  return { options: parseOptions(game, flags.set ?? []), map, seat, opponent: vs, salt, timeLimit };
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
