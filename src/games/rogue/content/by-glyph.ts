import type { Kind } from './kinds.ts';

export function byGlyph<Entry extends Kind>(kinds: readonly Entry[]): ReadonlyMap<string, Entry> {
  return new Map(kinds.map((kind) => [kind.glyph, kind]));
}
