import { sourceFile } from '../core/text.ts';
import { parseReplay, type Replay } from '../referee/replay.ts';
import { verifyReplay } from '../referee/restore.ts';

/**
 * Plays a replay, or a replay file's text, again. Null if that gives what it records, or else how the two
 * differ. Throws an InputError for what is no replay.
 */
export function checkReplay(replay: Replay | string): string | null {
  const text = typeof replay === 'string' ? replay : JSON.stringify(replay);
  return verifyReplay(parseReplay(sourceFile('the replay', text)));
}
