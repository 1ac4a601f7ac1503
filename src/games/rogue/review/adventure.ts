import { manhattan } from '../../../core/grid.ts';
import { meanOf } from '../../../core/playouts.ts';
import { Random } from '../../../core/random.ts';
import { Adventurer, BOLDNESS, prepare } from '../bots/champion/adventurer.ts';
import { costBetween, FLIGHT_COST, isDeath, isVictory } from '../bots/champion/costs.ts';
import type { Dungeon, RuleSet } from '../content/rule-set.ts';
import type { Action, MonsterView, View } from '../schemas.ts';
import { trialCopy } from '../world/copies.ts';
import { assemble } from '../world/load.ts';
import { playTurn } from '../world/turn.ts';
import type { World } from '../world/world.ts';
import { WorldBuilder } from '../world/world-builder.ts';
import { CarefulFights, plainCost } from './fights.ts';
import { Outlook } from './outlook.ts';
import { isSameAction, type Prospect, type Weigher } from './weighing.ts';

/** As CarefulFights counts it: what a game gets at first, and with each turn. */
const WORK = { atFirst: 20_000, aTurn: 4 };
/** As shares of full HP: how far off the cost of a fight may be, played out with care and without. */
const NOISE = { careful: 0.04, plain: 0.25 };
/** The ground of a usual level, in cells. */
const USUAL_GROUND = 400;

export function adventureWeigher(rules: RuleSet<Dungeon>, maxTurns: number): Weigher {
  const champion = new Adventurer(rules);
  const worlds = new WorldBuilder(rules);
  const careful = new CarefulFights();

  return (turn, action) => {
    const { view } = turn;
    champion.observe(turn);
    const advice = champion.choose(view);
    const outlook = new Outlook(rules, view, maxTurns - view.turn);
    const prospectOf = (chosen: Action, costs: readonly number[]): Prospect => {
      const lived = costs.filter((cost) => !isDeath(cost));
      const worthOf = (cost: number): number =>
        isVictory(cost) ? outlook.winningScore : isDeath(cost) ? view.score : outlook.after(cost);
      return {
        action: chosen,
        value: meanOf(costs.map(worthOf)),
        survival: lived.length / costs.length,
        cost: lived.length > 0 ? Math.max(0, meanOf(lived)) : 0,
      };
    };
    const noiseOf = ({ cost }: Prospect, share: number): number =>
      outlook.after(cost) - outlook.after(cost + share * view.hero.maxHp);

    const isAdvised = isSameAction(action, advice.action);
    const roused = isAdvised ? [] : rousedBy(action, view, worlds);
    const world =
      roused.length === 0
        ? advice.world
        : withMonsters(advice.isFight ? advice.world : undefined, worlds.worldOf(view, roused));
    const peace = assemble(advice.world, advice.world.hero, []);
    const isFight = advice.isFight || roused.length > 0;
    // A fight that could be left alone brings experience, which pays for this much of it.
    const reward = advice.isFight ? 0 : BOLDNESS * view.hero.hp;
    const net = (cost: number): number =>
      isDeath(cost) || isVictory(cost) ? cost : Math.max(Math.min(0, cost), cost - reward);
    let played = prospectOf(action, [
      isFight ? net(plainCost(world, action)) : peacefulCost(peace, action, isAdvised),
    ]);
    let best = isAdvised
      ? played
      : prospectOf(advice.action, [
          advice.isFight ? plainCost(world, advice.action) : peacefulCost(peace, advice.action, true),
        ]);

    let noise = noiseOf(best, NOISE.careful);
    const isSuspect = isFight && (best.value - played.value > noise || played.survival === 0);
    if (isSuspect && careful.work < WORK.atFirst + WORK.aTurn * view.turn) {
      // A move is worse only if it is so both for a hero who fights on by reflex and for one who thinks.
      const plainLoss = best.value - played.value;
      const wasDoomed = best.survival === 0;
      played = prospectOf(action, careful.costsAfter(world, action).map(net));
      if (advice.isFight)
        best = isAdvised ? played : prospectOf(advice.action, careful.costsAfter(world, advice.action));
      if (!wasDoomed) played = { ...played, value: Math.max(played.value, best.value - plainLoss) };
    } else if (isSuspect || action.type === 'descend') {
      noise = noiseOf(best, NOISE.plain);
    }
    return { world, played, best, noise, turnCost: outlook.turnCost };
  };
}

/** The monsters that an action would hurt, with those near enough to be woken by that. */
function rousedBy(action: Action, view: View, worlds: WorldBuilder): MonsterView[] {
  if (view.monsters.length === 0) return [];
  const world = worlds.worldOf(view);
  const { monsters } = world;
  playTurn({ ...world, rules: { ...world.rules, monstersMove: false } }, action);
  const hurt = view.monsters.filter(
    ({ hp, statuses }, index) => monsters[index]!.hp < hp || monsters[index]!.statuses !== statuses,
  );
  const { earshot } = world.rules.waking;
  return view.monsters.filter((monster) => hurt.some((other) => manhattan(monster, other) <= earshot));
}

function withMonsters(fight: World | undefined, more: World): World {
  if (!fight) return more;
  const others = more.monsters.filter(({ cell }) => !fight.occupants.has(cell));
  return assemble(fight, fight.hero, [...fight.monsters, ...others]);
}

/** With no fight in hand: what an action spends, once a poison has been cured and the like. */
function peacefulCost(start: World, action: Action, isLevelDone: boolean): number {
  const world = trialCopy(start, new Random(0));
  playTurn(world, action);
  const mending = !world.exit && prepare(world);
  if (mending) playTurn(world, mending.action);
  if (!world.exit) return costBetween(start, world, 0);
  const seen = start.terrain.filter(({ footing }) => footing === 'ground').length;
  const left = [...start.items.values()].reduce(
    (sum, { worth = 0, bundle }) => sum + worth * (bundle?.count ?? 1),
    0,
  );
  const forgone = isLevelDone ? 0 : left + FLIGHT_COST * Math.max(0, 1 - seen / USUAL_GROUND);
  // The fall takes half of his HP.
  const fall = world.exit === 'chasm' ? start.hero.hp / 2 : 0;
  return fall + costBetween(start, world.exit === 'chasm' ? { ...world, exit: 'stairs' } : world, 0, forgone);
}
