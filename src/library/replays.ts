import { InputError } from '../core/errors.ts';
import { sourceFile } from '../core/text.ts';
import { BUILT_IN_GAMES } from '../games/index.ts';
import type { Replay } from '../referee/replay.ts';
import { type Review, reviewGame } from '../referee/review/review.ts';
import { findPlayer } from '../referee/seat.ts';
import { Timeline } from '../referee/timeline.ts';

function timelineOf(replay: Replay | string): Timeline {
  const text = typeof replay === 'string' ? replay : JSON.stringify(replay);
  return Timeline.read(sourceFile('the replay', text), BUILT_IN_GAMES);
}

/**
 * Plays a replay, or a replay file's text, again. Null if that gives what it records, or else how the two
 * differ. Throws an InputError for what is no replay.
 */
export function checkReplay(replay: Replay | string): string | null {
  return timelineOf(replay).verify();
}

/** What `karst review --json` prints. Throws an InputError for a replay that does not hold, or a wrong seat. */
export function reviewReplay(replay: Replay | string, seat: number | string = 0): Review {
  const timeline = timelineOf(replay);
  const fault = timeline.verify();
  if (fault) throw new InputError(`this replay does not hold: ${fault}`);
  return reviewGame(timeline.recording, findPlayer(timeline.game, timeline.replay.seats, String(seat)));
}
