import type { Replay } from '../../referee/replay.ts';
import { href, navigate } from '../shell/router.ts';

let handedOver: Replay | undefined;

/** Goes to the replay viewer with this game. */
export function openReplay(replay: Replay): void {
  handedOver = replay;
  navigate(href(['replay', 'opened']));
}

export function openedReplay(): Replay | undefined {
  return handedOver;
}

/** A link to the viewer for a replay file on this same origin. `url` may be relative to the page. */
export function replayHref(url: string): string {
  return href(['replay'], { url });
}
