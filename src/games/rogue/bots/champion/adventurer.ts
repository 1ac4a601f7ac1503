import type { TurnMessage } from '../../../../core/bot.ts';
import { manhattan } from '../../../../core/grid.ts';
import type { Effect } from '../../content/kinds.ts';
import type { RuleSet } from '../../content/rule-set.ts';
import type { MonsterView, Rogue, RogueEvent, View } from '../../schemas.ts';
import { HEALING } from '../../world/glyphs.ts';
import { least } from '../../world/least.ts';
import { hasNewTerrain, nearestFirst, Sightings } from '../../world/sightings.ts';
import { isClean, isStairs, isWorthAVisit, quietRouteTo, routeTo } from '../../world/travel.ts';
import { anyStatus, type World } from '../../world/world.ts';
import { WorldBuilder } from '../../world/world-builder.ts';
import { DEATH_COST, isLastFight } from './costs.ts';
import { type Decision, type Strategy, stepTo, WAIT } from './decision.ts';
import { drinkIfAtRisk, outrun } from './escape.ts';
import { DRINK } from './reflex.ts';
import { fight, impatienceAfter, type Plan } from './tactics.ts';

const MOST_FOES = 10;
/** Turns in sight of monsters and without progress, after which it goes its way and lets them come. */
const PATIENCE = 25;
/** And after which it runs from a fight that would take half its HP. */
const STALEMATE = 8;
/** It wakes a sleeper if the fight should cost less than this share of its HP. */
export const BOLDNESS = 0.3;

export class Adventurer implements Strategy {
  private readonly worlds: WorldBuilder;
  private readonly sightings = new Sightings();
  private terrain: readonly string[] = [];
  private stalled = 0;
  /** Whether the treasure would not be lifted, although no guard may be in sight. */
  private isGuardAlive = false;
  /** By the id of each monster of the level. */
  private readonly lowestHp = new Map<number, number>();

  constructor(private readonly rules: RuleSet) {
    this.worlds = new WorldBuilder(rules);
  }

  observe({ view, events }: TurnMessage<Rogue>): void {
    this.sightings.see(view, events);
    const hasLearnt = hasNewTerrain(view, this.terrain);
    if (this.hasHurt(events) || hasLearnt) this.stalled = 0;
    else if (view.monsters.length > 0) this.stalled++;
    this.terrain = view.terrain;
    for (const event of events) {
      if (event.type === 'guarded') this.isGuardAlive = true;
      if (event.type === 'die' && this.rules.monsters.get(event.who.glyph)?.guards) this.isGuardAlive = false;
    }
  }

  choose(view: View): Decision {
    const distance = (monster: MonsterView): number => manhattan(monster, view.hero);
    const known = nearestFirst(view, this.sightings.all()).slice(0, MOST_FOES);
    const awake = known.filter(({ state }) => state !== 'asleep');
    const near = known.filter((monster) => distance(monster) <= 6 && view.monsters.includes(monster));
    const isPatient = this.stalled < PATIENCE;
    const isPressed = awake.some((monster) => isPatient || distance(monster) <= 1 || monster.aim.length > 0);
    if (isPressed) {
      const foes = known.filter((monster) => awake.includes(monster) || distance(monster) <= 3);
      const plan = this.engage(view, this.worlds.worldOf(view, foes));
      const isHopeless = plan.cost > (this.stalled > STALEMATE ? view.hero.hp : DEATH_COST) / 2;
      const flight = isHopeless && !isLastFight(plan.world) ? outrun(plan.world) : undefined;
      return drinkIfAtRisk(flight ?? plan) ?? flight ?? plan;
    }
    if (near.length > 0 && isPatient) {
      const ambush = this.engage(view, this.worlds.worldOf(view, near));
      if (ambush.cost < BOLDNESS * view.hero.hp) return ambush;
    }
    const sleepers = known.filter(({ state }) => state === 'asleep');
    const world = this.worlds.worldOf(view, sleepers);
    return prepare(world) ?? wander(world, isPatient, this.isGuardAlive);
  }

