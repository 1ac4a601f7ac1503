import { sourceFile } from '../core/text.ts';
import { BUILT_IN_GAMES } from '../games/index.ts';
import type { Replay } from '../referee/replay.ts';
import { Timeline } from '../referee/timeline.ts';

/**
 * Plays a replay, or a replay file's text, again. Null if that gives what it records, or else how the two
 * differ. Throws an InputError for what is no replay.
 */
export function checkReplay(replay: Replay | string): string | null {
  const text = typeof replay === 'string' ? replay : JSON.stringify(replay);
  return Timeline.read(sourceFile('the replay', text), BUILT_IN_GAMES).verify();
}
