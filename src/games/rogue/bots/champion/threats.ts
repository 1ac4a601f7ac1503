import { anyStatus, damageOf, type Monster, type World } from '../../world/world.ts';

export function isAimedAt({ monsters }: World, cell: number): boolean {
  return monsters.some(({ aim }) => aim?.includes(cell));
}

/** The most that the hero could lose there next turn. */
export function blowsAt(world: World, cell: number): number {
  let total = 0;
  for (const monster of world.monsters) total += blowOf(world, monster, cell);
  return total;
}

export function blowOf({ grid, rules }: World, monster: Monster, cell: number): number {
  const { kind, aim, state, statuses, cooldown } = monster;
  if (state !== 'hunting' || anyStatus(rules, statuses, 'holds')) return 0;
  if (aim) return aim.includes(cell) ? kind.special!.damage : 0;
  const distance = grid.distance(monster.cell, cell);
  // It will spend the turn on announcing its attack.
  if (distance === 1 && cooldown === 0 && kind.special?.from[0] === 1) return 0;
  if (distance <= (kind.speed ?? 1)) return damageOf(rules, monster);
  return kind.shoots && distance <= kind.shoots.range && grid.inLine(monster.cell, cell)
    ? kind.shoots.damage
    : 0;
}
