import type { BuiltInBot, Policy, TurnMessage } from '../../../../core/bot.ts';
import type { Hunt } from '../../schemas.ts';
import type { Graph } from '../../world/graph.ts';
import { type Errand, exploration, firstActionOf, sureShot } from '../errands.ts';
import { Knowledge } from '../knowledge.ts';
import { hint } from './hint.ts';
import { Planner } from './planner.ts';
import { RiskEstimates, shotsInHand } from './risk-estimates.ts';

/** With so many in hand, a miss that did not stir the guard is repeated without more thought. */
const PLENTY_OF_SHOTS = 20;
/** Up to here a plan costs little enough to be thought through. `size` counts rooms and exits. */
const ORDINARY = { size: 5000, exitsOfARoom: 64 };
/** The planner's allowance in any other cave. */
const WORK = { atFirst: 6_000_000, aTurn: 30_000, mostAPlan: 1_000_000 };

function isOrdinary({ size, exits }: Graph): boolean {
  return size <= ORDINARY.size && exits.every(({ length }) => length <= ORDINARY.exitsOfARoom);
}

/** It goes on from `knowledge`, and adds to it. */
export function championWith(knowledge: Knowledge): Policy<Hunt> {
  let estimates: RiskEstimates | undefined;
  let errand: Errand | undefined;
  let action: Hunt['action'] | undefined;
  let workDone = 0;

  const allowance = (): number =>
    isOrdinary(knowledge.graph)
      ? Infinity
      : Math.min(WORK.mostAPlan, WORK.atFirst + WORK.aTurn * knowledge.turns - workDone);

  const observe = (turn: TurnMessage<Hunt>): void => {
    const { discoveries } = knowledge;
    const suspects = knowledge.suspects().length;
    knowledge.observe(turn);
    if (knowledge.discoveries > discoveries) estimates = undefined;
    const { lastAction, events } = turn;
    const wasFollowed = lastAction?.type === action?.type && lastAction?.room === action?.room;
    const hasNews =
      !estimates || events.some(({ type }) => type !== 'missed') || knowledge.suspects().length !== suspects;
    const isDone = lastAction?.type === 'shoot' && shotsInHand(knowledge) < PLENTY_OF_SHOTS;
    // An errand is kept until there is news, or two of like worth could be walked between for ever.
    if (!wasFollowed || hasNews || isDone) errand = undefined;
  };

  const decide = (turn: TurnMessage<Hunt>): Hunt['action'] => {
    observe(turn);
    const routes = knowledge.safeRoutes();
    errand ??= sureShot(knowledge, routes) ?? exploration(knowledge, routes);
    if (!errand || routes.steps[errand.post]! >= knowledge.turnsLeft) {
      estimates ??= new RiskEstimates(knowledge);
      const planner = new Planner(knowledge, estimates, allowance());
      errand = planner.best();
      workDone += planner.workDone;
      knowledge.meter.work += planner.workDone;
    }
    action = firstActionOf(errand, knowledge, routes);
    return action;
  };

  return Object.assign(decide, { observe, explain: () => hint(errand!, action!, knowledge) });
}

export const champion: BuiltInBot<Hunt> = {
  name: 'champion',
  summary: 'tracks the odds of every room, and misses on purpose until the guard wanders into reach',
  start: ({ options }) => championWith(new Knowledge(options)),
};
