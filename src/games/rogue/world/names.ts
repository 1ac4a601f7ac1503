// Names that a game's results and its screens share.
import type { Content } from '../content/rule-set.ts';
import type { Cause } from './world.ts';

export function withArticle(name: string): string {
  return `${/^[aeiou]/.test(name) ? 'an' : 'a'} ${name}`;
}

/** Follows "killed by". */
export function causeOfDeath({ how, by }: Cause): string {
  if (!by) return 'poison';
  if (!by.kind) return `a stray ${how} flask`;
  const killer = withArticle(by.kind.name);
  return how === 'blow' ? killer : `${killer}'s ${how}`;
}

/** The names of what the adventure is about. */
export function questOf({ adventure: { levels, monsters, items } }: Content): {
  guard: string;
  treasure: string;
} {
  return { guard: monsters.get(levels.guard)!.name, treasure: items.get(levels.treasure)!.name };
}
