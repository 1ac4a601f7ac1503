import { DIRECTIONS, manhattan } from '../../../../core/grid.ts';
import { Random } from '../../../../core/random.ts';
import { HEALING } from '../../content/items.ts';
import type { RuleSet } from '../../content/kinds.ts';
import { least } from '../../engine/grid.ts';
import { copyOf, Imagination } from '../../engine/imagination.ts';
import { isBlocked, playTurn } from '../../engine/turn.ts';
import { damageOf, type Monster, type World } from '../../engine/world.ts';
import type { Action, View } from '../../schemas.ts';
import { isSafeGround, routeTo } from '../../travel.ts';
import { type Choice, type Mind, stepTo, WAIT } from './choice.ts';
import { DRINK } from './reflex.ts';

const FORESIGHT = 9;
/** Imagined turns for one decision. */
const EFFORT = 600;
const MOST_FOES = 12;

/** The champion of the kata: it heads for the nearest prize, by a move after which it can stay alive. */
export class DragonSlayer implements Mind {
  private readonly imagination: Imagination;
  private effort = 0;

  constructor(rules: RuleSet) {
    this.imagination = new Imagination(rules);
  }

  choose(view: View): Choice {
    const wish = wishFor(this.imagination.worldOf(view));
    const near = view.monsters
      .filter((monster) => manhattan(monster, view.hero) <= FORESIGHT)
      .sort((a, b) => manhattan(a, view.hero) - manhattan(b, view.hero));
    const world = this.imagination.worldOf(view, near.slice(0, MOST_FOES));
    this.effort = EFFORT;
    for (let turns = near.length > 0 ? FORESIGHT : 0; turns > 0; turns -= 4) {
      const action = [wish.action, ...optionsIn(world)].find((tried) => this.survives(world, tried, turns));
      if (action)
        return action === wish.action ? wish : { world, action, why: 'the direct way would be your death' };
      this.effort = EFFORT;
    }
    return wish;
  }

  private survives(before: World, action: Action, turns: number): boolean {
    if (this.effort-- <= 0) return false;
    const world = copyOf(before, new Random(turns));
    playTurn(world, action);
    if (world.exit) return false;
    const isChased = world.monsters.some(({ state }) => state === 'hunting');
    return turns === 1 || !isChased || optionsIn(world).some((next) => this.survives(world, next, turns - 1));
  }
}

/** Those that lead away from the chasers come first. */
function optionsIn(world: World): Action[] {
  const { grid, hero, monsters } = world;
  const room = (cell: number): number =>
    Math.min(
      grid.size,
      ...monsters.map((other) => (other.kind.senses ? grid.distance(other.cell, cell) : grid.size)),
    );
  const moves = DIRECTIONS.filter((dir) => !isBlocked(world, dir))
    .sort((a, b) => room(grid.step(hero.cell, b)) - room(grid.step(hero.cell, a)))
    .map((dir): Action => ({ type: 'move', dir }));
  return [...moves, WAIT, ...(hero.inventory[HEALING] ? [DRINK] : [])];
}

/** The HP that killing a monster should cost. */
function toll({ hero, rules }: World, { hp, kind }: Monster): number {
  const blow = damageOf(rules, hero);
  if (blow === 0) return hp;
  let total = 0;
  for (let left = hp - blow; left > 0 && rules.monstersMove; left -= blow) total += left;
  return kind.senses ? total : Math.min(total, 1);
}

function wishFor(world: World): Choice {
  const { hero, grid, monsters, occupants, items } = world;
  const isCheap = (monster: Monster): boolean =>
    toll(world, monster) < hero.hp && toll(world, monster) < monster.xp;
  const needsHealth = monsters.some(
    (monster) => toll(world, monster) >= hero.hp && toll(world, monster) < hero.maxHp,
  );
  if (hero.inventory[HEALING] && hero.hp < hero.maxHp && (needsHealth || hero.hp <= 2)) {
    return { world, action: DRINK, why: 'you need the HP for the next fight' };
  }
  const feared = monsters.filter((monster) => monster.kind.senses && !isCheap(monster));
  const isPrey = (cell: number): boolean => occupants.has(cell) && isCheap(occupants.get(cell)!);
  const isOpen = (cell: number): boolean => isSafeGround(world, cell) || isPrey(cell);
  const isClear = (cell: number): boolean =>
    isOpen(cell) && feared.every((foe) => grid.distance(foe.cell, cell) > 2);
  const isPrize = (cell: number): boolean => isPrey(cell) || items.has(cell);
  const isUpgrade = (cell: number): boolean =>
    (items.get(cell)?.weapon?.damage ?? 0) > Math.max(1, damageOf(world.rules, hero));
  const route =
    routeTo(world, isUpgrade, isClear) ?? routeTo(world, isPrize, isClear) ?? routeTo(world, isPrize, isOpen);
  if (!route) {
    const away = least(
      [hero.cell, ...grid.neighbours(hero.cell).filter(isOpen)],
      (cell) => -Math.min(FORESIGHT, ...feared.map((foe) => grid.distance(foe.cell, cell))),
    )!;
    return {
      world,
      action: away === hero.cell ? WAIT : stepTo(world, away),
      why: 'nothing is worth having yet',
    };
  }
  const goal = route.at(-1)!;
  const prey = occupants.get(goal);
  // Stepping up to a dragon would give it the first bite.
  if (prey?.state === 'hunting' && route.length === 2)
    return { world, action: WAIT, why: `let the ${prey.kind.name} come, and strike first` };
  const why = prey ? `you can kill the ${prey.kind.name}` : `fetch the ${items.get(goal)!.name}`;
  return { world, action: stepTo(world, route[0]!), why };
}
