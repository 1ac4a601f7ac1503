import { Random } from '../../../core/random.ts';
import { retreats, stancesAfter } from '../bots/champion/candidates.ts';
import { costBetween } from '../bots/champion/costs.ts';
import { costOf, fight, impatienceAfter } from '../bots/champion/tactics.ts';
import type { Action } from '../schemas.ts';
import { trialCopy } from '../world/copies.ts';
import { playTurn } from '../world/turn.ts';
import type { World } from '../world/world.ts';

const CAREFUL_TURNS = 24;
/** Only monsters that sleep or wander leave anything to chance. */
const DICE = 4;

/** What a fight costs after this action, if the hero goes on by reflex in the best of a few stances. */
export function plainCost(world: World, action: Action): number {
  const onTheSpot = Math.min(
    ...stancesAfter(world, action).map((stance) => costOf(world, { action, stance })),
  );
  return retreats(world, onTheSpot).reduce(
    (cost, stance) => Math.min(cost, costOf(world, { action, stance }, cost)),
    onTheSpot,
  );
}

/** Plays fights out with a hero who thinks every move through. */
export class CarefulFights {
  /** In turns thought through, times the monsters in them. */
  work = 0;

  /** One cost for each fall of the dice. */
  costsAfter(start: World, action: Action): number[] {
    const isSettled = start.monsters.every(({ state }) => state === 'hunting');
    return Array.from({ length: isSettled ? 1 : DICE }, (_, dice) =>
      this.costAfter(start, action, new Random(dice)),
    );
  }

  private costAfter(start: World, action: Action, random: Random): number {
    const world = trialCopy(start, random);
    const foesHp = (): number => world.monsters.reduce((sum, { hp }) => sum + hp, 0);
    playTurn(world, action);
    let turns = 1;
    for (let stalled = 0; turns < CAREFUL_TURNS && !world.exit && world.monsters.length > 0; turns++) {
      const before = foesHp();
      this.work += world.monsters.length;
      playTurn(
        world,
        fight({ world, impatience: impatienceAfter(stalled, world), canTarget: () => true }).action,
      );
      stalled = foesHp() < before ? 0 : stalled + 1;
    }
    return costBetween(start, world, turns);
  }
}
