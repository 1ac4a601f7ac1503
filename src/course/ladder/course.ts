import { existsSync, realpathSync, statSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import type { Catalog } from '../../core/catalog.ts';
import { fileError, InputError } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import type { GameSource } from '../../core/own-game/definition.ts';
import { SYSTEM_FOLDERS } from '../../programs/build/toolchains/installation.ts';
import { readSourceFile } from '../../system/files.ts';
import { catalogWith, isGamePath, loadGames } from '../../system/known-games.ts';
import { checkSoundness } from '../tournament/soundness.ts';
import type { Sqlite } from '../tournament/sqlite.ts';
import { type CourseSettings, gameWordIn, parseSettings, SETTINGS_FILE } from './settings.ts';
import type { Cutoff } from './store/hand-ins.ts';
import { checkSchema } from './store/schema.ts';
import { Store } from './store/store.ts';
import type { Enrolled } from './store/students.ts';

export const DATABASE = 'course.db';

/** A course's folder: its database, the settings in force, and the files that hold its games. */
export class Course {
  readonly latest: Game;
  private inForce: { readonly edits: number; readonly settings: CourseSettings } | undefined;

  constructor(
    readonly folder: string,
    readonly store: Store,
    readonly catalog: Catalog,
  ) {
    this.latest = catalog.find(
      store.get('game'),
      `; ${SETTINGS_FILE} must give the path of a game of your own`,
    );
  }

  /** A game of one's own comes from `sources` or else from the path in course.yaml, and never from the database. */
  static async open(folder: string, sources?: readonly GameSource[]): Promise<Course> {
    const path = resolve(folder, DATABASE);
    if (!existsSync(path) || !statSync(path).isFile())
      throw fileError(folder, `this is no course: it has no ${DATABASE}; karst course init makes one`);
    checkPlace(folder);
    const store = Store.open(path);
    const catalog = sources ? await catalogWith(sources) : await catalogFor(folder, store.get('game'));
    return new Course(resolve(folder), store, catalog);
  }

  /** The last good ones, also where another program has just taken an edit. */
  get settings(): CourseSettings {
    const edits = this.store.get('edits');
    if (this.inForce?.edits !== edits) {
      const texts: Record<string, string> = JSON.parse(this.store.get('settings'));
      const read = (path: string) => ({ name: this.pathOf(path), text: texts[path]! });
      this.inForce = { edits, settings: parseSettings(this.folder, read, this.latest, () => true) };
    }
    return this.inForce.settings;
  }

  pathOf(path: string): string {
    return resolve(this.folder, path);
  }

  /** A tournament's file. */
  roundFile(number: number): string {
    return this.pathOf(`rounds/${number}.db`);
  }

  /** Both are markings' files. */
  get checksFile(): string {
    return this.pathOf('checks.db');
  }

  get marksFile(): string {
    return this.pathOf('marks.db');
  }

  cutoff(time = Number.MAX_SAFE_INTEGER): Cutoff {
    return { time, deadline: this.settings.deadline };
  }

  deadlineOf({ extension }: Enrolled): number | undefined {
    const { deadline } = this.settings;
    return deadline === undefined ? undefined : Math.max(deadline, extension ?? 0);
  }

  /** When the last student's time is up. */
  get closesAt(): number | undefined {
    const { deadline } = this.settings;
    return deadline === undefined ? undefined : Math.max(deadline, this.store.students.lastExtension());
  }
}

/** Apart from `Course.open`, as it reads every hand-in, and each process of background work opens the course. */
export function checkDatabase(folder: string): void {
  const isOurs = (sqlite: Sqlite): boolean => {
    checkSchema(sqlite);
    return true;
  };
  checkSoundness(resolve(folder, DATABASE), { isOurs, advice: 'keep this folder, and go on from a backup' });
}

async function catalogFor(folder: string, id: string): Promise<Catalog> {
  const builtIn = await loadGames([]);
  if (builtIn.games.some((game) => game.id === id)) return builtIn;
  const word = gameWordIn((path, maxBytes, kind) => readSourceFile(join(folder, path), maxBytes, kind));
  return loadGames(isGamePath(word) ? [resolve(folder, word)] : []);
}

export function checkPlace(folder: string): void {
  const real = existsSync(folder) ? realpathSync(folder) : resolve(folder);
  const shown = SYSTEM_FOLDERS.find((system) => (real + sep).startsWith(system + sep));
  if (shown)
    throw new InputError(`${folder}: bots can read ${shown}, so keep the course elsewhere, as in /srv`);
}
