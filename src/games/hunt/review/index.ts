import { comparePlayouts } from '../../../core/playouts.ts';
import type { Judge, Reviewer } from '../../../core/review.ts';
import { championWith } from '../bots/champion/index.ts';
import { Knowledge } from '../bots/knowledge.ts';
import type { Hunt } from '../schemas.ts';
import { CavePlayouts } from './playouts.ts';
import { goesOn, type Prospect, prospectsOf } from './prospects.ts';
import { describeProspect, describeShortage, KINDS, kindOf } from './reasons.ts';

/** In rooms and exits looked at: the most for one decision, and what a game gets at first and with each turn. */
const WORK = { aDecision: 8e6, atFirst: 40e6, aTurn: 300_000 };
const FIRST_WORLDS = 24;
const PRECISION = 0.004;
/** In a room with more exits, only the safest actions are tried. */
const MOST_CANDIDATES = 8;

const ceilingOf = (prospect: Prospect): number => prospect.win + goesOn(prospect);

function startJudge(options: Hunt['options']): Judge<Hunt> {
  const knowledge = new Knowledge(options);
  const champion = championWith(knowledge);
  const { meter } = knowledge;

  return (turn, action) => {
    const advised = champion(turn);
    const all = prospectsOf(knowledge);
    const prospectOf = ({ type, room }: Hunt['action']): Prospect =>
      all.find((other) => other.action.type === type && other.action.room === room)!;
    const played = prospectOf(action);
    const safest = all.toSorted((a, b) => ceilingOf(b) - ceilingOf(a)).slice(0, MOST_CANDIDATES);
    const candidates = [...new Set([prospectOf(advised), played, ...safest])];

    const playouts = new CavePlayouts(knowledge);
    const workLeft = WORK.atFirst + WORK.aTurn * knowledge.turns - meter.work;
    const limit = meter.work + Math.min(WORK.aDecision, workLeft / 4);
    const { best: index, ...values } = comparePlayouts({
      count: candidates.length,
      played: candidates.indexOf(played),
      // With no work left, only what happens at once counts.
      play: (candidate, world) =>
        workLeft > 0 ? playouts.value(candidates[candidate]!, world) : ceilingOf(candidates[candidate]!),
      ceiling: (candidate) => ceilingOf(candidates[candidate]!),
      surprise: (candidate) => (workLeft > 0 ? goesOn(candidates[candidate]!) : 0),
      firstWorlds: FIRST_WORLDS,
      precision: PRECISION,
      isSpent: () => meter.work >= limit,
    });

    const best = candidates[index]!;
    const kind = kindOf(played, best, knowledge);
    const isWorse = values.bestValue - values.value > values.noise;
    const risk = played.isLast ? 1 - played.win : played.death + playouts.flightRisk(played);
    const reasons = isWorse
      ? [describeProspect(best), ...describeShortage(kind, knowledge)]
      : risk > 0
        ? ['Nothing was clearly better, so to lose by it is bad luck.']
        : [];
    return {
      ...values,
      best: best.action,
      kind,
      risk,
      why: [describeProspect(played), ...reasons].join(' '),
      exact: played.win === 1 || all.every((prospect) => goesOn(prospect) === 0),
    };
  };
}

export const review: Reviewer<Hunt> = {
  unit: 'chance',
  thresholds: [0.03, 0.1, 0.25],
  kinds: KINDS,
  start: ({ options }) => startJudge(options),
  describe: ({ type, room }) => `${type === 'move' ? 'go to' : 'shoot into'} room ${room}`,
};
