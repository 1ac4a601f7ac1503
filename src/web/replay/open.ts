import type { Replay } from '../../referee/replay.ts';
import { href, navigate } from '../shell/router.ts';
import { readStored, writeStored } from '../shell/storage.ts';

const KEY = 'replay';

let opened: string | undefined;

/** Goes to the replay viewer with this game, and starts the review of `reviewSeat` if there is one. */
export function openReplay(replay: Replay, reviewSeat?: number): void {
  opened = JSON.stringify(replay);
  // One too long to store is shown all the same, until the page is reloaded.
  if (!writeStored(KEY, opened, 'sessionStorage')) writeStored(KEY, null, 'sessionStorage');
  navigate(href(['replay', 'opened'], reviewSeat === undefined ? {} : { review: String(reviewSeat) }));
}

/** The replay last opened in this tab. */
export function openedReplayText(): string | null {
  return opened ?? readStored(KEY, 'sessionStorage');
}

/** A link to the viewer for a replay file on this same origin. `url` may be relative to the page. */
export function replayHref(url: string): string {
  return href(['replay'], { url });
}
