import { useLayoutEffect, useState } from 'preact/hooks';
import { z } from 'zod';
import { readStored, readStoredJson, writeStored } from '../shell/storage.ts';

const DRAFT_FORMAT = 1;

/** Loose, so that what a later version has added is written back unharmed. */
const draftSchema = z.looseObject({
  format: z.int(),
  code: z.string().optional(),
  seeds: z.string().optional(),
  seat: z.int().optional(),
  opponent: z.string().optional(),
  options: z.record(z.string(), z.string()).optional(),
});

/** One game's bot and how it was last run. What the user has not changed is absent. */
export type Draft = z.infer<typeof draftSchema>;

const keyOf = (game: string): string => `workbench.${game}`;

function readDraft(game: string): Draft {
  const text = readStored(keyOf(game));
  // A damaged one is shown as it is, since the code may still be in there.
  return readStoredJson(keyOf(game), draftSchema.parse) ?? { format: DRAFT_FORMAT, code: text ?? undefined };
}

/** A game's draft, stored at every change. It follows other tabs, so that a stale one never undoes their work. */
export function useDraft(game: string) {
  const [draft, setDraft] = useState(() => readDraft(game));
  const [isKept, setKept] = useState(true);
  useLayoutEffect(() => {
    const follow = ({ key }: StorageEvent): void => {
      if (key?.endsWith(keyOf(game))) setDraft(readDraft(game));
    };
    addEventListener('storage', follow);
    return () => removeEventListener('storage', follow);
  }, [game]);

  function change(changes: Partial<Draft>): void {
    const next = { ...draft, ...changes };
    setDraft(next);
    setKept(writeStored(keyOf(game), JSON.stringify(next)));
  }
  return { draft, change, isKept };
}

export function lastGame(): string | undefined {
  return readStoredJson('workbench', z.object({ game: z.string() }).parse)?.game;
}

export function keepLastGame(game: string): void {
  writeStored('workbench', JSON.stringify({ format: DRAFT_FORMAT, game }));
}
