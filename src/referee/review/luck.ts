import type { Judgement, Reviewer } from '../../core/review.ts';
import { formatChance } from '../../core/text.ts';
import type { ReviewedTurn } from './review.ts';
import { formatValue } from './values.ts';

export interface BadLuck {
  /** The sound move after which it struck. */
  readonly turn: number;
  /** The expected score that it took. */
  readonly cost: number;
  /** The chance that the move would lose at once, where that is what happened. */
  readonly chance?: number;
  readonly why: string;
}

interface Entry {
  readonly turn: ReviewedTurn;
  readonly risk: number | undefined;
  readonly scale: number;
  readonly isForeseen: boolean;
}

/** Luck is what moves the expected score between one decision and the next: the dice, the fog and the rival. */
export class LuckLedger {
  private readonly entries: Entry[] = [];

  /** `sign` is 1 where more is better, and -1 where less is. */
  constructor(
    private readonly reviewer: Reviewer,
    private readonly sign: number,
  ) {}

  add(turn: ReviewedTurn, { risk, scale = 1, isForeseen = false }: Judgement): void {
    this.entries.push({ turn, risk, scale, isForeseen });
  }

  /** The largest fall after a sound move, if it was as costly as a mistake and the game never made up for it. */
  worst(score: number): BadLuck | undefined {
    const { reviewer, sign, entries } = this;
    const [first] = entries;
    const wentBadly = first && sign * (first.turn.expected - score) >= reviewer.thresholds[1] * first.scale;
    if (reviewer.tellsLuck === false || !wentBadly) return undefined;
    // Beside a far greater mistake, it would only be an excuse.
    const excuse = entries.reduce((most, { turn }) => Math.max(most, turn.loss / 2), 0);
    let worst: BadLuck | undefined;
    for (const [index, { turn, risk, scale, isForeseen }] of entries.entries()) {
      const next = entries[index + 1]?.turn.expected;
      const cost = sign * (turn.value - (next ?? score));
      const least = Math.max(excuse, reviewer.thresholds[1] * scale);
      const mayBeLuck = !isForeseen && (turn.verdict === 'best' || turn.verdict === 'good');
      if (!mayBeLuck || cost < least || sign * (turn.value - score) < least || cost <= (worst?.cost ?? 0))
        continue;
      const figures = { turn: turn.turn, cost: Number(cost.toFixed(4)) };
      worst =
        next === undefined && risk
          ? {
              ...figures,
              chance: risk,
              why: `This time it lost, as it does ${formatChance(risk)} of the time.`,
            }
          : { ...figures, why: this.fall(turn, next ?? score) };
    }
    return worst;
  }

  private fall({ value: from, kind }: ReviewedTurn, to: number): string {
    const { reviewer, sign } = this;
    const what = reviewer.unit === 'chance' ? 'your chance of winning' : 'the score that you could expect';
    const figures = `from ${formatValue(reviewer, from)} to ${formatValue(reviewer, to)}`;
    const move = kind === undefined ? 'No better move was found' : 'That was only a slip';
    return `${move}, but what came next ${sign > 0 ? 'cut' : 'raised'} ${what} ${figures}.`;
  }
}
