import type { RefObject } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';

/** A ref for the screen, and a function that scrolls its board and decision into sight once they are drawn. */
export function useDecisionInSight(): [RefObject<HTMLDivElement | null>, () => void] {
  const screen = useRef<HTMLDivElement>(null);
  const [calls, setCalls] = useState(0);
  useEffect(() => {
    if (calls === 0) return;
    screen.current?.querySelector('.decision')?.scrollIntoView({ block: 'nearest' });
    screen.current?.querySelector('.stage')?.scrollIntoView({ block: 'start' });
  }, [calls]);
  return [screen, () => setCalls(calls + 1)];
}
