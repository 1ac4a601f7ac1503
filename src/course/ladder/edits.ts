import { existsSync, statSync } from 'node:fs';
import { fileError, InputError } from '../../core/errors.ts';
import { shortened } from '../../core/text.ts';
import { readSourceFile } from '../../system/files.ts';
import { isGamePath } from '../../system/known-games.ts';
import { rubricWarnings } from '../marking/rubric-warnings.ts';
import { prepareTests, rulesOfRubric } from '../marking/tests.ts';
import type { Course } from './course.ts';
import { type CourseSettings, parseSettings, type ReadFile, SETTINGS_FILE } from './settings.ts';
import { lateWarning } from './warnings.ts';

/** The cause may lie in a file that is not watched, such as a rubric's map. */
const LOOKS_BEFORE_A_RETRY = 5;
const CHANGES_LENGTH = 500;

/** Puts the teacher's edits in force, unless they are wrong. */
export class Edits {
  /** What is wrong with the files as they are now. */
  fault: string | undefined;
  warnings: readonly string[] = [];
  private paths = [SETTINGS_FILE];
  private stamps = { taken: '', seen: '' };
  private looks = 0;

  constructor(
    private readonly course: Course,
    private readonly say: (line: string) => void,
  ) {}

  /** Call it about once a second. Files must stay the same between two looks, or an editor may be half way. */
  look(): void {
    const [stamp, { taken, seen }] = [this.stamp(), this.stamps];
    this.stamps.seen = stamp;
    const isRetry = this.fault !== undefined && ++this.looks % LOOKS_BEFORE_A_RETRY === 0;
    if (stamp === seen && (stamp !== taken || isRetry)) this.take();
  }

  take(): void {
    const stamp = this.stamp();
    try {
      this.takeOrThrow();
      if (this.fault !== undefined) this.say('The settings are right again.');
      this.fault = undefined;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const fault = `${error.message}. The last good settings stay in force.`;
      if (fault !== this.fault) this.say(fault);
      this.fault = fault;
    }
    this.stamps.taken = stamp;
  }

  takeOrThrow(): void {
    const { course } = this;
    const { store, latest } = course;
    const texts = new Map<string, string>();
    this.paths = [];
    const read: ReadFile = (path, maxBytes, kind) => {
      this.paths.push(path);
      const file = readSourceFile(course.pathOf(path), maxBytes, kind);
      texts.set(path, file.text);
      return file;
    };
    const isThisGame = (word: string): boolean =>
      latest.source ? isGamePath(word) : word.toLowerCase() === latest.id;
    const settings = parseSettings(course.folder, read, latest, isThisGame);
    const { kit } = settings;
    if (kit !== undefined && !(existsSync(kit) && statSync(kit).isDirectory()))
      throw fileError(course.pathOf(SETTINGS_FILE), `the kit ${kit} is no folder`);
    const warnings = [...settings.warnings, ...checkRubric(course, settings)];
    for (const line of warnings) if (!this.warnings.includes(line)) this.say(line);
    this.warnings = warnings;

    const stored = JSON.stringify(Object.fromEntries(texts));
    if (stored === store.get('settings')) return;
    const isFirst = store.get('edits') === 0;
    const changes = isFirst ? '' : changesBetween(JSON.parse(store.get('settings')), texts);
    store.change(() => {
      const now = Date.now();
      // A round that was due under the old schedule is still owed, and none is made up for the new one.
      if (isFirst || !(course.settings.schedule(store.get('scheduled_to'))! <= now))
        store.set('scheduled_to', now);
      store.set('settings', stored);
      store.set('edits', store.get('edits') + 1);
      if (!isFirst) store.remember(`The settings were edited${changes && `: ${changes}`}.`);
    });
    if (!isFirst)
      this.say(['The edited settings are in force.', lateWarning(course, false) ?? []].flat().join(' '));
  }

  private stamp(): string {
    const stampOf = (path: string): unknown => {
      try {
        const { ino, size, ctimeMs } = statSync(this.course.pathOf(path));
        return [ino, size, ctimeMs];
      } catch {
        // Reading it will name the cause.
        return null;
      }
    };
    return JSON.stringify(this.paths.map(stampOf));
  }
}

/** The lines of course.yaml that are new or gone, and the names of other files that differ. */
function changesBetween(before: Readonly<Record<string, string>>, now: ReadonlyMap<string, string>): string {
  const linesOf = (text = ''): string[] =>
    text
      .split('\n')
      .map((line) => line.trim())
      .filter((line) => /^[^#]/.test(line));
  const [was, is] = [linesOf(before[SETTINGS_FILE]), linesOf(now.get(SETTINGS_FILE))];
  const hasKey = (line: string): boolean => is.some((other) => other.split(':')[0] === line.split(':')[0]);
  const changes = [
    ...is.filter((line) => !was.includes(line)),
    ...was.filter((line) => !hasKey(line)).map((line) => `no more ${line}`),
    ...[...now].flatMap(([path, text]) => (path === SETTINGS_FILE || text === before[path] ? [] : path)),
  ];
  return shortened(changes.join('; '), CHANGES_LENGTH);
}

/** Gives warnings. */
function checkRubric({ latest }: Course, { rubric, setup, run }: CourseSettings): string[] {
  if (!rubric) return [];
  const tests = prepareTests(rulesOfRubric(rubric, latest), rubric, '');
  for (const { opponent } of tests) {
    if (opponent !== undefined && isGamePath(opponent) && !existsSync(opponent))
      throw fileError(rubric.path, `its opponent ${opponent} is not there`);
  }
  const usual = JSON.stringify(latest.schemas.options.safeParse({}).data);
  const unshared = {
    options: JSON.stringify(setup.options) !== usual && !rubric.options,
    map: setup.map !== undefined && !rubric.map,
    timeLimit: run.timeLimitMs !== undefined && rubric.timeLimit === undefined,
  };
  const warnings = Object.entries(unshared).flatMap(([key, isUnshared]) =>
    isUnshared
      ? `${SETTINGS_FILE} sets "${key}" and the rubric does not. Marks go by the rubric alone, so set it there too.`
      : [],
  );
  return [...rubricWarnings(rubric, tests), ...warnings];
}
