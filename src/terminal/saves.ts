import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Catalog } from '../core/catalog.ts';
import { fileError, InputError } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import { LIMITS } from '../core/limits.ts';
import { lostLetterWarnings } from '../core/text.ts';
import { parseReplay, type Replay } from '../referee/replay.ts';
import { Timeline } from '../referee/timeline.ts';
import { readSourceFile } from '../system/files.ts';
import { notify } from '../system/notify.ts';
import { dataPath } from '../system/paths.ts';
import { replayCommand } from './shell.ts';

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

export function saveOfSeed(gameId: string, seed: bigint): string | undefined {
  const path = dataPath('saves', `${gameId}-${seed}.json`);
  return existsSync(path) ? path : undefined;
}

/** The saves of a game called `hunt-2` are named like those of `hunt`. A damaged one counts, so that it is reported. */
function isOfLongerId(path: string, gameId: string): boolean {
  try {
    return parseReplay(readSourceFile(path, LIMITS.replayBytes, 'a replay')).game.startsWith(`${gameId}-`);
  } catch {
    return false;
  }
}
