import { manhattan } from '../../../../core/grid.ts';
import type { RuleSet } from '../../content/rule-set.ts';
import type { MonsterView, View } from '../../schemas.ts';
import { HEALING } from '../../world/glyphs.ts';
import { least } from '../../world/least.ts';
import { nearestFirst } from '../../world/sightings.ts';
import { isSafeGround, routeTo } from '../../world/travel.ts';
import { damageOf, type Monster, type World } from '../../world/world.ts';
import { WorldBuilder } from '../../world/world-builder.ts';
import { type Decision, type Strategy, stepTo, WAIT } from './decision.ts';
import { FORESIGHT, safeAction, wayPast } from './evasion.ts';
import { DRINK } from './reflex.ts';

const MOST_FOES = 12;

/** What the rule set's chasers, which are its dragons, mean for the hero. */
interface Dragons {
  /** Steps at which none will give chase, even after a step of its own. */
  readonly unnoticed: number;
  /** The most HP that one costs a hero with the best weapon. */
  readonly toll: number;
}

/** `item` is the cell of the item that it is after. */
type Wish = Decision & { readonly item?: number };

/** The champion of the kata: it heads for the nearest prize, by a move after which it can stay alive. */
export class DragonSlayer implements Strategy {
  private readonly worlds: WorldBuilder;
  private readonly dragons: Dragons;

  constructor(rules: RuleSet) {
    this.worlds = new WorldBuilder(rules);
    this.dragons = dragonsOf(rules);
  }

  choose(view: View): Decision {
    return this.chooseIn(
      this.worlds.worldOf(view),
      this.worlds.worldOf(view, foesWithin(view, 2 * FORESIGHT)),
    );
  }

  /** `world` is the whole less the monsters that are too far off to be a danger. */
  chooseIn(whole: World, world = whole): Decision {
    const wish = wishFor(whole, this.dragons);
    const isHounded = world.monsters.some(
      (monster) => monster.state === 'hunting' && !isCheap(world, monster, this.dragons),
    );
    const planned = isHounded && wish.item !== undefined ? wayPast(world, wish.item) : undefined;
    if (planned) return { world, action: planned, why: `slip past the dragon and ${wish.why}` };
    const action = safeAction(world, wish.action);
    return action === wish.action ? wish : { world, action, why: 'the direct way could be your death' };
  }
}

/** The monsters that are worth playing a fight out with. */
export function foesWithin(view: View, steps: number): MonsterView[] {
  const near = view.monsters.filter((monster) => manhattan(monster, view.hero) <= steps);
  return nearestFirst(view, near).slice(0, MOST_FOES);
}

export function bestBlowOf({ items }: RuleSet): number {
  return Math.max(1, ...[...items.values()].map(({ weapon }) => weapon?.damage ?? 0));
}

function dragonsOf(rules: RuleSet): Dragons {
  const chasers = [...rules.monsters.values()].filter(({ senses }) => senses);
  return {
    unnoticed: Math.max(0, ...chasers.map(({ senses }) => senses! + 1)),
    toll: Math.max(0, ...chasers.map(({ hp }) => bitesBack(hp, bestBlowOf(rules)))),
  };
}

/** A monster answers each blow that it survives with the HP that it has left. */
function bitesBack(hp: number, blow: number): number {
  let total = 0;
  for (let left = hp - blow; left > 0; left -= blow) total += left;
  return total;
}

function isCheap(world: World, monster: Monster, dragons: Dragons): boolean {
  const cost = toll(world, monster);
  // A snake is not worth the HP that a dragon would need.
  return cost < world.hero.hp && (cost < monster.xp || world.hero.hp - cost > dragons.toll);
}

/** The HP that killing a monster should cost. A snake may get a bite in while it is stalked. */
function toll({ hero, rules }: World, { hp, kind }: Monster): number {
  const blow = damageOf(rules, hero);
  if (blow === 0) return Infinity;
  const total = rules.monstersMove ? bitesBack(hp, blow) : 0;
  return kind.senses ? total : Math.max(total, kind.hp);
}

function wishFor(world: World, dragons: Dragons): Wish {
  const { hero, grid, monsters, occupants, items } = world;
  const attacker = monsters.find(
    (monster) =>
      monster.state === 'hunting' &&
      grid.distance(monster.cell, hero.cell) === 1 &&
      isCheap(world, monster, dragons),
  );
  if (attacker)
    return { world, action: stepTo(world, attacker.cell), why: 'a blow now lessens or stops its bite' };
  if (hero.inventory[HEALING] && hero.hp <= dragons.toll) {
    return { world, action: DRINK, why: 'you need the HP for the next fight' };
  }
  const feared = monsters
    .filter((monster) => monster.kind.senses && !isCheap(world, monster, dragons))
    .sort((a, b) => grid.distance(a.cell, hero.cell) - grid.distance(b.cell, hero.cell))
    .slice(0, MOST_FOES);
  const isPrey = (cell: number): boolean =>
    occupants.has(cell) && isCheap(world, occupants.get(cell)!, dragons);
  const isOpen = (cell: number): boolean => isSafeGround(world, cell) || isPrey(cell);
  const keepsOff =
    (steps: number) =>
    (cell: number): boolean =>
      isOpen(cell) &&
      feared.every(
        (foe) => grid.distance(foe.cell, cell) > Math.min(steps, grid.distance(foe.cell, hero.cell) - 1),
      );
  const isHounded = feared.some(({ state }) => state === 'hunting');
  const isPrize = (cell: number): boolean => (isPrey(cell) && !isHounded) || items.has(cell);
  const isUpgrade = (cell: number): boolean => {
    const item = items.get(cell);
    if (item?.glyph === HEALING) return !hero.inventory[HEALING];
    return (item?.weapon?.damage ?? 0) > Math.max(1, damageOf(world.rules, hero));
  };
  const hasUpgrade = [...items.keys()].some(isUpgrade);
  let route: number[] | undefined;
  for (const steps of hasUpgrade ? [dragons.unnoticed, 2, 0] : [])
    route ??= routeTo(world, isUpgrade, keepsOff(steps));
  route ??= routeTo(world, isPrize, keepsOff(isHounded ? 0 : dragons.unnoticed));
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
  // Stepping up to a monster would give it the first bite.
  if (prey && world.rules.monstersMove && route.length === 2)
    return { world, action: WAIT, why: `let the ${prey.kind.name} come, and strike first` };
  const why = prey ? `you can kill the ${prey.kind.name}` : `fetch the ${items.get(goal)!.name}`;
  return { world, action: stepTo(world, route[0]!), why, item: prey ? undefined : goal };
}
