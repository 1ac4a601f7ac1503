import { z } from 'zod';
import { sha256Hex } from '../../core/hash.ts';
import type { Replay } from '../../referee/replay.ts';
import { href, navigate } from '../shell/router.ts';
import { readStored, readStoredJson, writeStored } from '../shell/storage.ts';

/** So many replays of a tab outlast a reload. They share its storage with other things. */
const STORED = 5;
const ID_LENGTH = 12;
const FORMAT = 1;

/** Oldest first. */
const indexSchema = z.object({ format: z.literal(FORMAT), ids: z.array(z.string()) });

/** By the id that is in the address, so that Back and Forward find the replay that they name. */
const opened = new Map<string, string>();

/** Goes to the replay viewer with this game, and starts the review of `reviewSeat` if there is one. */
export function openReplay(replay: Replay, reviewSeat?: number): void {
  const text = JSON.stringify(replay);
  const id = sha256Hex(text).slice(0, ID_LENGTH);
  opened.set(id, text);
  store(id, text);
  navigate(
    href(['replay', 'opened'], { id, ...(reviewSeat !== undefined && { review: String(reviewSeat) }) }),
  );
}

/** One too long to store is shown all the same, until the page is reloaded. */
function store(id: string, text: string): void {
  const earlier = readStoredJson('replays', indexSchema.parse, 'sessionStorage')?.ids ?? [];
  const ids = earlier.filter((other) => other !== id);
  const write = (key: string, value: string | null): boolean => writeStored(key, value, 'sessionStorage');
  while ((ids.length >= STORED || !write(`replay.${id}`, text)) && ids.length > 0)
    write(`replay.${ids.shift()}`, null);
  write('replays', JSON.stringify({ format: FORMAT, ids: [...ids, id] }));
}

/** A replay that was opened in this tab. The first release kept one, without an id. */
export function openedReplayText(id: string | null): string | null {
  return opened.get(id ?? '') ?? readStored(id === null ? 'replay' : `replay.${id}`, 'sessionStorage');
}

/** A link to the viewer for a replay file on this same origin. `url` may be relative to the page. */
export function replayHref(url: string): string {
  return href(['replay'], { url });
}
