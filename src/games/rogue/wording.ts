import type { Cause } from './engine/world.ts';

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
