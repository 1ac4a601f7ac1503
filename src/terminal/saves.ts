import { copyFileSync, existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { dirname, extname, join, resolve } from 'node:path';
import { Catalog } from '../core/catalog.ts';
import { fileError, InputError, messageOf } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import { LIMITS } from '../core/limits.ts';
import { lostLetterWarnings, printable } from '../core/text.ts';
import { parseReplay, printReplay, type Replay } from '../referee/replay.ts';
import { Timeline } from '../referee/timeline.ts';
import { readSourceFile, writeFileAtomically } from '../system/files.ts';
import { notify } from '../system/notify.ts';
import { dataPath } from '../system/paths.ts';
import { gameArgument, karstCommand, replayCommand } from './shell.ts';

export function readReplay(path: string): Replay {
  const replay = parseReplay(readSourceFile(path, LIMITS.replayBytes, 'a replay'));
  for (const line of lostLetterWarnings(path, replay.seats)) notify(line);
  return replay;
}

/** A replay of any game in the catalog, which must hold. */
export function readSoundReplay(path: string, catalog: Catalog): Timeline {
  const timeline = Timeline.open(readReplay(path), catalog, path);
  const fault = timeline.verify();
  if (fault) throw fileError(path, `this replay does not hold: ${fault}`);
  return timeline;
}

/** A replay that must be of this game, and must hold. `what` is the word for it in an error. */
export function readGameOf(path: string, game: Game, what: string): Timeline {
  const replay = readReplay(path);
  if (replay.game !== game.id) throw fileError(path, `this is a game of ${replay.game}, not of ${game.id}`);
  const timeline = Timeline.open(replay, new Catalog([game]), path);
  const fault = timeline.verify();
  if (fault) throw fileError(path, `this ${what} is damaged: ${fault}`);
  return timeline;
}

export function readSave(path: string, game: Game): Timeline {
  const timeline = readGameOf(path, game, 'save');
  if (timeline.replay.outcome)
    throw fileError(path, `this game is over; watch it with: ${replayCommand(game, path)}`);
  return timeline;
}

export function latestSave(gameId: string): string {
  const folder = dataPath('saves');
  const latest = (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.startsWith(`${gameId}-`) && name.endsWith('.json'))
    .map((name) => join(folder, name))
    .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs)
    .find((path) => !isOfLongerId(path, gameId));
  if (!latest) throw new InputError(`there is no saved game of ${gameId} in ${folder}`);
  return latest;
}

/** The saves of a game called `hunt-2` are named like those of `hunt`. A damaged one counts, so that it is reported. */
function isOfLongerId(path: string, gameId: string): boolean {
  try {
    return parseReplay(readSourceFile(path, LIMITS.replayBytes, 'a replay')).game.startsWith(`${gameId}-`);
  } catch {
    return false;
  }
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

/** Where the game in play is kept. Writing there never costs an unfinished game, or a file that is no replay. */
export class SaveSlot {
  private path: string | undefined;
  private holdsAnotherSave = false;

  /** Without a chosen path a game goes back where it was resumed from, or else to the data folder. */
  constructor(
    private readonly game: Game,
    chosen: string | undefined,
    resumed: string | undefined,
  ) {
    this.path = chosen ?? resumed;
    const isResumed = chosen !== undefined && resumed !== undefined && resolve(chosen) === resolve(resumed);
    if (chosen === undefined || isResumed || !existsSync(chosen) || statSync(chosen).size === 0) return;
    try {
      this.holdsAnotherSave = readReplay(chosen).outcome === null;
    } catch (error) {
      throw new InputError(`--save will not write over a file that is no replay: ${messageOf(error)}`);
    }
  }

  /** Writes the game, and gives a few lines on where it is and how to open it. */
  keep(replay: Replay): string[] {
    const notes: string[] = [];
    let path: string;
    try {
      path = this.write(replay, notes);
    } catch (error) {
      // The game matters more than the place.
      notes.push(messageOf(error));
      path = newPathFor(replay);
      writeFileAtomically(path, printReplay(replay));
    }
    this.path = replay.outcome ? undefined : path;
    const resume = karstCommand(
      'play',
      gameArgument(this.game),
      '--resume',
      ...(isInSaves(path) ? [] : [path]),
    );
    notes.push(replay.outcome ? `Watch it again: ${replayCommand(this.game, path)}` : `Saved in ${path}`);
    return [...notes, ...(replay.outcome ? [] : [`Go on with: ${resume}`])].map(printable);
  }

  private write(replay: Replay, notes: string[]): string {
    const earlier = this.path;
    // The saves folder holds only games that can go on.
    const movesOut = earlier !== undefined && replay.outcome !== null && isInSaves(earlier);
    const path = earlier === undefined || movesOut ? newPathFor(replay) : earlier;
    if (this.holdsAnotherSave) {
      const backup = freePath(`${path}.bak`);
      copyFileSync(path, backup);
      notes.push(`The unfinished game that was in ${path} is now in ${backup}`);
      this.holdsAnotherSave = false;
    }
    writeFileAtomically(path, printReplay(replay));
    if (movesOut) rmSync(earlier, { force: true });
    return path;
  }
}

function isInSaves(path: string): boolean {
  return dirname(resolve(path)) === resolve(dataPath('saves'));
}
