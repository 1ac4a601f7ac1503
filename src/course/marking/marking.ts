import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { countingExecutor } from '../../arena/thread-executor.ts';
import { Catalog } from '../../core/catalog.ts';
import { fileError, quote } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { sha256Hex } from '../../core/hash.ts';
import type { RunSettings } from '../../core/settings.ts';
import { lostLetterWarnings, plural } from '../../core/text.ts';
import { failureOf } from '../../programs/blame.ts';
import { type PreparedBot, prepareBot } from '../../programs/prepare.ts';
import { type Built, buildStored } from '../../programs/stored-bot.ts';
import { forExcel } from '../../system/csv.ts';
import { checkOutput, writeFileAtomically } from '../../system/files.ts';
import { drawSecret } from '../../system/secrets.ts';
import { takeClass, takeSubmission } from '../class/class.ts';
import { commonFailure } from '../class/common-failure.ts';
import { openGradebook } from '../class/gradebook.ts';
import { type Reporter, someNames } from '../reporter.ts';
import { buildEntrants } from '../tournament/entrants.ts';
import { causeOfFailure, causeOfForfeits } from './causes.ts';
import { type Examination, examine, unfinishedMarks } from './examiner.ts';
import { type Grade, possiblePoints, printResults, totalPoints } from './gradescope.ts';
import { unplayedMark } from './marks.ts';
import { printMarksCsv } from './marks-csv.ts';
import { submissionPath } from './one-bot.ts';
import { OWNER_ONLY, withhold } from './privacy.ts';
import type { Rubric } from './rubric.ts';
import { type Overrides, prepareTests } from './tests.ts';

const FILE_NAME_BYTES = 255;

export interface ClassToMark {
  readonly folder: string;
  readonly feedback?: string;
  readonly roster?: string;
  readonly gradebook?: string;
  readonly column?: string;
}

export interface MarkingRequest {
  /** Under the rubric's rules version. */
  readonly game: Game;
  readonly rubric: Rubric;
  readonly settings: RunSettings;
  readonly overrides: Overrides;
  /** One BOT or zip, or a folder of submissions. */
  readonly who: { readonly bot: string } | ClassToMark;
  /** The folder of the teacher's starter. */
  readonly kit?: string;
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
  const { roster, gradebook } = 'bot' in who ? ({} as Partial<ClassToMark>) : who;
  const inputs = [rubric.path, 'bot' in who ? who.bot : who.folder, roster, game.source?.file, ...maps];
  checkOutput('--out', out, inputs);
  checkOutput('--gradebook', gradebook, [...inputs, out]);
  const withheld = withhold(
    [rubric.path, out ?? [], roster ?? [], gradebook ?? [], maps].flat(),
    settings,
    reporter,
  );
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
  const grades = 'bot' in who ? markOne(marking, who.bot) : markClass(marking, who);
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
  try {
    const path = submissionPath(game, spec, marking.kit, [marking.rubric.path, out]);
    const built = await (path !== undefined
      ? build(marking, spec, path)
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

async function markClass(marking: Marking, who: ClassToMark): Promise<Map<string, Grade>> {
  const { game, rubric, tests, settings, kit, out, withheld, reporter } = marking;
  const { folder, feedback, roster, column } = who;
  const ownFiles = [rubric.path, out, game.source?.path, feedback, roster, who.gradebook, kit];
  const group = await takeClass(game, { path: folder, roster, kit, ownFiles, withheld }, reporter);
  const { entrants } = group;
  if (entrants.every(({ isMissing }) => isMissing))
    throw fileError(folder, 'it holds no source file, folder or zip');
  const possible = possiblePoints({ marks: unfinishedMarks(tests) });
  const gradebook =
    who.gradebook === undefined
      ? undefined
      : openGradebook(group, { path: who.gradebook, column }, possible, reporter);
  const each = gamesEach(marking);
  const handedIn = entrants.filter(({ isMissing }) => !isMissing);
  reporter.say(`${plural(handedIn.length, 'submission')}: ${plural(handedIn.length * each, 'game')}.`);
  const warnOf = (causes: readonly (string | undefined)[]): void => {
    const warning = commonFailure(causes.filter((_, index) => !entrants[index]!.isMissing));
    if (warning !== undefined) reporter.say(warning);
  };
  // All first, so that a missing toolchain stops the marking before it has begun.
  const builds = await buildEntrants(game, entrants, settings, reporter);
  warnOf(builds.map(({ failure }) => failure && causeOfFailure(failure)));
  const grades = new Map<string, Grade>();
  await reporter.during('games', entrants.length * each, async (advance) => {
    for (const [index, { name, ids, isLate, isMissing }] of entrants.entries()) {
      const built = builds[index] as Built;
      if (built.failure && !isMissing) reporter.say(`${name}: ${built.failure.reason}`);
      let unplayed = each;
      const grade = await gradeOf(marking, built, () => {
        unplayed--;
        advance();
      });
      grades.set(name, { ...grade, ids, isLate });
      advance(unplayed);
      write(marking, feedback && join(feedback, feedbackName(name)), printResults(grade));
      write(marking, out, forExcel(printMarksCsv(grades)));
    }
  });
  warnOf([...grades.values()].map(causeOfForfeits));
  const points = new Map([...grades].map(([name, grade]) => [name, totalPoints(grade)]));
  if (gradebook) write(marking, who.gradebook, forExcel(gradebook(points)));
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
function build(
  { game, settings, kit, withheld, reporter }: Marking,
  name: string,
  path: string,
): Promise<Built> {
  const snapshot = takeSubmission(game, { path, kit, withheld }, reporter);
  return snapshot.then(
    (stored) => buildStored(game, { ...stored, name }, settings, reporter.say),
    failed(name),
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
