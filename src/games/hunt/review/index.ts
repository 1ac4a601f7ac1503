import { type Comparison, comparePlayouts } from '../../../core/playouts.ts';
import type { Judge, Reviewer, SeatStart } from '../../../core/review.ts';
import { championWith } from '../bots/champion/index.ts';
import { Knowledge } from '../bots/knowledge.ts';
import { describeAction } from '../presenter/wording.ts';
import type { Hunt } from '../schemas.ts';
import { CavePlayouts } from './playouts.ts';
import { FLIGHT_RISK, goesOn, isRetread, type Prospect, prospectsOf } from './prospects.ts';
import { describeBoth, describeProspect, describeRisk, describeShortage, KINDS, kindOf } from './reasons.ts';

/** In rooms and exits looked at: the most for one decision, and what a game gets at first and with each turn. */
const WORK = { aDecision: 12e6, atFirst: 70e6, aTurn: 400_000 };
/** Wasted turns cost only near the turn limit, so each of the last ones gets this much, whatever is left. */
const CLOSING = { turns: 16, work: 5e6 };
const FIRST_WORLDS = 24;
const FEWEST_WORLDS = 16;
const NOISE_OF_RISK_ALONE = 0.05;
const PRECISION = 0.004;
/** In a room with more exits, only the safest actions are tried. */
const MOST_CANDIDATES = 8;

const ceilingOf = (prospect: Prospect): number => prospect.win + goesOn(prospect);

/** For where there is no time to play enough games out. */
function byRiskAlone(advised: Prospect, played: Prospect): Comparison {
  const [bestValue, value] = [advised, played].map(
    (prospect) =>
      ceilingOf(prospect) -
      (prospect.action.type === 'move' ? FLIGHT_RISK * prospect.bats * goesOn(prospect) : 0),
  );
  return { best: 0, bestValue: bestValue!, value: value!, noise: NOISE_OF_RISK_ALONE, worlds: 0 };
}

function startJudge({ options }: SeatStart<Hunt>): Judge<Hunt> {
  const knowledge = new Knowledge(options);
  const champion = championWith(knowledge);
  const { meter } = knowledge;
  let lastDiscovery = 0;

  return (turn, action) => {
    const { discoveries } = knowledge;
    const advised = champion(turn);
    if (knowledge.discoveries > discoveries) lastDiscovery = knowledge.turns;
    const all = prospectsOf(knowledge);
    const prospectOf = ({ type, room }: Hunt['action']): Prospect =>
      all.find((other) => other.action.type === type && other.action.room === room)!;
    const played = prospectOf(action);
    const safest = all.toSorted((a, b) => ceilingOf(b) - ceilingOf(a)).slice(0, MOST_CANDIDATES);
    const candidates = [...new Set([prospectOf(advised), played, ...safest])];

    const playouts = new CavePlayouts(knowledge);
    const workLeft = WORK.atFirst + WORK.aTurn * knowledge.turns - meter.work;
    const assured = knowledge.turnsLeft <= CLOSING.turns ? CLOSING.work : 0;
    const limit = meter.work + Math.max(assured, Math.min(WORK.aDecision, workLeft / 4));
    const playedOut =
      limit > meter.work &&
      comparePlayouts({
        count: candidates.length,
        played: candidates.indexOf(played),
        play: (candidate, world) => playouts.value(candidates[candidate]!, world),
        ceiling: (candidate) => ceilingOf(candidates[candidate]!),
        surprise: (candidate) => goesOn(candidates[candidate]!),
        firstWorlds: FIRST_WORLDS,
        precision: PRECISION,
        isSpent: () => meter.work >= limit,
      });
    const {
      best: index,
      worlds: _,
      ...values
    } = playedOut && playedOut.worlds >= FEWEST_WORLDS ? playedOut : byRiskAlone(candidates[0]!, played);

    const best = candidates[index]!;
    const kind = kindOf(played, best, knowledge);
    const isWorse = values.bestValue - values.value > values.noise;
    const risk = played.isLast ? 1 - played.win : played.death + playouts.flightRisk(played);
    const reasons = isWorse
      ? [...describeBoth(played, best, knowledge), ...describeShortage(kind, knowledge, lastDiscovery)]
      : [describeProspect(played, knowledge), ...describeRisk(risk)];
    return {
      ...values,
      best: best.action,
      kind,
      risk,
      isForeseen: risk === 0 && isRetread(played),
      why: reasons.join(' '),
      exact: played.win === 1 || all.every((prospect) => goesOn(prospect) === 0),
    };
  };
}

export const review: Reviewer<Hunt> = {
  unit: 'chance',
  thresholds: [0.03, 0.1, 0.25],
  kinds: KINDS,
  start: startJudge,
  describe: describeAction,
};
