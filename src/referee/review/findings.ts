import type { Reviewer } from '../../core/review.ts';
import { capitalized, plural, shortened } from '../../core/text.ts';
import type { Timeline } from '../timeline.ts';
import { isFlagged, type Review, type ReviewedTurn, reviewerOf } from './review.ts';
import { formatFaults, type KindTotal, type ReviewTotals, totalsOf } from './totals.ts';
import { formatLoss } from './values.ts';

/** A decision in words, as the command and both viewers show it. */
export interface Finding {
  readonly turn: number;
  /** The Timeline's moment at which it was taken, so before the move. */
  readonly moment: number;
  readonly verdict: ReviewedTurn['verdict'] | 'bad luck';
  /** The loss, that of all the slips which it stands for, or what bad luck took. */
  readonly cost: number;
  /** As in "Blunder, which cost 41% of a win". */
  readonly heading: string;
  /** The action, in a few words. */
  readonly played: string;
  /** There if an action was better by more than noise. */
  readonly better?: { readonly action: object; readonly words: string };
  readonly why: string;
}

export type Mark = Pick<Finding, 'moment' | 'verdict' | 'cost'>;

const JSON_SHOWN = 70;
/** So many small slips of one kind, with this share of all that was lost, are marked although none is a mistake. */
const HABIT = { times: 5, share: 0.2 };

/** A review, laid along the moments of its game. */
export class ReviewedGame {
  readonly reviewer: Reviewer;
  readonly totals: ReviewTotals;
  /** By turn: the worst of each kind of small slip that added up to much. */
  private readonly habits: ReadonlyMap<number, KindTotal>;
  private readonly marked: readonly Mark[];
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
    this.totals = totalsOf(this.reviewer, review);
    const flagged = new Set(review.turns.filter(isFlagged).map(({ turn }) => turn));
    const isHabit = ({ count, lost, worst }: KindTotal): boolean =>
      count >= HABIT.times && lost >= HABIT.share * review.lost && !flagged.has(worst.turn);
    this.habits = new Map(this.totals.kinds.filter(isHabit).map((kind) => [kind.worst.turn, kind]));
    this.marked = review.turns.flatMap(({ turn }, index) =>
      flagged.has(turn) || this.habits.has(turn) || turn === review.badLuck?.turn ? this.markOf(index) : [],
    );
  }

  /** The decisions that are worth a look, in the order of the game: the faulty ones and the unlucky one. */
  marks(): Mark[] {
    return [...this.marked];
  }

  /** The costliest few of `marks`, in the order of the game. Of two or more, bad luck is always one. */
  highlights(most: number): Finding[] {
    const rank = ({ verdict, cost }: Mark): number =>
      verdict === 'bad luck' && most > 1 ? Number.MAX_VALUE : cost;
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
    const [habit, cost] = [this.habits.get(turn), formatLoss(reviewer, mark.cost)];
    const isCostly = kind !== undefined || mark.verdict === 'bad luck';
    return {
      ...mark,
      turn,
      heading: habit
        ? `One of ${plural(habit.count, 'small slip')} that cost ${cost} together`
        : capitalized(mark.verdict) + (isCostly ? `, which cost ${cost}` : ''),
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
    const { decisions, kinds } = this.totals;
    const hasLost = review.turns.some(({ kind }) => kind !== undefined);
    const faults = formatFaults(this.totals);
    const total = hasLost
      ? ` That gave up ${review.exact ? '' : 'about '}${formatLoss(reviewer, review.lost)}.`
      : '';
    const forfeit = review.forfeit
      ? ` The forfeit on turn ${review.forfeit.turn} threw away ${formatLoss(reviewer, review.forfeit.loss)}.`
      : '';
    const luck = review.badLuck && kinds.length === 0 ? ' What went wrong was bad luck.' : '';
    return `${plural(decisions, 'decision')}: ${faults}.${total}${forfeit}${luck}`;
  }

  private markOf(index: number): Mark {
    const { turn, verdict, loss, part } = this.review.turns[index]!;
    const { badLuck } = this.review;
    const moment = this.starts[index]! + (part?.index ?? 0);
    return badLuck?.turn === turn
      ? { moment, verdict: 'bad luck', cost: badLuck.cost }
      : { moment, verdict, cost: this.habits.get(turn)?.lost ?? loss };
  }
}
