import type { TurnMessage } from '../../../core/bot.ts';
import type { Judge, Reviewer } from '../../../core/review.ts';
import { formatNumber } from '../../../core/text.ts';
import { describeAction } from '../bots/champion/decision.ts';
import type { Content } from '../content/rule-set.ts';
import type { Options, Rogue } from '../schemas.ts';
import { rulesFor } from '../world/choose-rules.ts';
import { hasNewTerrain } from '../world/sightings.ts';
import { WorldBuilder } from '../world/world-builder.ts';
import { adventureWeigher } from './adventure.ts';
import { kataWeigher } from './kata.ts';
import { faultOf, KINDS, outlookAfter } from './reasons.ts';
import { isSameAction } from './weighing.ts';

/** Turns without a find or a blow, after which going over the same cells again is taken for a waste. */
const PATIENCE = 30;
/** What the thresholds are shares of: about what good play scores. */
const STAKES = { adventure: 20_000, kata: 400 };

/** Notices a hero who goes round in circles. */
class Progress {
  /** The turn of the latest find or blow. */
  since = 0;
  private terrain: readonly string[] = [];
  private readonly trodden = new Set<string>();

  isCircling({ view, events }: TurnMessage<Rogue>): boolean {
    const hasLearnt = hasNewTerrain(view, this.terrain);
    const hasActed = events.some(
      (event) =>
        (event.type === 'hit' && event.by?.id === 0) || (event.type === 'pickup' && event.who.id === 0),
    );
    this.terrain = view.terrain;
    if (hasLearnt || hasActed) {
      this.since = view.turn;
      this.trodden.clear();
    }
    const isOldGround = this.trodden.size === this.trodden.add(`${view.hero.row},${view.hero.col}`).size;
    return isOldGround && view.turn - this.since > PATIENCE;
  }
}

function startJudge(content: Content, options: Options): Judge<Rogue> {
  const maxTurns = options.maxTurns ?? Infinity;
  const weigh =
    options.rules === 'kata'
      ? kataWeigher(rulesFor(content, options), maxTurns)
      : adventureWeigher(content.adventure, maxTurns);
  const scale = STAKES[options.rules];
  const progress = new Progress();

  return (turn, action) => {
    const weighing = weigh(turn, action);
    const { played, best, noise, turnCost } = weighing;
    const isCircling = progress.isCircling(turn) && turnCost > 0 && !isSameAction(action, best.action);
    const figures = { best: best.action, bestValue: best.value, value: played.value, noise, scale };
    if (best.value - played.value > noise) {
      const [kind, why] = faultOf(weighing);
      return { ...figures, kind, why };
    }
    if (!isCircling) return { ...figures, why: outlookAfter(weighing) };
    const why = `You had found and fought nothing since turn ${formatNumber(progress.since + 1)}, and were going over the same ground.`;
    return { ...figures, bestValue: played.value + turnCost, noise: 0, kind: 'wasted-turn', why };
  };
}

export function createReviewer(content: Content): Reviewer<Rogue> {
  return {
    unit: 'point',
    thresholds: [0.01, 0.04, 0.15],
    kinds: KINDS,
    start: ({ options }) => startJudge(content, options),
    describe: (action, view, options) =>
      describeAction(new WorldBuilder(rulesFor(content, options)).worldOf(view), action),
  };
}
