import type { Replay } from '../../referee/replay.ts';
import { href, navigate } from '../shell/router.ts';

const KEY = 'karst.replay';

let opened: string | undefined;

/** Goes to the replay viewer with this game. */
export function openReplay(replay: Replay): void {
  opened = JSON.stringify(replay);
  try {
    sessionStorage.removeItem(KEY);
    sessionStorage.setItem(KEY, opened);
  } catch {
    // Too long to store: it is shown all the same, until the page is reloaded.
  }
  navigate(href(['replay', 'opened']));
}

/** The replay last opened in this tab. */
export function openedReplayText(): string | null {
  try {
    return opened ?? sessionStorage.getItem(KEY);
  } catch {
    return null;
  }
}

/** A link to the viewer for a replay file on this same origin. `url` may be relative to the page. */
export function replayHref(url: string): string {
  return href(['replay'], { url });
}
