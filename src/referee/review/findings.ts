import type { Reviewer } from '../../core/review.ts';
import { capitalized, plural, shortened } from '../../core/text.ts';
import type { Timeline } from '../timeline.ts';
import { isFlagged, type Review, type ReviewedTurn, reviewerOf } from './review.ts';
import { totalsOf } from './totals.ts';
import { formatLoss } from './values.ts';

/** A decision in words, as the command and both viewers show it. */
export interface Finding {
  readonly turn: number;
  /** The Timeline's moment at which it was taken, so before the move. */
  readonly moment: number;
  readonly verdict: ReviewedTurn['verdict'] | 'bad luck';
  /** The loss, or what bad luck took. */
  readonly cost: number;
  /** As in "Blunder, which cost 41% of a win". */
  readonly heading: string;
  /** The action, in a few words. */
  readonly played: string;
  /** There if an action was better by more than noise. */
  readonly better?: { readonly action: object; readonly words: string };
  readonly why: string;
}

const JSON_SHOWN = 70;

/** A review, laid along the moments of its game. */
export class ReviewedGame {
  readonly reviewer: Reviewer;
  /** By decision, the moment before its first move. */
  private readonly starts: readonly number[];

  constructor(
    readonly timeline: Timeline,
    readonly review: Review,
  ) {
    this.reviewer = reviewerOf(timeline.game);
    const starts = new Map<number, number>();
    for (const [moment, { turn }] of timeline.moves.entries())
      if (!starts.has(turn)) starts.set(turn, moment);
    this.starts = review.turns.map(({ turn }) => starts.get(turn)!);
  }

  /** The decisions that are worth a look, in the order of the game: the faulty ones and the unlucky one. */
  marks(): Pick<Finding, 'moment' | 'verdict' | 'cost'>[] {
    return this.review.turns.flatMap((turn, index) =>
      isFlagged(turn) || turn.turn === this.review.badLuck?.turn ? [this.markOf(index)] : [],
    );
  }

  /** The costliest few of `marks`, in the order of the game. Bad luck is always among them. */
  highlights(most: number): Finding[] {
    const rank = ({ verdict, cost }: Pick<Finding, 'verdict' | 'cost'>): number =>
      verdict === 'bad luck' ? Number.MAX_VALUE : cost;
    return this.marks()
      .sort((a, b) => rank(b) - rank(a))
      .slice(0, most)
      .sort((a, b) => a.moment - b.moment)
      .map(({ moment }) => this.findingAt(moment)!);
  }

  /** The seat's decision at this moment, if it took one there. */
  findingAt(moment: number): Finding | undefined {
    const { timeline, review, reviewer } = this;
    const index = this.starts.findLastIndex((start) => start <= moment);
    if (index < 0 || this.markOf(index).moment !== moment) return undefined;
    const { turn, action, best, part, kind, why } = review.turns[index]!;
    const mark = this.markOf(index);
    const { state } = timeline.at(moment);
    const words = (shown: object): string =>
      reviewer.describe?.(shown, state.view(review.seat), state.options) ??
      shortened(JSON.stringify(shown), JSON_SHOWN);
    const better = kind === undefined ? undefined : (part?.best ?? best);
    const isCostly = kind !== undefined || mark.verdict === 'bad luck';
    return {
      ...mark,
      turn,
      heading:
        capitalized(mark.verdict) + (isCostly ? `, which cost ${formatLoss(reviewer, mark.cost)}` : ''),
      played: words(part ? timeline.moves[moment]!.action : action),
      ...(better && { better: { action: better, words: words(better) } }),
      why: mark.verdict === 'bad luck' ? `${why} ${review.badLuck!.why}` : why,
    };
  }

  /** By moment, the final score that the seat could expect. The last of a finished game is its score. */
  expectedScores(): number[] {
    const { turns, score } = this.review;
    const { length } = this.timeline.moves;
    const scores = new Array<number>(length + 1).fill(turns[0]?.expected ?? score ?? 0);
    for (const [index, { expected, value }] of turns.entries()) {
      const { moment } = this.markOf(index);
      scores.fill(expected, this.starts[index], moment + 1).fill(value, moment + 1, this.starts[index + 1]);
    }
    if (score !== null) scores[length] = score;
    return scores;
  }

  /** A sentence or two on the whole game. */
  summary(): string {
    const { review, reviewer } = this;
    const { decisions, verdicts, kinds } = totalsOf(reviewer, review);
    const counts = [
      verdicts.blunder > 0 && plural(verdicts.blunder, 'blunder'),
      verdicts.mistake > 0 && plural(verdicts.mistake, 'mistake'),
      verdicts.inaccuracy > 0 && plural(verdicts.inaccuracy, 'inaccuracy', 'inaccuracies'),
    ].filter(Boolean);
    const hasLost = review.turns.some(({ kind }) => kind !== undefined);
    const faults = counts.length > 0 ? counts.join(', ') : hasLost ? 'only small slips' : 'no mistakes';
    const total = hasLost
      ? ` They gave up ${review.exact ? '' : 'about '}${formatLoss(reviewer, review.lost)}.`
      : '';
    const forfeit = review.forfeit
      ? ` The forfeit on turn ${review.forfeit.turn} threw away ${formatLoss(reviewer, review.forfeit.loss)}.`
      : '';
    const luck = review.badLuck && kinds.length === 0 ? ' What went wrong was bad luck.' : '';
    return `${plural(decisions, 'decision')}: ${faults}.${total}${forfeit}${luck}`;
  }

  private markOf(index: number): Pick<Finding, 'moment' | 'verdict' | 'cost'> {
    const { turn, verdict, loss, part } = this.review.turns[index]!;
    const { badLuck } = this.review;
    const moment = this.starts[index]! + (part?.index ?? 0);
    return badLuck?.turn === turn
      ? { moment, verdict: 'bad luck', cost: badLuck.cost }
      : { moment, verdict, cost: loss };
  }
}
