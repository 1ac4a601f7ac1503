import { copyFileSync, existsSync, rmSync, statSync } from 'node:fs';
import { dirname, extname, resolve } from 'node:path';
import { InputError, messageOf } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import { printable } from '../core/text.ts';
import { continues, printReplay, type Replay } from '../referee/replay.ts';
import type { Session } from '../referee/session.ts';
import { writeFileAtomically } from '../system/files.ts';
import { dataPath } from '../system/paths.ts';
import { readReplay } from './saves.ts';
import { gameArgument, karstCommand, replayCommand } from './shell.ts';

/** Saving as the game goes takes at most one part in this many of the time, however long the game or slow the disk. */
const SAVING_SHARE = 10;

/** Where the game in play is kept. Writing there never costs an unfinished game, or a file that is no replay. */
export class SaveSlot {
  private path: string | undefined;
  /** The file as this window last read or wrote it. */
  private stamp: string | undefined;
  private holdsAnotherSave = false;
  /** Whether the latest save of the game may be another window's. */
  private hasRival = false;
  private notes: string[] = [];
  private timer: NodeJS.Timeout | undefined;
  private restUntil = 0;

  /** Without a chosen path a game goes back where it was resumed from, or else to the data folder. */
  constructor(
    private readonly game: Game,
    chosen: string | undefined,
    resumed: string | undefined,
  ) {
    this.path = chosen ?? resumed;
    this.stamp = this.path && stampOf(this.path);
    const isResumed = chosen !== undefined && resumed !== undefined && resolve(chosen) === resolve(resumed);
    if (chosen === undefined || isResumed || !existsSync(chosen) || statSync(chosen).size === 0) return;
    try {
      this.holdsAnotherSave = readReplay(chosen).outcome === null;
    } catch (error) {
      throw new InputError(`--save will not write over a file that is no replay: ${messageOf(error)}`);
    }
  }

  /** Saves the game as it goes, so that not even a killed process loses it. `warn` is for what the player should know. */
  follow(session: Session, warn: (text: string) => void): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    session.onChange(() => {
      this.timer ??= setTimeout(
        () => this.saveInPassing(session, warn),
        Math.max(0, this.restUntil - performance.now()),
      );
    });
  }

  /** Writes the game, and gives a few lines on where it is and how to open it. */
  keep(replay: Replay): string[] {
    clearTimeout(this.timer);
    this.timer = undefined;
    const path = this.save(replay);
    const where = replay.outcome
      ? [`Watch it again: ${replayCommand(this.game, path)}`]
      : [`Saved in ${path}`, `Go on with: ${this.resumeCommand(path)}`];
    return [...this.notes.splice(0), ...where].map(printable);
  }

  private saveInPassing(session: Session, warn: (text: string) => void): void {
    this.timer = undefined;
    if (session.match.outcome) return;
    const [began, known] = [performance.now(), this.notes.length];
    try {
      this.save(session.record());
      if (this.notes.length > known) warn(this.notes[known]!);
    } catch (error) {
      this.notes.length = known;
      warn(`The game is not being saved: ${messageOf(error)}`);
    }
    this.restUntil = began + (performance.now() - began) * SAVING_SHARE;
  }

  private save(replay: Replay): string {
    let path: string;
    try {
      path = this.write(replay);
    } catch (error) {
      // The game matters more than the place.
      this.notes.push(messageOf(error));
      path = newPathFor(replay);
      this.writeTo(path, replay);
    }
    this.path = replay.outcome ? undefined : path;
    return path;
  }

  private write(replay: Replay): string {
    const earlier = this.path;
    const stamp = earlier && stampOf(earlier);
    if (earlier !== undefined && stamp !== undefined && stamp !== this.stamp) {
      const theirs = readReplay(earlier);
      if (!continues(replay, theirs)) return this.keepBoth(earlier, replay, theirs);
    }
    // The saves folder holds only games that can go on.
    const movesOut = earlier !== undefined && replay.outcome !== null && isInSaves(earlier);
    const path = earlier === undefined || movesOut ? newPathFor(replay) : earlier;
    if (this.holdsAnotherSave) {
      const backup = freePath(`${path}.bak`);
      copyFileSync(path, backup);
      this.notes.push(`The unfinished game that was in ${path} is now in ${backup}`);
      this.holdsAnotherSave = false;
    }
    this.writeTo(path, replay);
    if (movesOut) rmSync(earlier, { force: true });
    return path;
  }

  /** Another window has written to the file since. */
  private keepBoth(taken: string, replay: Replay, theirs: Replay): string {
    if (!theirs.outcome && continues(theirs, replay)) return taken;
    const path = isInSaves(taken) ? newPathFor(replay) : freePath(taken);
    this.writeTo(path, replay);
    this.hasRival = true;
    this.holdsAnotherSave = false;
    this.notes.push('Another window has played on in the same save, so this game is kept apart.');
    if (!theirs.outcome) this.notes.push(`The other one goes on with: ${this.resumeCommand(taken)}`);
    return path;
  }

  private writeTo(path: string, replay: Replay): void {
    writeFileAtomically(path, printReplay(replay));
    this.stamp = stampOf(path);
  }

  private resumeCommand(path: string): string {
    const named = isInSaves(path) && !this.hasRival ? [] : [path];
    return karstCommand('play', gameArgument(this.game), '--resume', ...named);
  }
}

/** Differs after any save. Undefined where there is no file. */
function stampOf(path: string): string | undefined {
  if (!existsSync(path)) return undefined;
  const { ino, size, mtimeNs } = statSync(path, { bigint: true });
  return [ino, size, mtimeNs].join();
}

function freePath(path: string): string {
  const extension = extname(path);
  const stem = path.slice(0, path.length - extension.length);
  let free = path;
  for (let copy = 2; existsSync(free); copy++) free = `${stem}-${copy}${extension}`;
  return free;
}

function newPathFor({ game, seed, outcome }: Replay): string {
  return freePath(dataPath(outcome ? 'replays' : 'saves', `${game}-${seed}.json`));
}

function isInSaves(path: string): boolean {
  return dirname(resolve(path)) === resolve(dataPath('saves'));
}
