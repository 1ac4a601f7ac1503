import type { ItemKind } from '../content/kinds.ts';
import type { Content, Depth, RuleSet } from '../content/rule-set.ts';
import type { Options } from '../schemas.ts';

/** The rule set that the options choose, with the kata's switches applied. */
export function rulesFor({ adventure, kata }: Content, options: Options): RuleSet {
  if (options.rules === 'adventure') return adventure;
  const { items, spawns } = kata;
  return {
    ...kata,
    items: options.inventory ? items : new Map([...items].map(([glyph, item]) => [glyph, usedAtOnce(item)])),
    monstersMove: kata.monstersMove && options.roam,
    spawns:
      spawns && options.spawn
        ? {
            ...spawns,
            monsters: { ...spawns.monsters, cap: Math.max(spawns.monsters.cap, options.monsters) },
            items: { ...spawns.items, cap: Math.max(spawns.items.cap, options.items) },
          }
        : undefined,
  };
}

function usedAtOnce({ use, ...item }: ItemKind): ItemKind {
  return use ? { ...item, onTouch: use.effects } : item;
}

/** Undefined on the kata's one board. */
export function depthOf({ levels }: RuleSet, depth: number): Depth | undefined {
  return levels.type === 'dungeon' ? levels.depths[depth - 1] : undefined;
}
