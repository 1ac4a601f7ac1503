import { useEffect, useRef } from 'preact/hooks';
import type { Projection } from '../../server/messages.ts';
import { useRedraw } from '../shell/hooks.ts';

type Snapshot = Projection['snapshot'];

/** Long enough for a class to look up and read a result. The shorter time is for when others wait. */
const RESULT_MS = { alone: 8000, inLine: 4000 };
/** Beyond these, quick games are seen only in the table, or the screen would fall ever further behind. */
const MOST_WAITING = 4;

interface Showing {
  held?: Snapshot;
  since: number;
  waiting: Snapshot[];
  /** The number of the latest game that has been given its place. */
  latest?: number;
}

/** The live game, except that each result stays for a while, and the last until the next game has a player. */
export function useShownGame(projection: Projection | undefined): Snapshot | undefined {
  const showing = useRef<Showing>({ since: -Infinity, waiting: [] }).current;
  const redraw = useRedraw();
  const finished = projection?.finished;
  // A result from before the page was opened has had its time.
  if (projection && showing.latest === undefined)
    Object.assign(showing, { held: finished, latest: finished?.game ?? 0 });
  if (finished && finished.game !== showing.latest) {
    showing.latest = finished.game;
    showing.waiting = [...showing.waiting, finished].slice(-MOST_WAITING);
  }
  const leftMs = (): number =>
    showing.since + RESULT_MS[showing.waiting.length > 0 ? 'inLine' : 'alone'] - performance.now();
  if (showing.waiting.length > 0 && leftMs() <= 0)
    Object.assign(showing, { held: showing.waiting.shift(), since: performance.now() });
  const left = leftMs();
  useEffect(() => {
    const timer = left > 0 ? setTimeout(redraw, Math.ceil(leftMs())) : undefined;
    return () => clearTimeout(timer);
  });
  const isIdle = projection?.snapshot.names.every((name) => name === null);
  return ((left > 0 || isIdle) && showing.held) || projection?.snapshot;
}
