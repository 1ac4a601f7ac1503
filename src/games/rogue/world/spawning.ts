import { Random } from '../../../core/random.ts';
import type { Spawning } from '../content/rule-set.ts';
import { addMonster, isFree, setItem, type World } from './world.ts';

export function spawn(world: World): void {
  const { rules, random, grid, hero } = world;
  if (!rules.spawns) return;
  const { monsters, items, clearance, mostHarmful } = rules.spawns;

  const roll = ({ chance, cap, glyphs }: Spawning, count: number, apart: number): [string, number] | null => {
    if (!random.chance(chance) || count >= cap) return null;
    const room: number[] = [];
    for (let cell = 0; cell < grid.size; cell++) {
      if (isFree(world, cell) && !world.items.has(cell) && grid.distance(cell, hero.cell) > apart)
        room.push(cell);
    }
    return room.length > 0 ? [random.pick([...glyphs]), random.pick(room)] : null;
  };

  const monster = roll(monsters, world.monsters.length, clearance);
  if (monster) addMonster(world, rules.monsters.get(monster[0])!, monster[1], new Random(random.uint32()));
  const item = roll(items, world.items.size, 0);
  if (!item) return;
  const kind = rules.items.get(item[0])!;
  const hazards = [...world.items.values()].filter(({ harmful }) => harmful).length;
  if (!kind.harmful || hazards < mostHarmful) setItem(world, item[1], kind);
}
