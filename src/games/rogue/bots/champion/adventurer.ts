import type { TurnMessage } from '../../../../core/bot.ts';
import { manhattan } from '../../../../core/grid.ts';
import { HEALING } from '../../content/items.ts';
import type { RuleSet } from '../../content/kinds.ts';
import { anyStatus } from '../../content/statuses.ts';
import { least } from '../../engine/grid.ts';
import { Imagination } from '../../engine/imagination.ts';
import { isFree, type World } from '../../engine/world.ts';
import type { Action, MonsterView, Rogue, View } from '../../schemas.ts';
import { isSafeGround, isStairs, isWorthAVisit, routeTo } from '../../travel.ts';
import { type Choice, type Mind, stepTo, WAIT } from './choice.ts';
import { approach, bestBlow, DRINK } from './reflex.ts';
import { costOfCharging, fight } from './tactics.ts';

/** Best first, for walking about with and for sharpening. */
const FAVOURITE_WEAPONS = 'aismd';
const CURE = 'e';
const WHETSTONE = 'w';
/** Turns for which a monster that is awake is taken to be where it was last seen. */
const MEMORY_TURNS = 3;
const MOST_FOES = 10;
/** Turns without progress after which it stops being clever, and after which it leaves the monsters be. */
const STALL = { blunt: 14, bored: 40 };
/** It wakes a sleeper if the fight should cost less than this share of its HP. */
const BOLDNESS = 0.45;

export class Adventurer implements Mind {
  private readonly imagination: Imagination;
  private readonly known = new Map<number, { monster: MonsterView; turn: number }>();
  private progress = '';
  private stalled = 0;

  constructor(rules: RuleSet) {
    this.imagination = new Imagination(rules);
  }

  observe({ view, events }: TurnMessage<Rogue>): void {
    for (const event of events) {
      if (event.type === 'arrive') this.known.clear();
      if (event.type === 'die') this.known.delete(event.who.id);
    }
    const width = view.board[0]!.length;
    for (const [id, { monster, turn }] of this.known) {
      const isStale = monster.state !== 'asleep' && view.turn - turn > MEMORY_TURNS;
      if (isStale || view.visible?.includes(monster.row * width + monster.col)) this.known.delete(id);
    }
    for (const monster of view.monsters) this.known.set(monster.id, { monster, turn: view.turn });

    const progress = view.terrain.join('');
    const hasHit = events.some((event) => event.type === 'hit' && event.by?.id === 0);
    this.stalled = hasHit || progress !== this.progress ? 0 : this.stalled + 1;
    this.progress = progress;
  }

  choose(view: View): Choice {
    const distance = (monster: MonsterView): number => manhattan(monster, view.hero);
    const known = [...this.known.values()]
      .map(({ monster, turn }) => (turn === view.turn ? monster : { ...monster, aim: [] }))
      .sort((a, b) => distance(a) - distance(b))
      .slice(0, MOST_FOES);
    const awake = known.filter(({ state }) => state !== 'asleep');
    const near = known.filter((monster) => distance(monster) <= 6 && view.monsters.includes(monster));
    if (awake.length > 0 && this.stalled < STALL.bored) {
      const foes = known.filter((monster) => awake.includes(monster) || distance(monster) <= 3);
      return this.engage(view, this.imagination.worldOf(view, foes));
    }
    if (near.length > 0 && this.stalled < STALL.bored) {
      const world = this.imagination.worldOf(view, near);
      if (costOfCharging(world) < BOLDNESS * view.hero.hp) return this.engage(view, world);
    }
    const world = this.imagination.worldOf(view, known);
    return prepare(world) ?? wander(world);
  }

  private engage(view: View, world: World): Choice {
    if (this.stalled >= STALL.blunt) return attack(world, 'waiting has led nowhere');
    return fight({ world, canTarget: (cell) => view.visible?.includes(cell) ?? true });
  }
}

function attack(world: World, why: string): Choice {
  const dir = bestBlow(world);
  return { world, action: dir ? { type: 'move', dir } : approach(world), why };
}

/** What is best done while nothing is happening. */
function prepare(world: World): Choice | undefined {
  const { inventory, statuses, hp, maxHp, weapon, sharpened } = world.hero;
  const use = (item: string, why: string): Choice => ({ world, action: { type: 'use', item }, why });
  if (anyStatus(statuses, 'drains') && inventory[CURE]) return use(CURE, 'any potion cures poison');
  if (inventory[HEALING] && hp <= maxHp * 0.2)
    return { world, action: DRINK, why: 'the next blow could be the last' };
  const weapons = [...FAVOURITE_WEAPONS].filter((glyph) => inventory[glyph]);
  const favourite = least(weapons, (glyph) => FAVOURITE_WEAPONS.indexOf(glyph) - (sharpened[glyph] ?? 0))!;
  if (favourite !== weapon?.glyph) return use(favourite, 'it is your best weapon for most fights');
  const isKeeper = favourite !== FAVOURITE_WEAPONS.at(-1);
  return inventory[WHETSTONE] && isKeeper ? use(WHETSTONE, 'this weapon is worth keeping') : undefined;
}

function wander(world: World): Choice {
  const { grid, hero, monsters, items } = world;
  const isGuarded = monsters.some(({ kind }) => kind.guards);
  const isNew = (cell: number): boolean =>
    isWorthAVisit(world, cell) && !(isGuarded && items.get(cell)?.onTouch);
  const isQuiet = (cell: number): boolean =>
    isSafeGround(world, cell) && monsters.every((monster) => grid.distance(monster.cell, cell) > 2);
  const go = (route: number[] | undefined, why: string): Choice | undefined =>
    route && { world, action: stepTo(world, route[0]!), why };
  const toStairs = (cell: number): boolean => isStairs(world, cell);
  const descend: Action = { type: 'descend' };

  return (
    go(routeTo(world, isNew, isQuiet), 'there is more to find, and exploring heals') ??
    go(routeTo(world, isNew), 'there is more to find, and exploring heals') ??
    (toStairs(hero.cell) ? { world, action: descend, why: 'this level is done' } : undefined) ??
    go(routeTo(world, toStairs), 'this level is done, so make for the stairs') ??
    (monsters.length > 0 ? attack(world, 'the only way on is through a fight') : undefined) ??
    go(
      routeTo(
        world,
        (cell) => isNew(cell) || toStairs(cell),
        (cell) => isFree(world, cell),
      ),
      'the only way on is through the poison',
    ) ?? {
      world,
      action: WAIT,
      why: 'there is nowhere left to go',
    }
  );
}