  /** Skeletons are worth nothing and never run out, and a troll heals, so not every blow is progress. */
  private hasHurt(events: readonly RogueEvent[]): boolean {
    let hasHurt = false;
    for (const event of events) {
      if (event.type === 'arrive') this.lowestHp.clear();
      if (event.type !== 'hit' || !this.rules.monsters.get(event.who.glyph)?.xp) continue;
      if (event.hp >= (this.lowestHp.get(event.who.id) ?? Infinity)) continue;
      this.lowestHp.set(event.who.id, event.hp);
      hasHurt = true;
    }
    return hasHurt;
  }

  private engage(view: View, world: World): Plan {
    const impatience = impatienceAfter(this.stalled, world);
    return fight({ world, impatience, canTarget: (cell) => view.visible?.includes(cell) ?? true });
  }
}

/** What is best done while nothing is happening. */
export function prepare(world: World): Decision | undefined {
  const { rules, hero } = world;
  const { inventory, statuses, hp, maxHp, weapon, sharpened } = hero;
  const use = (item: string, why: string): Decision => ({ world, action: { type: 'use', item }, why });
  const cure = anyStatus(rules, statuses, 'drains') && spareItemTo('cure', world);
  if (cure) return use(cure, 'any potion cures poison');
  if (inventory[HEALING] && hp <= maxHp * 0.2)
    return { world, action: DRINK, why: 'the next blow could be the last' };
  const { weaponRanking: ranking = '' } = rules;
  const weapons = [...ranking].filter((glyph) => inventory[glyph]);
  const favourite = least(weapons, (glyph) => ranking.indexOf(glyph) - (sharpened[glyph] ?? 0));
  if (!favourite) return;
  if (favourite !== weapon?.glyph) return use(favourite, 'it is your best weapon for most fights');
  const whetstone = favourite !== ranking.at(-1) && spareItemTo('sharpen', world);
  return whetstone ? use(whetstone, 'this weapon is worth keeping') : undefined;
}

/** Something carried that has this effect. Healing potions are kept for healing. */
function spareItemTo(effect: Effect['type'], { rules, hero }: World): string | undefined {
  return Object.keys(hero.inventory).find(
    (glyph) => glyph !== HEALING && rules.items.get(glyph)!.use?.effects.some(({ type }) => type === effect),
  );
}

function wander(world: World, tiptoes: boolean, isGuardAlive: boolean): Decision {
  const { rules, hero, monsters, items, terrain } = world;
  const isGuarded = isGuardAlive || monsters.some(({ kind }) => kind.guards);
  const isNew = (cell: number): boolean => {
    const item = items.get(cell);
    return item?.onTouch ? !item.harmful && !isGuarded : isWorthAVisit(world, cell);
  };
  const isExit = (cell: number): boolean => isStairs(world, cell);
  const isGround = (cell: number): boolean => terrain[cell]!.footing === 'ground';
  const go = (route: number[] | undefined, why: string): Decision | undefined =>
    route && { world, action: stepTo(world, route[0]!), why };

  const isPoisoned = anyStatus(rules, hero.statuses, 'drains');
  const gain = isPoisoned ? 'poison cannot kill you, so a potion can wait' : 'exploring heals';
  const quietWay = tiptoes ? quietRouteTo(world, isNew) : undefined;
  return (
    go(quietWay ?? routeTo(world, isNew), `there is more to find, and ${gain}`) ??
    (isExit(hero.cell) ? { world, action: { type: 'descend' }, why: 'this level is done' } : undefined) ??
    go(routeTo(world, isExit), 'this level is done, so make for the stairs') ??
    go(
      routeTo(
        world,
        (cell) => world.occupants.has(cell),
        (cell) => isClean(world, cell),
      ),
      'the only way on is through a fight',
    ) ??
    go(
      routeTo(world, (cell) => isNew(cell) || isExit(cell), isGround),
      'the only way on is through the poison',
    ) ?? {
      world,
      action: WAIT,
      why: isGround(hero.cell) ? 'there is nowhere left to go' : 'the ether will set you down',
    }
  );
}
