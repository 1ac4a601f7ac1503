import { readFileSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, relative } from 'node:path';
import { MachineError } from '../../core/errors.ts';
import { describeFileError } from '../../system/file-errors.ts';
import { BOT_LIMITS } from '../bot-files.ts';
import { attempt } from '../file-lookups.ts';
import type { PreparedBot } from '../prepare.ts';
import type { Launch } from '../process/launch.ts';
import { dataReadBy } from './data-files.ts';
import { type KeptFile, mirror } from './mirror.ts';
import { sourceFilesOf } from './source-files.ts';

interface WatchedFile extends KeptFile {
  stamp: string;
}

interface Copy {
  readonly launch: Launch;
  /** The files that had changed, each with its place in the copy and its stamp there. */
  readonly changes: readonly Readonly<{ path: string; place: string; stamp: string }>[];
  isConfirmed: boolean;
}

/** By the launch itself, which stays the same object when a bot gets another name or params. */
const versions = new WeakMap<Launch, KeptVersion>();

/** The code of a bot that runs in its own folder, as it was at the start. It is held in memory until it is edited. */
export class KeptVersion {
  private files: WatchedFile[] = [];
  private readonly home: string;
  private copy: Copy | undefined;
  /** The stamp of each data file, until it changes. */
  private readonly data: Map<string, string>;

  private constructor(
    private readonly launch: Launch,
    paths: readonly string[],
  ) {
    this.home = realpathSync(launch.cwd);
    let room = BOT_LIMITS.bytes;
    for (const named of paths) {
      attempt(() => {
        const path = realpathSync(named);
        const { mode, size } = statSync(path);
        if (size > room || this.files.some((file) => file.path === path)) return;
        room -= size;
        this.files.push({ path, mode, stamp: stampOf(path), content: readFileSync(path) });
      });
    }
    this.data = new Map(dataReadBy(this.files, this.home).map((path) => [path, stampOf(path)]));
  }

  /** `words` are the bot's command as its author gave it. */
  static keep(launch: Launch, words: readonly string[], isOwnFolder: boolean): void {
    versions.set(launch, new KeptVersion(launch, sourceFilesOf(launch.cwd, words, isOwnFolder)));
  }

  static of(bot: PreparedBot): KeptVersion | undefined {
    return bot.kind === 'process' ? versions.get(bot.launch) : undefined;
  }

  /** The bot itself or, from its first edit on, one that starts from a copy of the kept version. */
  unedited(bot: PreparedBot): PreparedBot {
    this.copy ??= this.copyIfEdited();
    if (!this.copy || bot.kind === 'built-in') return bot;
    const { launch } = this.copy;
    return { ...bot, launch, id: `${bot.id} ${launch.cwd}`, replaces: bot.id };
  }

  /** The first games in the copy show whose the edit was: a file that changes there too is one that the bot writes. */
  afterPlay(bot: PreparedBot, say: (line: string) => void): void {
    const { copy } = this;
    for (const [path, stamp] of this.data) {
      if (stampOf(path) === stamp) continue;
      this.data.delete(path);
      say(
        `${relative('.', path)} changed during the run, so the results of ${bot.name} may mix two versions.`,
      );
    }
    if (!copy || copy.isConfirmed || bot.kind === 'built-in' || bot.launch !== copy.launch) return;
    const edit = copy.changes.find(({ place, stamp }) => stampOf(place) === stamp);
    copy.isConfirmed = edit !== undefined;
    if (edit) {
      const rest = `${bot.name} plays on as it was at the start, in a copy: ${copy.launch.cwd}`;
      say(`${relative('.', edit.path)} was edited during the run, so ${rest}`);
      return;
    }
    this.files = this.files.filter((file) => !copy.changes.some(({ path }) => path === file.path));
    this.copy = undefined;
  }

  private copyIfEdited(): Copy | undefined {
    const edited = this.files.filter(hasChanged);
    if (edited.length === 0) return undefined;
    const placeOf = this.mirror(edited[0]!);
    const moved = (word: string): string => {
      const real = isAbsolute(word) ? (attempt(() => realpathSync(word)) ?? word) : undefined;
      return real === undefined || placeOf(real) === real ? word : placeOf(real);
    };
    const { command, paths } = this.launch;
    return {
      launch: {
        ...this.launch,
        cwd: placeOf(this.home),
        command: command.map(moved),
        paths: paths?.map(moved),
      },
      changes: edited.map(({ path }) => ({ path, place: placeOf(path), stamp: stampOf(placeOf(path)) })),
      isConfirmed: false,
    };
  }

  private mirror(edited: KeptFile): (path: string) => string {
    try {
      return mirror(this.home, this.files);
    } catch (error) {
      const cause = `no copy of the bot as it was can be made: ${describeFileError(error)}`;
      throw new MachineError(`${relative('.', edited.path)} was edited during the run, and ${cause}`);
    }
  }
}

/** A file that was only saved again has not. */
function hasChanged(file: WatchedFile): boolean {
  const stamp = stampOf(file.path);
  if (stamp === file.stamp) return false;
  if (!attempt(() => readFileSync(file.path))?.equals(file.content)) return true;
  file.stamp = stamp;
  return false;
}

function stampOf(path: string): string {
  const stats = attempt(() => statSync(path));
  return stats ? `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : '';
}
