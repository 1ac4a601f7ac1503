import { chmodSync, existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { Catalog } from '../../core/catalog.ts';
import { fileError } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { isBuiltIn } from '../../referee/seat.ts';
import { onFile } from '../../system/file-errors.ts';
import { liesIn, makeFolder, readSourceFile, writeFileAtomically } from '../../system/files.ts';
import { readRosterBytes } from '../class/roster.ts';
import { parseRubric, RUBRIC_BYTES } from '../marking/rubric.ts';
import { prepareTests, rulesOfRubric } from '../marking/tests.ts';
import { readKit } from '../submissions/read-kit.ts';
import { Course, checkPlace, DATABASE } from './course.ts';
import { Edits } from './edits.ts';
import { takeRoster } from './roster-sync.ts';
import { SETTINGS_FILE } from './settings.ts';
import { printSettings } from './settings-template.ts';
import { Store } from './store/store.ts';

const RUBRIC_COPY = 'rubric.yaml';
const KIT_COPY = 'starter';

interface NewCourse {
  readonly game: Game;
  readonly roster: string;
  readonly rubric?: string;
  readonly kit?: string;
  readonly url?: string;
}

/** Makes the whole course or, after any fault, leaves the folder as it was. */
export async function initCourse(
  folder: string,
  asked: NewCourse,
  say: (line: string) => void,
): Promise<Course> {
  const { game, roster, url } = asked;
  const before = existsSync(folder) ? onFile(folder, (path) => readdirSync(path)) : undefined;
  if (before?.some((name) => name === DATABASE || name === SETTINGS_FILE))
    throw fileError(folder, 'it holds a course already');
  checkPlace(folder);
  const rosterBytes = readRosterBytes(roster);
  const lines: string[] = [];
  makeFolder(dirname(resolve(folder)));
  if (!before) onFile(folder, (path) => mkdirSync(path, 0o700), 'cannot make the folder: ');
  let store: Store | undefined;
  try {
    const rubric = asked.rubric && placeRubric(folder, game, asked.rubric, lines);
    const kit = asked.kit && (await placeKit(folder, asked.kit, lines));
    const word = game.source ? pathFrom(folder, game.source.path, './') : game.id;
    const zone = Intl.DateTimeFormat().resolvedOptions().timeZone ?? '';
    const timeZone = zone.includes('/') && zone !== 'Etc/Unknown' ? zone : 'UTC';
    writeFileAtomically(
      join(folder, SETTINGS_FILE),
      printSettings(game, { word, url, timeZone, rubric, kit }),
    );
    store = Store.create(join(folder, DATABASE), game.id);
    const course = new Course(resolve(folder), store, new Catalog([game]));
    new Edits(course, (line) => lines.push(line)).takeOrThrow();
    for (const line of [...(await takeRoster(course, roster, rosterBytes)), ...lines]) say(line);
    return course;
  } catch (error) {
    store?.close();
    const made = before ? readdirSync(folder).filter((name) => !before.includes(name)) : [''];
    for (const name of made) rmSync(join(folder, name), { recursive: true, force: true });
    throw error;
  }
}

/** Relative for what lies in the folder, so that the folder can move. */
function pathFrom(folder: string, path: string, prefix = ''): string {
  return liesIn(folder, path) ? prefix + relative(folder, path).replaceAll(sep, '/') : resolve(path);
}

/** A rubric that names maps or an opponent stays beside them. */
function placeRubric(folder: string, game: Game, path: string, lines: string[]): string {
  const file = readSourceFile(path, RUBRIC_BYTES, 'a rubric');
  const rubric = parseRubric(file);
  const tests = prepareTests(rulesOfRubric(rubric, game), rubric, '');
  const namesFiles = tests.some(
    ({ mapPaths, opponent }) => mapPaths.length > 0 || (opponent && !isBuiltIn(game, opponent)),
  );
  if (liesIn(folder, path)) return pathFrom(folder, path);
  if (namesFiles || existsSync(join(folder, RUBRIC_COPY))) {
    lines.push(`The course reads the rubric where it is, at ${resolve(path)}.`);
    return resolve(path);
  }
  writeFileAtomically(join(folder, RUBRIC_COPY), file.text, 0o600);
  lines.push(
    `The course has its own copy of the rubric, ${join(folder, RUBRIC_COPY)}. Edit that from now on.`,
  );
  return RUBRIC_COPY;
}

async function placeKit(folder: string, path: string, lines: string[]): Promise<string> {
  const files = (await readKit(path))!;
  if (liesIn(folder, path) || existsSync(join(folder, KIT_COPY))) return pathFrom(folder, path);
  for (const file of files) {
    const copy = join(folder, KIT_COPY, file.name);
    writeFileAtomically(copy, await file.read());
    if (file.kind === 'program') chmodSync(copy, 0o755);
  }
  lines.push(`The course has its own copy of your starter, ${join(folder, KIT_COPY)}.`);
  return KIT_COPY;
}
