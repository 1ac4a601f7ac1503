import { Random } from '../../../core/random.ts';
import type { Special } from '../content/kinds.ts';
import { alert, harm, kill, strikeCells } from './harm.ts';
import { least } from './least.ts';
import { moveTo } from './motion.ts';
import { inflict } from './statuses.ts';
import { addMonster, creatureAt, inSight, isFree, isRock, type Monster, type World } from './world.ts';

/** The cells from beside `from` towards the hero and past him, as far as the first wall. */
function lineAtHero(world: World, from: number, length: number): number[] {
  const { grid, hero } = world;
  const direction = grid.heading(from, hero.cell);
  const cells: number[] = [];
  for (let cell = grid.step(from, direction); cells.length < length; cell = grid.step(cell, direction)) {
    if (isRock(world, cell) && cell !== hero.cell) break;
    cells.push(cell);
  }
  return cells;
}

/** Whether the hero is the first that something sent along a row or column would meet. */
export function hasClearShot(world: World, from: number, range: number): boolean {
  const { grid, hero, terrain } = world;
  if (!grid.inLine(from, hero.cell)) return false;
  const first = lineAtHero(world, from, range).find(
    (cell) => creatureAt(world, cell) || terrain[cell]!.opaque,
  );
  return first === hero.cell;
}

/** Announces the monster's special attack, if it has one that is ready and would hit. */
export function takeAim(world: World, monster: Monster): boolean {
  const { special } = monster.kind;
  const { grid, hero } = world;
  if (!special || monster.cooldown > 0 || !inSight(world, monster.cell)) return false;
  const distance = grid.distance(monster.cell, hero.cell);
  if (distance < special.from[0] || distance > special.from[1]) return false;
  if (special.shape === 'ring') monster.aim = grid.square(monster.cell, special.length);
  else if (hasClearShot(world, monster.cell, distance))
    monster.aim = lineAtHero(world, monster.cell, special.length);
  else return false;
  world.witness?.did('aim', monster);
  return true;
}

export function unleash(world: World, monster: Monster, special: Special, cells: readonly number[]): void {
  monster.aim = null;
  monster.cooldown = special.cooldown;
  if (special.fatal) {
    kill(world, monster, { how: special.how, by: monster });
    return;
  }
  const hasHit = strikeCells(world, monster, special, special.rushes ? rush(world, monster, cells) : cells);
  if (!hasHit && special.onMiss) inflict(world, monster, special.onMiss);
}

/** Runs along the cells, and gives the one in which it met someone. */
function rush(world: World, monster: Monster, cells: readonly number[]): number[] {
  for (const cell of cells) {
    if (monster.hp === 0) break;
    if (creatureAt(world, cell)) return [cell];
    if (isRock(world, cell)) break;
    moveTo(world, monster, cell);
  }
  return [];
}

export function shoot(world: World, monster: Monster): boolean {
  const { shoots } = monster.kind;
  const { hero } = world;
  if (!shoots || !inSight(world, monster.cell) || !hasClearShot(world, monster.cell, shoots.range))
    return false;
  world.witness?.area('arrow', monster.cell, [hero.cell]);
  harm(world, hero, shoots.damage, { how: 'arrow', by: monster });
  return true;
}

export function summon(world: World, master: Monster): boolean {
  const { summons } = master.kind;
  const { grid, hero, rules } = world;
  if (!summons || master.cooldown > 0 || !inSight(world, master.cell)) return false;
  if (world.monsters.filter((other) => other.master === master.serial).length >= summons.most) return false;
  const room = grid.neighbours(master.cell).filter((cell) => isFree(world, cell));
  const cell = least(room, (next) => grid.distance(next, hero.cell));
  if (cell === undefined) return false;
  world.witness?.did('summon', master);
  const minion = addMonster(
    world,
    rules.monsters.get(summons.glyph)!,
    cell,
    new Random(master.random.uint32()),
  );
  minion.master = master.serial;
  master.cooldown = summons.cooldown;
  alert(minion);
  return true;
}
