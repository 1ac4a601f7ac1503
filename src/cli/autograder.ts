import type { Command } from 'commander';
import { GRADESCOPE, writeAutograder } from '../course/marking/autograder/autograder.ts';
import { parseRubric, RUBRIC_BYTES } from '../course/marking/rubric.ts';
import { rulesOfRubric } from '../course/marking/tests.ts';
import { readSourceFile } from '../system/files.ts';
import { loadGame } from '../system/known-games.ts';
import { notify } from '../system/notify.ts';
import { stderrReporter } from '../terminal/progress.ts';
import { CLASS_FLAGS } from './class-flags.ts';
import { addFlags, always, type FlagValues, whole, word, words } from './flags.ts';

const FLAGS = {
  rubric: always(word('--rubric <file>', 'the tests, in YAML or JSON')),
  kit: CLASS_FLAGS.kit,
  apt: words('--apt <package>', 'a further Ubuntu package that bots may use, such as python3-numpy'),
  out: always(word('--out <file>', 'the zip to write')),
  minutes: always(
    whole('--minutes <n>', "the assignment's timeout on Gradescope", 1, GRADESCOPE.mostMinutes),
    GRADESCOPE.minutes,
  ),
};

export function define(command: Command): void {
  addFlags(command.argument('<game>'), FLAGS).action(autograder);
}

async function autograder(name: string, flags: FlagValues<typeof FLAGS>): Promise<void> {
  const latest = await loadGame(name);
  const rubric = parseRubric(readSourceFile(flags.rubric, RUBRIC_BYTES, 'a rubric'));
  await writeAutograder({ ...flags, game: rulesOfRubric(rubric, latest), rubric }, stderrReporter);
  notify(
    `Wrote ${flags.out}. Upload it under Configure Autograder, and keep it from students: it holds the secret.`,
  );
}
