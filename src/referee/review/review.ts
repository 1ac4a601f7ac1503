import type { TurnMessage } from '../../core/bot.ts';
import { InputError } from '../../core/errors.ts';
import { type Game, signOf } from '../../core/game.ts';
import type { Judge, Judgement, Reviewer } from '../../core/review.ts';
import { Adviser } from '../adviser.ts';
import type { ForfeitRecord } from '../forfeit.ts';
import type { Match } from '../match.ts';
import { canonicalJson } from '../replay.ts';
import { strongestBot } from '../seat.ts';
import { type Recording, walk } from '../timeline.ts';
import { type BadLuck, LuckLedger } from './luck.ts';

export const GRADES = ['best', 'good', 'inaccuracy', 'mistake', 'blunder'] as const;
export type Grade = (typeof GRADES)[number];

/** One decision. Nothing in it depends on what came after it, or on what the seat could not see. */
export interface ReviewedTurn {
  /** Counts the replay's actions from 1. */
  readonly turn: number;
  readonly action: object;
  readonly best: object;
  /** The expected score that `action` gave up against `best`. It is never negative. */
  readonly loss: number;
  readonly verdict: Grade;
  readonly why: string;
  /** The final score that the seat could expect before the action, and after it. */
  readonly expected: number;
  readonly value: number;
  readonly exact: boolean;
  /** There if the loss is more than noise. */
  readonly kind?: string;
  readonly part?: Judgement['part'];
}

/** The document that `karst review --json` prints. */
export interface Review {
  readonly game: string;
  readonly seed: string;
  readonly seat: number;
  /** Null for an unfinished game. */
  readonly score: number | null;
  readonly exact: boolean;
  /** The sum of the losses in `turns`. */
  readonly lost: number;
  readonly turns: readonly ReviewedTurn[];
  /** The worst thing that befell the seat after a sound move, if it mattered. */
  readonly badLuck?: BadLuck;
  /** The seat's own forfeit, with the expected score that it threw away. */
  readonly forfeit?: Pick<ForfeitRecord, 'turn' | 'status' | 'error'> & { readonly loss: number };
}

/** A game to review. */
export interface Reviewable extends Recording {
  readonly outcome: Match['outcome'];
}

/** The kind of a mistake for which the game names none. */
export const OTHER_KIND = 'other';

export function reviewerOf({ id, review, source }: Game): Reviewer {
  if (review) return review;
  throw new InputError(
    `${id} cannot be reviewed: ${source?.file ?? id} has no "review" to value its actions`,
  );
}

/** The first `inherited` actions were someone else's, and are left out. */
export function reviewGame(game: Reviewable, seat: number, inherited = 0): Review {
  const steps = reviewInSteps(game, seat, inherited);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Yields the share that is done after each decision, so that the caller can show it, or stop. */
export function* reviewInSteps(played: Reviewable, seat: number, inherited = 0): Generator<number, Review> {
  const { setup, seed, actions, outcome } = played;
  const { game } = setup;
  const reviewer = reviewerOf(game);
  const sign = signOf(game.seats[seat]!);
  const forfeited = outcome?.forfeit?.seat === seat ? outcome.forfeit : undefined;
  const score = outcome?.scores[seat] ?? null;
  const luck = new LuckLedger(reviewer, sign);
  const turns: ReviewedTurn[] = [];
  let forfeit: Review['forfeit'];
  let judge: Judge | undefined;
  let adviser: Adviser | undefined;

  for (const match of walk(played)) {
    const { length } = match.actions;
    judge ??= reviewer.start({ seat, options: match.state.options });
    if (forfeited) adviser ??= new Adviser(strongestBot(game), { ...match.startMessage(seat), botSeed: 0 });
    if (match.outcome || match.seat !== seat) continue;
    const turn: TurnMessage = match.turnMessage();
    adviser?.follow(turn);
    if (length < actions.length) {
      // As the rules read it, without keys that they pass over.
      const action = game.schemas.action.safeParse(actions[length]).data;
      if (!action) continue;
      const judgement = judge(turn, action);
      if (length < inherited) continue;
      turns.push(reviewedTurn(reviewer, sign, length + 1, action, judgement));
      luck.add(turns.at(-1)!, judgement);
      yield (length + 1) / actions.length;
    } else if (forfeited && adviser) {
      // A position is worth what its best action is, so any action will do to ask for that.
      const { bestValue } = judge(turn, adviser.advise().action);
      const { turn: at, status, error } = forfeited;
      forfeit = { turn: at, status, error, loss: rounded(Math.max(0, sign * (bestValue - score!))) };
    }
  }

  const badLuck = score === null || outcome?.forfeit ? undefined : luck.worst(score);
  return {
    game: game.id,
    seed: String(seed),
    seat,
    score,
    exact: turns.length > 0 && turns.every(({ exact }) => exact),
    lost: rounded(turns.reduce((sum, { loss }) => sum + loss, 0)),
    turns,
    ...(badLuck && { badLuck }),
    ...(forfeit && { forfeit }),
  };
}

function reviewedTurn(
  { thresholds }: Reviewer,
  sign: number,
  turn: number,
  action: object,
  judgement: Judgement,
): ReviewedTurn {
  const { bestValue, value, why, noise = 0, scale = 1, exact = false, part } = judgement;
  const isSame = canonicalJson(judgement.best) === canonicalJson(action);
  const gap = isSame ? 0 : Math.max(0, judgement.loss ?? sign * (bestValue - value));
  // Most of a gap within the noise is the estimate's own, and would add up over a long game.
  const loss = rounded(gap < noise ? gap * (gap / noise) ** 2 : gap);
  const isReal = loss > 0 && gap > noise;
  const passed = isReal ? thresholds.filter((least) => loss >= least * scale).length : 0;
  return {
    turn,
    action,
    best: loss > 0 ? judgement.best : action,
    loss,
    verdict: loss > 0 ? GRADES[1 + passed]! : 'best',
    why,
    expected: rounded(loss > 0 ? bestValue : value),
    value: rounded(value),
    exact,
    ...(isReal && { kind: judgement.kind ?? OTHER_KIND, ...(part && { part }) }),
  };
}

/** Beyond four places a value says nothing, and its last digits may differ between JavaScript engines. */
export function rounded(value: number): number {
  return Math.round(value * 1e4) / 1e4 + 0;
}

export function isFlagged({ verdict }: ReviewedTurn): boolean {
  return GRADES.indexOf(verdict) > GRADES.indexOf('good');
}
