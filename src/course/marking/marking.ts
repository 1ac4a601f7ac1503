import { existsSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import pMap from 'p-map';
import { countingExecutor } from '../../arena/thread-executor.ts';
import { Catalog } from '../../core/catalog.ts';
import { fileError, quote } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { sha256Hex } from '../../core/hash.ts';
import type { RunSettings } from '../../core/settings.ts';
import { lostLetterWarnings, plural } from '../../core/text.ts';
import { failureOf } from '../../programs/blame.ts';
import { MANIFEST } from '../../programs/build/manifest.ts';
import { type PreparedBot, prepareBot } from '../../programs/prepare.ts';
import { type Built, buildStored } from '../../programs/stored-bot.ts';
import { isBuiltIn } from '../../referee/seat.ts';
import { checkOutput, writeFileAtomically } from '../../system/files.ts';
import { drawSecret } from '../../system/secrets.ts';
import { type Reporter, someNames } from '../reporter.ts';
import { readClassFolder, type Submission } from '../submissions/find.ts';
import { isZip, takeSnapshot } from '../submissions/read.ts';
import { type Examination, examine, unfinishedMarks } from './examiner.ts';
import { type Grade, printResults } from './gradescope.ts';
import { unplayedMark } from './marks.ts';
import { printMarksCsv } from './marks-csv.ts';
import { OWNER_ONLY, withhold } from './privacy.ts';
import type { Rubric } from './rubric.ts';
import { type Overrides, prepareTests } from './tests.ts';

const FILE_NAME_BYTES = 255;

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

interface Marking extends MarkingRequest, Examination {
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
  const ownFiles = [rubric.path, out, game.source?.path];
  const submissions =
    'bot' in who ? [] : readClassFolder(who.folder, [], [...ownFiles, who.feedback], reporter);
  if ('folder' in who && submissions.length === 0)
    throw fileError(who.folder, 'it holds no source file, folder or zip');
  const withheld = withhold([rubric.path, out ?? [], maps].flat(), settings, reporter);
  for (const line of lostLetterWarnings(rubric.path, { ...rubric, path: '' })) reporter.say(line);
  const drawn = `The rubric has no secret, so one was drawn. To get these marks again, add the line: secret: "${secret}"`;
  if (rubric.secret === undefined) reporter.say(drawn);

  // An opponent that does not build is the teacher's to mend, so that throws.
  const opponents = new Map<string, PreparedBot>();
  for (const spec of new Set(tests.flatMap(({ opponent }) => opponent ?? []))) {
    opponents.set(spec, await prepareBot(game, spec, settings));
  }
  const executor = countingExecutor(new Catalog([game]), settings.jobs);
  const marking = { ...request, tests, opponents, executor, withheld, reporter };
  const grades = 'bot' in who ? markOne(marking, who.bot) : markClass(marking, submissions, who.feedback);
  const marked = await grades.finally(() => executor.close());
  tellOpponentForfeits(marked, reporter);
  return marked;
}

function tellOpponentForfeits(grades: ReadonlyMap<string, Grade>, { say }: Reporter): void {
  const causesOf = ({ marks }: Grade): string[] => marks.flatMap((mark) => mark.opponentForfeits ?? []);
  const helped = [...grades].filter(([, grade]) => causesOf(grade).length > 0);
  const causes = helped.flatMap(([, grade]) => causesOf(grade));
  if (causes.length === 0) return;
  const names = someNames(helped.map(([name]) => name));
  say(
    `The opponent forfeited ${plural(causes.length, 'game')}, which may raise the marks of ${names}. The first cause: ${causes[0]}`,
  );
}

async function markOne(marking: Marking, spec: string): Promise<Map<string, Grade>> {
  const { game, tests, settings, out, reporter } = marking;
  // Written from the start and after each test, so that a grader that is cut short leaves a valid file.
  const keep = (grade: Grade): void => write(marking, out, printResults(grade));
  keep({ marks: unfinishedMarks(tests) });
  // A folder may hold the rubric too, so it is treated as a submission.
  const path = basename(spec).toLowerCase() === MANIFEST ? dirname(spec) : spec;
  const isSubmission =
    !isBuiltIn(game, spec) && existsSync(spec) && (isZip(path) || statSync(path).isDirectory());
  try {
    const built = await (isSubmission
      ? build(marking, { name: spec, path })
      : prepareBot(game, spec, settings).then((bot): Built => ({ bot }), failed(spec)));
    const grade = await reporter.during('games', gamesEach(marking), (advance) =>
      gradeOf(marking, built, advance, keep),
    );
    keep(grade);
    return new Map([[spec, grade]]);
  } catch (error) {
    // Gradescope would take the unfinished file for the student's mark. Without one it reports the grader's failure.
    if (out !== undefined) rmSync(out, { force: true });
    throw error;
  }
}

async function markClass(
  marking: Marking,
  submissions: readonly Submission[],
  feedback?: string,
): Promise<Map<string, Grade>> {
  const { out, reporter } = marking;
  const each = gamesEach(marking);
  reporter.say(`${plural(submissions.length, 'submission')}: ${plural(submissions.length * each, 'game')}.`);
  // All first, so that a missing toolchain stops the marking before it has begun.
  const builds = await reporter.during('builds', submissions.length, (advance) => {
    const concurrency = marking.executor.capacity;
    return pMap(submissions, (submission) => build(marking, submission).finally(advance), { concurrency });
  });
  const grades = new Map<string, Grade>();
  await reporter.during('games', submissions.length * each, async (advance) => {
    for (const [index, { name }] of submissions.entries()) {
      const built = builds[index]!;
      if (built.failure) reporter.say(`${name}: ${built.failure.reason}`);
      let unplayed = each;
      const grade = await gradeOf(marking, built, () => {
        unplayed--;
        advance();
      });
      grades.set(name, grade);
      advance(unplayed);
      write(marking, feedback && join(feedback, feedbackName(name)), printResults(grade));
      write(marking, out, printMarksCsv(grades));
    }
  });
  return grades;
}

/** A name that is too long for a file is cut, and told from others like it by its hash. */
function feedbackName(name: string): string {
  const whole = `${name.replace('/', '.folder')}.json`;
  if (Buffer.byteLength(whole) <= FILE_NAME_BYTES) return whole;
  return `${[...whole].slice(0, 50).join('')}-${sha256Hex(name).slice(0, 16)}.json`;
}

const failed =
  (name: string) =>
  (error: unknown): Built => ({ failure: failureOf(quote(name), error) });

/** From a copy that lacks the withheld files. */
function build({ game, settings, withheld, reporter }: Marking, submission: Submission): Promise<Built> {
  const snapshot = takeSnapshot(submission, withheld);
  return snapshot.then(
    (stored) => buildStored(game, stored, settings, reporter.say),
    failed(submission.name),
  );
}

async function gradeOf(
  exam: Examination,
  { bot, failure }: Built,
  onGame: () => void,
  onGrade?: (grade: Grade) => void,
): Promise<Grade> {
  if (bot) return { marks: await examine(exam, bot, onGame, (marks) => onGrade?.({ marks })) };
  const reason = `The submission could not be run: ${failure.reason}`;
  return { failure, marks: exam.tests.map((test) => unplayedMark(test, reason)) };
}

function gamesEach({ tests }: Examination): number {
  return tests.reduce((sum, { seeds, seats }) => sum + seeds.length * seats.length, 0);
}

function write({ settings }: Marking, path: string | undefined, text: string): void {
  if (path !== undefined)
    writeFileAtomically(path, text, settings.user === undefined ? undefined : OWNER_ONLY);
}
