import { join } from 'node:path';
import { ThreadExecutor } from '../../arena/thread-executor.ts';
import { Catalog } from '../../core/catalog.ts';
import { fileError } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import type { RunSettings } from '../../core/settings.ts';
import { lostLetterWarnings, plural } from '../../core/text.ts';
import type { Failure } from '../../programs/stored-bot.ts';
import { checkOutput, writeFileAtomically } from '../../system/files.ts';
import { drawSecret } from '../../system/secrets.ts';
import type { Reporter } from '../reporter.ts';
import type { Submission } from '../submissions/find.ts';
import { readClassFolder } from '../submissions/find.ts';
import { buildCandidate, buildSubmission } from './candidate.ts';
import { Examiner, unfinishedMarks } from './examiner.ts';
import type { Grade } from './gradescope.ts';
import { printResults } from './gradescope.ts';
import type { Mark } from './marks.ts';
import { unplayedMark } from './marks.ts';
import { printMarksCsv } from './marks-csv.ts';
import { OWNER_ONLY, withhold } from './privacy.ts';
import type { Rubric } from './rubric.ts';
import type { Overrides } from './tests.ts';
import { prepareTests } from './tests.ts';

export interface MarkingRequest {
  /** Under the rubric's rules version. */
  readonly game: Game;
  readonly rubric: Rubric;
  readonly settings: RunSettings;
  readonly overrides: Overrides;
  /** One BOT or zip, or a folder of submissions. */
  readonly who: { readonly bot: string } | { readonly folder: string; readonly feedback?: string };
  /** The file for Gradescope's results or the class's CSV. It is kept valid all the way. */
  readonly out?: string;
}

export interface Marking extends MarkingRequest {
  readonly examiner: Examiner;
  /** The real paths of files that no bot may see. */
  readonly withheld: readonly string[];
  readonly reporter: Reporter;
}

/** Marks by a rubric, and gives each submission's grade by its name. */
export async function runMarking(request: MarkingRequest, reporter: Reporter): Promise<Map<string, Grade>> {
  const { game, rubric, settings, who, out } = request;
  const secret = rubric.secret ?? drawSecret();
  const tests = prepareTests(game, rubric, secret, { ...request.overrides, settings });
  const maps = tests.flatMap(({ mapPaths }) => mapPaths);
  checkOutput('--out', out, [rubric.path, 'bot' in who ? who.bot : undefined, game.source?.file, ...maps]);
  const submissions =
    'bot' in who
      ? []
      : readClassFolder(who.folder, [], [rubric.path, out, who.feedback, game.source?.path], reporter);
  if ('folder' in who && submissions.length === 0)
    throw fileError(who.folder, 'it holds no source file, folder or zip');
  const withheld = withhold([rubric.path, out ?? [], maps].flat(), settings, reporter);
  for (const line of lostLetterWarnings(rubric.path, { ...rubric, path: '' })) reporter.say(line);
  if (rubric.secret === undefined) {
    reporter.say(
      `The rubric has no secret, so one was drawn. To get these marks again, add the line: secret: "${secret}"`,
    );
  }

  const executor = new ThreadExecutor(new Catalog([game]), settings.jobs);
  try {
    const examiner = await Examiner.prepare(game, tests, settings, executor);
    const marking = { ...request, examiner, withheld, reporter };
    return 'bot' in who
      ? new Map([[who.bot, await markOne(marking, who.bot)]])
      : await markClass(marking, submissions, who.feedback);
  } finally {
    await executor.close();
  }
}

async function markOne(marking: Marking, spec: string): Promise<Grade> {
  const { examiner, out, reporter } = marking;
  // Written from the start and after each test, so that a grader that is cut short leaves a valid file.
  const keep = (grade: Grade): Grade => {
    if (out !== undefined) write(marking, out, printResults(grade));
    return grade;
  };
  keep({ marks: unfinishedMarks(examiner.tests) });
  const { bot, failure } = await buildCandidate(marking, spec);
  if (failure) return keep(failed(examiner, failure));
  const examine = (advance: () => void): Promise<Mark[]> =>
    examiner.examine(bot, advance, (marks) => keep({ marks }));
  return keep({ marks: await reporter.during('games', gamesEach(examiner), examine) });
}

async function markClass(
  marking: Marking,
  submissions: readonly Submission[],
  feedback?: string,
): Promise<Map<string, Grade>> {
  const { examiner, out, reporter } = marking;
  const each = gamesEach(examiner);
  reporter.say(`${plural(submissions.length, 'submission')}: ${plural(submissions.length * each, 'game')}.`);
  const grades = new Map<string, Grade>();
  await reporter.during('games', submissions.length * each, async (advance) => {
    for (const submission of submissions) {
      const { name } = submission;
      const { bot, failure } = await buildSubmission(marking, submission);
      if (failure) reporter.say(`${name}: ${failure.reason}`);
      let unplayed = each;
      const onGame = (): void => {
        unplayed--;
        advance();
      };
      const grade = bot ? { marks: await examiner.examine(bot, onGame) } : failed(examiner, failure);
      grades.set(name, grade);
      advance(unplayed);
      if (feedback !== undefined)
        write(marking, join(feedback, `${name.replace('/', '.folder')}.json`), printResults(grade));
      if (out !== undefined) write(marking, out, printMarksCsv(grades));
    }
  });
  return grades;
}

function gamesEach({ tests }: Examiner): number {
  return tests.reduce((sum, { seeds, seats }) => sum + seeds.length * seats.length, 0);
}

function failed({ tests }: Examiner, failure: Failure): Grade {
  return {
    failure,
    marks: tests.map((test) => unplayedMark(test, `The submission could not be run: ${failure.reason}`)),
  };
}

function write({ settings }: Marking, path: string, text: string): void {
  writeFileAtomically(path, text, settings.user === undefined ? undefined : OWNER_ONLY);
}
