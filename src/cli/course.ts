import { join } from 'node:path';
import type { Command } from 'commander';
import { describeRedis } from '../arena/redis/connection.ts';
import { InputError } from '../core/errors.ts';
import { plural } from '../core/text.ts';
import { formatTime } from '../core/time-text.ts';
import { backUp, filesOutside } from '../course/ladder/backup.ts';
import { Course, checkDatabase, DATABASE } from '../course/ladder/course.ts';
import { Edits } from '../course/ladder/edits.ts';
import { printLinks, replaceLink, teacherLink, USUAL_PORT, usualBase } from '../course/ladder/enrolment.ts';
import { markNow, playRoundNow } from '../course/ladder/errand.ts';
import { checkColumn, fillGradebook } from '../course/ladder/gradebook.ts';
import { initCourse } from '../course/ladder/init.ts';
import { baseUrl, SETTINGS_FILE } from '../course/ladder/settings.ts';
import { standingsOf } from '../course/ladder/views/public.ts';
import { checkConfinement } from '../programs/confinement.ts';
import { serveCourse } from '../server/course/serve-course.ts';
import { checkOutput, writeFileAtomically } from '../system/files.ts';
import { loadGame } from '../system/known-games.ts';
import { notify, printLine } from '../system/notify.ts';
import { stderrReporter } from '../terminal/progress.ts';
import { karstCommand } from '../terminal/shell.ts';
import { whileStoppable } from '../terminal/signals.ts';
import { addFlags, always, type FlagValues, parsed, portFlag, shared, toggle, word } from './flags.ts';
import { printJson } from './report/json.ts';
import { printStandings } from './report/standings.ts';

const url = parsed('--url <base>', 'where students reach the site', baseUrl);
const redis = word('--redis <url>', 'have `karst worker` play the rounds and the checks');

const INIT = {
  game: always(word('--game <game>', "a game's id, or the path of your own")),
  roster: always(word('--roster <file>', 'a CSV with a name and an id for each student')),
  rubric: word('--rubric <file>', 'for the marks, and the tests that students see'),
  kit: word('--kit <dir>', 'your starter, which each hand-in is laid over'),
  url,
};
const LINKS = {
  url,
  teacher: toggle('--teacher', 'print your own link instead'),
  replace: toggle('--replace', 'with --teacher: draw a new one, and end the old'),
};
const SERVE = { port: portFlag(USUAL_PORT), ...shared('host'), redis, ...shared('jobs') };
const ROUND = {
  final: toggle('--final', 'play the final, with the bots as they stood at the deadline'),
  redis,
  ...shared('jobs', 'json'),
};
const MARKS = {
  gradebook: word('--gradebook <file>', 'write the roster again with the marks filled in'),
  column: word('--column <name>', "the gradebook's column for the marks"),
  ...shared('jobs'),
};

export function define(command: Command): void {
  const add = (name: string, summary: string, flags: Parameters<typeof addFlags>[1]): Command =>
    addFlags(command.command(name).description(summary).argument('<dir>', "the course's folder"), flags);
  add('init', "make a course, and print the teacher's link", INIT).action(init);
  add('links', "print each student's secret link, as CSV", LINKS).action(links);
  add('serve', 'run the site, and the rounds on their schedule', SERVE).action(serve);
  add('round', 'play a round now, and wait for it', ROUND).action(round);
  add('marks', 'mark the bots that count, and print the marks as CSV', MARKS).action(marks);
  add('backup', 'copy the course, also while the site is up', {})
    .argument('<to>', 'a new folder')
    .action(backup);
}

function openSound(folder: string): Promise<Course> {
  checkDatabase(folder);
  return Course.open(folder);
}

/** With the teacher's edits in force, unless they are wrong. */
async function open(folder: string): Promise<[Course, Edits]> {
  const course = await openSound(folder);
  const edits = new Edits(course, notify);
  edits.take();
  return [course, edits];
}

/** Code runs only in the sandbox, so there is no flag to do without. */
function checkMachine(flags: { readonly redis?: string }): void {
  if (flags.redis !== undefined) describeRedis(flags.redis);
  try {
    checkConfinement({ sandbox: true });
  } catch (error) {
    if (error instanceof Error) error.message += ". A course runs students' code only in the sandbox";
    throw error;
  }
}

