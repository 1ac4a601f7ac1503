import { dirname } from 'node:path';
import { countingExecutor } from '../../arena/thread-executor.ts';
import { Catalog } from '../../core/catalog.ts';
import { plural } from '../../core/text.ts';
import { type PreparedBot, prepareBot } from '../../programs/prepare.ts';
import { checkOutput } from '../../system/files.ts';
import { drawSecret } from '../../system/secrets.ts';
import { checkClearOfWork } from '../class/outputs.ts';
import { type Reporter, someNames } from '../reporter.ts';
import { withSideFiles } from '../tournament/side-files.ts';
import { type Grade, possiblePoints, totalPoints } from './gradescope.ts';
import { markClass } from './mark-class.ts';
import { markNothing, markOne } from './mark-one.ts';
import type { MarkingWriter } from './marking-writer.ts';
import { withPars } from './pars.ts';
import { withhold } from './privacy.ts';
import type { ClassToMark, Marking, MarkingRequest } from './request.ts';
import { rubricWarnings } from './rubric-warnings.ts';
import { Slots } from './slots.ts';
import { type MarkingTest, prepareTests } from './tests.ts';

/** Marks by a rubric, and gives each submission's grade by its name. */
export async function runMarking(request: MarkingRequest, reporter: Reporter): Promise<Map<string, Grade>> {
  const { game, rubric, settings, db, deadline } = request;
  const testsBy = (secret: string): MarkingTest[] =>
    prepareTests(game, rubric, secret, { ...request.overrides, settings }).filter(
      ({ visibility }) => !request.isVisibleOnly || visibility === 'visible',
    );
  const fresh = rubric.secret ?? drawSecret();
  // First, so that a wrong rubric or flag leaves no file behind.
  const checked = testsBy(fresh);
  const files = checkFiles(request, checked, reporter);
  for (const line of rubricWarnings(rubric, checked)) reporter.say(line);
  // SQLite is heavy, and most markings do without.
  const file =
    db === undefined ? undefined : (await import('./marking-writer.ts')).MarkingWriter.hold(db, game);
  const executor = countingExecutor(new Catalog([game]), settings.jobs);
  try {
    const secret = rubric.secret ?? file?.keepSecret(fresh) ?? fresh;
    const drawn = `The rubric has no secret, so one was drawn. To get these marks again, add the line: secret: "${secret}"`;
    if (rubric.secret === undefined) reporter.say(drawn);
    const tests = secret === fresh ? checked : testsBy(secret);
    // One game more than there is room for, so that no thread idles while a result is stored.
    const slots = new Slots(executor.capacity + 1);
    const grades = await mark({
      ...request,
      ...files,
      tests,
      opponents: new Map(),
      executor,
      slots,
      file,
      reporter,
    });
    if (!deadline.hasPassed) keepPoints(file, grades);
    tellOpponentForfeits(grades, reporter);
    return grades;
  } finally {
    deadline.end();
    file?.close();
    if (!deadline.hasPassed) await executor.close();
  }
}

function checkFiles(
  { game, rubric, settings, who, kit, out, db }: MarkingRequest,
  tests: readonly MarkingTest[],
  reporter: Reporter,
): Pick<Marking, 'ownFiles' | 'withheld'> {
  const { folder, roster, gradebook, feedback }: Partial<ClassToMark> = 'folder' in who ? who : {};
  const maps = tests.flatMap(({ mapPaths }) => mapPaths);
  const opponents = tests.map(({ opponent }) => opponent);
  const inputs = [rubric.path, roster, game.source?.file, ...maps];
  const bots = ['bot' in who ? who.bot : folder, ...opponents];
  checkOutput('--db', db, [...inputs, ...bots]);
  checkOutput('--out', out, [...inputs, ...bots, db]);
  checkOutput('--gradebook', gradebook, [...inputs, ...bots, db, out]);
  const outputs = { '--db': db, '--out': out, '--gradebook': gradebook, '--feedback': feedback };
  // A source file is played with the files beside it.
  checkClearOfWork(outputs, ['bot' in who ? dirname(who.bot) : folder, kit]);
  const stored = db === undefined ? [] : withSideFiles(db);
  const secrets = [rubric.path, out, roster, gradebook, ...maps, ...stored].filter(
    (path) => path !== undefined,
  );
  return {
    ownFiles: [...secrets, game.source?.path, feedback, kit],
    withheld: withhold(secrets, settings, reporter),
  };
}

async function mark(begun: Marking): Promise<Map<string, Grade>> {
  const { who, deadline } = begun;
  const marking = await deadline.within(prepare(begun));
  if (!('bot' in who)) return markClass(marking!, who);
  const grade = marking
    ? await markOne(marking, who.bot)
    : markNothing(begun, 'the tests were being prepared');
  return new Map([[who.bot, grade]]);
}

/** Builds the opponents, and works out par. */
async function prepare(marking: Marking): Promise<Marking> {
  const { game, settings, executor, file, reporter } = marking;
  // An opponent that does not build is the teacher's to mend, so that throws.
  const opponents = new Map<string | undefined, PreparedBot>();
  for (const spec of new Set(marking.tests.flatMap(({ opponent }) => opponent ?? []))) {
    opponents.set(spec, await prepareBot(game, spec, settings));
  }
  file?.setTests(marking.tests, opponents);
  const tests: MarkingTest[] = [];
  for (const test of marking.tests) tests.push(await withPars(test, executor, reporter, file?.parsOf(test)));
  file?.keepPars(tests);
  return { ...marking, tests, opponents };
}

function keepPoints(file: MarkingWriter | undefined, grades: ReadonlyMap<string, Grade>): void {
  file?.keepPoints(
    [...grades].map(([entrant, grade]) => ({
      entrant,
      score: totalPoints(grade),
      maxScore: possiblePoints(grade),
    })),
  );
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
