import { useEffect, useState } from 'preact/hooks';
import type { Projection } from '../../server/messages.ts';

type Snapshot = Projection['snapshot'];

/** Long enough for a class to look up and read it. */
const RESULT_MS = 8000;

/** The live game, except that a result stays for a while, and after that until the next game has a player. */
export function useShownGame(projection: Projection | undefined): Snapshot | undefined {
  const [held, setHeld] = useState<{ readonly snapshot: Snapshot; readonly isDue: boolean }>();
  const finished = projection?.finished;
  const isNew = finished !== undefined && finished.game !== held?.snapshot.game && (held?.isDue ?? true);
  if (isNew) setHeld({ snapshot: finished, isDue: false });
  useEffect(() => {
    const timer = held && setTimeout(() => setHeld({ ...held, isDue: true }), RESULT_MS);
    return () => clearTimeout(timer);
  }, [held?.snapshot]);
  if (isNew) return finished;
  const isIdle = projection?.snapshot.names.every((name) => name === null);
  return held && (!held.isDue || isIdle) ? held.snapshot : projection?.snapshot;
}