async function init(folder: string, flags: FlagValues<typeof INIT>): Promise<void> {
  const course = await initCourse(folder, { ...flags, game: await loadGame(flags.game) }, notify);
  notify(`Set the address, the schedule and the deadline in ${join(folder, SETTINGS_FILE)}. Then:`);
  for (const name of ['links', 'serve']) notify(`  ${karstCommand('course', name, folder)}`);
  notify('This is your own link. Keep it secret:');
  printLine(teacherLink(course, usualBase(course)));
  course.store.close();
}

async function links(folder: string, flags: FlagValues<typeof LINKS>): Promise<void> {
  if (flags.replace && !flags.teacher)
    throw new InputError("--replace goes with --teacher; a student's link is replaced on the teacher's page");
  const [course] = await open(folder);
  const base = flags.url ?? usualBase(course);
  if (flags.replace) replaceLink(course);
  if (flags.teacher) printLine(teacherLink(course, base));
  else process.stdout.write(printLinks(course, base));
  if (!flags.teacher && (flags.url ?? course.settings.url) === undefined)
    notify(
      `These links lead to ${base}. If students reach the site elsewhere, set "url" in ${SETTINGS_FILE}.`,
    );
  course.store.close();
}

async function serve(folder: string, flags: FlagValues<typeof SERVE>): Promise<void> {
  const [course, edits] = await open(folder);
  checkMachine(flags);
  const site = await serveCourse(course, edits, flags, notify);
  printLine(`listening on ${site.url}`);
  for (const address of site.networkUrls) printLine(`on your network: ${address}`);
  printLine(`the standings: ${course.settings.url ?? site.url}#/course`);
  await whileStoppable(() => new Promise(() => {}), site.close);
}

async function round(folder: string, flags: FlagValues<typeof ROUND>): Promise<void> {
  const [course] = await open(folder);
  checkMachine(flags);
  const { closesAt = 0, settings, store } = course;
  if (flags.final && Date.now() <= closesAt) {
    const until = formatTime(closesAt, settings.timeZone);
    notify(`Hand-ins are open until ${until}, so the site will play another final then.`);
  }
  const number = await whileStoppable(
    () => playRoundNow(course, flags.final === true, flags, stderrReporter),
    async () =>
      notify(
        "\nThe round is kept. The site or the same command goes on with it, and the teacher's page can stop it.",
      ),
  );
  const summary = store.rounds.summaryOf(number);
  if (summary.standings.every(({ builtIn }) => builtIn)) notify('No student had a bot in this round.');
  if (flags.json) process.stdout.write(printJson(standingsOf(course, number), 2));
  else
    process.stdout.write(`Round ${number}\n\n${printStandings(course.catalog.findRules(summary), summary)}`);
  store.close();
}

async function marks(folder: string, flags: FlagValues<typeof MARKS>): Promise<void> {
  const { gradebook, column } = flags;
  if (column !== undefined && gradebook === undefined) throw new InputError('--column goes with --gradebook');
  const course = await openSound(folder);
  // Marks by an earlier rubric would pass for those that the teacher meant.
  new Edits(course, notify).takeOrThrow();
  const own = [course.pathOf(SETTINGS_FILE), course.pathOf(DATABASE), course.checksFile, course.marksFile];
  checkOutput('--gradebook', gradebook, [...own, course.settings.rubric?.path]);
  if (gradebook !== undefined) await checkColumn(course, column);
  checkMachine({});
  const { csv, notes } = await markNow(course, flags, stderrReporter);
  const filled = gradebook === undefined ? undefined : await fillGradebook(course, column);
  for (const line of [...notes, ...(filled?.notes ?? [])]) notify(line);
  if (Date.now() <= (course.closesAt ?? 0)) notify('Hand-ins are still open, so these marks may change.');
  process.stdout.write(csv);
  if (filled) writeFileAtomically(gradebook!, filled.csv);
  course.store.close();
}

async function backup(folder: string, target: string): Promise<void> {
  const course = await openSound(folder);
  backUp(course, target);
  const copy = await Course.open(target, course.catalog.sources);
  const handIns = copy.store.handIns.latestOfEach().reduce((sum, { version }) => sum + version, 0);
  const rounds = copy.store.rounds.all().filter(({ state }) => state === 'done').length;
  for (const path of filesOutside(course))
    notify(`${path} lies outside the course's folder, so copy it yourself.`);
  printLine(`Copied ${plural(handIns, 'hand-in')} and ${plural(rounds, 'round')} to ${target}.`);
  for (const { store } of [course, copy]) store.close();
}
