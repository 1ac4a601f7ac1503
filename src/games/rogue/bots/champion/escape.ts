import { Random } from '../../../../core/random.ts';
import { trialCopy } from '../../world/copies.ts';
import { Flood } from '../../world/flood.ts';
import { HEALING } from '../../world/glyphs.ts';
import { isSafeGround, isStairs, isWorthAVisit, routeTo } from '../../world/travel.ts';
import { playTurn } from '../../world/turn.ts';
import { type Creature, canCross, gaitOf, type World } from '../../world/world.ts';
import { type Decision, stepTo } from './decision.ts';
import { DRINK } from './reflex.ts';

/**
 * Out of a fight that is lost or stuck: to the stairs or to the unexplored, by cells that the hero reaches before any
 * hunter. A fight that is played out cannot show what this gains, as it takes the unseen for rock.
 */
export function outrun(world: World): Decision | undefined {
  const { grid, hero, terrain, monsters } = world;
  const decision = { world, isFight: true };
  if (isStairs(world, hero.cell))
    return { ...decision, action: { type: 'descend' }, why: 'this fight leads nowhere' };
  const hunters = monsters.filter(({ state }) => state === 'hunting');
  if (hunters.some(({ kind }) => (kind.speed ?? 1) > 1)) return undefined;

  const floodOf = (creature: Creature): Flood =>
    new Flood(grid).from(creature.cell, (cell) => canCross(terrain[cell]!, gaitOf(world, creature)));
  const [own, theirs] = [floodOf(hero), hunters.map(floodOf)];
  const isAhead = (cell: number): boolean =>
    isSafeGround(world, cell) && theirs.every((flood) => flood.stepsTo(cell) > own.stepsTo(cell));
  const route =
    routeTo(world, (cell) => isStairs(world, cell), isAhead) ??
    routeTo(world, (cell) => isWorthAVisit(world, cell), isAhead);
  const why = 'this fight leads nowhere, so keep ahead and look for the stairs';
  return route && { ...decision, action: stepTo(world, route[0]!), why };
}

/** The view does not say in which order the monsters move, so the hero's life must not hang on it. */
export function drinkIfAtRisk({ world, action }: Decision): Decision | undefined {
  if (!world.hero.inventory[HEALING] || world.monsters.length < 2) return undefined;
  const other = trialCopy({ ...world, monsters: world.monsters.toReversed() }, new Random(0));
  playTurn(other, action);
  const why = 'the next blow could be the last';
  return other.exit === 'died' ? { world, action: DRINK, why, isFight: true } : undefined;
}
