import { lstatSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import { canonicalJson, parseReplay, printReplay, type Replay } from '../../referee/replay.ts';
import { errorCode, onFile } from '../../system/file-errors.ts';
import { isTaken, readSourceFile, writeFile, writeFileAtomically } from '../../system/files.ts';

const LABEL_LENGTH = 40;

/**
 * The folder of `--replays`. GAME-SEED.json is always the latest game, as scripts expect, and a different one that
 * had its name is kept as GAME-SEED.BOT.json.
 */
export class ReplayFolder {
  private hasMoved = false;

  constructor(
    private readonly folder: string,
    private readonly say: (line: string) => void,
  ) {}

  write(replay: Replay, suffix: string): void {
    const stem = join(this.folder, `${replay.game}-${replay.seed}${suffix}`);
    const path = `${stem}.json`;
    // Only a file that is not there is written to, so that two runs at once lose nothing either.
    while (!writeNew(path, printReplay(replay))) {
      if (!isTaken(path)) continue;
      if (lstatSync(path).isDirectory()) throw new InputError(`${path}: cannot write: it is a folder`);
      const earlier = readReplay(path);
      if (isSame(earlier, replay)) return;
      // The same game with its logs added takes nothing away.
      if (isSame(earlier, { ...replay, logs: undefined })) writeFileAtomically(path, printReplay(replay));
      else this.moveAside(path, `${stem}.${playersOf(earlier)}`, earlier);
    }
  }

  private moveAside(path: string, stem: string, earlier: Replay | undefined): void {
    let place = `${stem}.json`;
    for (let count = 2; isTaken(place) && !(earlier && isSame(readReplay(place), earlier)); count++)
      place = `${stem}-${count}.json`;
    onFile(path, () => renameSync(path, place), 'cannot move it out of the way: ');
    if (!this.hasMoved)
      this.say(
        `${path} was not this game, and is kept as ${place}. So is any other replay that is in the way.`,
      );
    this.hasMoved = true;
  }
}

function writeNew(path: string, text: string): boolean {
  try {
    writeFile(path, text, { flag: 'wx' });
    return true;
  } catch (error) {
    if (errorCode((error as Error).cause) === 'EEXIST') return false;
    throw error;
  }
}

/** With any keys that someone has added. Undefined for a file that is no replay. */
function readReplay(path: string): Replay | undefined {
  try {
    const file = readSourceFile(path, LIMITS.replayBytes, 'a replay');
    return { ...parseReplay(file), ...JSON.parse(file.text) };
  } catch (error) {
    if (error instanceof InputError || error instanceof SyntaxError) return undefined;
    throw error;
  }
}

function isSame(earlier: Replay | undefined, replay: Replay): boolean {
  return earlier !== undefined && canonicalJson(earlier) === canonicalJson(replay);
}

/** Its players, in letters that any system takes in a file's name. */
function playersOf(replay: Replay | undefined): string {
  const words = replay?.seats.join(' vs ').match(/[\p{L}\d_]+/gu) ?? ['earlier'];
  return [...words.join('-')].slice(0, LABEL_LENGTH).join('');
}
