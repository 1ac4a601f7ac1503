import type { Refusal } from '../game.ts';
import { nestingOf } from '../json-text.ts';
import { formatBytes, KIB } from '../limits.ts';
import { printableJson } from '../text.ts';

const BYTES_A_SEAT = 16 * KIB * KIB;
/** About what a list or an object takes in memory, beyond its JSON. */
const CONTAINER_BYTES = 32;

const encoder = new TextEncoder();

type Answer = readonly object[] | Refusal;

/** Keeps a game's actions few enough for a thread's heap and a replay. No seat can use up its rival's room. */
export class RecordRoom {
  constructor(private readonly usedBytes: number[] = []) {}

  copy(): RecordRoom {
    return new RecordRoom([...this.usedBytes]);
  }

  /** Calls `play`, unless there is no room for the action. */
  admit(seat: number, action: object, play: () => Answer): Answer {
    const json = printableJson(JSON.stringify(action));
    const bytes = encoder.encode(json).length + CONTAINER_BYTES * nestingOf(json).count;
    const usedBytes = (this.usedBytes[seat] ?? 0) + bytes;
    if (usedBytes > BYTES_A_SEAT)
      return { refused: `the limit for one seat's actions in a game is ${formatBytes(BYTES_A_SEAT)}` };
    const answer = play();
    if (Array.isArray(answer)) this.usedBytes[seat] = usedBytes;
    return answer;
  }
}
