import { useLayoutEffect } from 'preact/hooks';
import { useRedraw } from '../shell/hooks.ts';

const SOON_MS = 200;

// Drafts, runs and Python outlast the page that shows them, so they only say that something has changed.
let redraw: (() => void) | undefined;
let isAwaited = false;

/** Draws the page again. */
export function changed(): void {
  redraw?.();
}

/** The same for a stream of news: a few times a second. */
export function changedSoon(): void {
  if (isAwaited) return;
  isAwaited = true;
  setTimeout(() => {
    isAwaited = false;
    changed();
  }, SOON_MS);
}

export function useChanges(): void {
  const own = useRedraw();
  useLayoutEffect(() => {
    redraw = own;
    return () => {
      if (redraw === own) redraw = undefined;
    };
  }, []);
}
