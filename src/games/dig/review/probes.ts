import { type Comparison, comparePlayouts } from '../../../core/playouts.ts';
import type { Judgement } from '../../../core/review.ts';
import { aChance, formatNumber, plural } from '../../../core/text.ts';
import { MOST_ROUNDS } from '../bots/champion/hasty.ts';
import type { Dig, Vertex } from '../schemas.ts';
import { describeWaste, kindBySize } from './reasons.ts';
import type { Round } from './round.ts';

const FIRST_WORLDS = 24;
/** In probes. */
const PRECISION = 0.15;
const SURPRISE = 2;
/** As a share of the probes: how far off a value may be where more rounds are left than are played out. */
const FAR_ROUNDS_DOUBT = 0.1;

interface ProbeChoice {
  readonly played: readonly Vertex[];
  readonly advised: readonly Vertex[];
  readonly laterRounds: number;
  /** For the games that are played out, as a Round counts work. */
  readonly allowance: number;
  /** What to expect if nothing can be played out. */
  readonly expected: number;
}

export function judgeProbes(round: Round, choice: ProbeChoice): Judgement<Dig> {
  const played = round.charged(choice.played);
  const thinned = round.thinned(played);
  const needless = played.length - thinned.length;
  const candidates = [round.thinned(choice.advised), thinned];
  const compared = compare(round, candidates, choice);
  const doubt = round.doubtAfter(thinned);
  // Needless probes change nothing else, so what they cost is known without any noise.
  const value = doubt === undefined ? compared.value + needless : round.withDoubt(played.length, doubt);
  const isBeaten = compared.bestValue < compared.value - compared.noise;
  const keepsOwn = needless > 0 && !isBeaten;
  const best = keepsOwn ? thinned : candidates[0]!;
  const bestValue = keepsOwn ? compared.value : compared.bestValue;
  const figures = {
    best: { type: 'probe' as const, vertices: best },
    bestValue,
    value,
    noise: keepsOwn ? 0 : compared.noise,
    exact: round.paths?.length === 1,
    scale: Math.max(1, bestValue),
  };

  const waste = needless > 0 ? [describeWaste(round, played, thinned)] : [];
  const gamble = doubt
    ? [
        `${formatNumber(round.paths!.length)} tunnels fitted, and these probes left ${aChance(doubt)} of a wrong guess.`,
      ]
    : [];
  if (!isBeaten) {
    const outlook =
      round.paths?.length === 1
        ? 'Only one tunnel fitted already.'
        : `After these probes you could expect ${formatNumber(value, 1)} in all.`;
    return { ...figures, kind: 'useless', why: [...waste, ...gamble].join(' ') || outlook };
  }
  const isRisky = round.isLast && compared.value > round.withDoubt(thinned.length, 0);
  const kind =
    needless > compared.value - bestValue
      ? 'useless'
      : isRisky
        ? 'doubt'
        : kindBySize(thinned.length, best.length);
  const risk = isRisky && !doubt ? ['These probes were likely to leave more than one tunnel.'] : gamble;
  const better = round.isLast
    ? `${plural(best.length, 'probe')} would have left one tunnel for certain, where you made ${formatNumber(played.length)}.`
    : `This round led to about ${formatNumber(value, 1)} probes in all. With ${plural(best.length, 'well-placed probe')} in place of your ${formatNumber(played.length)}, it would have been ${formatNumber(bestValue, 1)}.`;
  return { ...figures, kind, why: [...waste, ...risk, better].join(' ') };
}

/** The advised probes against those played, in probes, so less is better. */
function compare(
  round: Round,
  candidates: readonly Vertex[][],
  { laterRounds, allowance, expected }: ProbeChoice,
): Pick<Comparison, 'bestValue' | 'value' | 'noise'> {
  const [bestValue, value] = candidates.map((probes) => {
    const doubt = round.doubtAfter(probes);
    return doubt === undefined ? undefined : round.withDoubt(probes.length, doubt);
  });
  if (bestValue !== undefined && value !== undefined) return { bestValue, value, noise: 0 };
  if (!round.canBePlayedOut || allowance <= 0) return { bestValue: expected, value: expected, noise: 0 };
  const found = comparePlayouts({
    count: candidates.length,
    played: 1,
    play: (candidate, world) =>
      -round.score(candidates[candidate]!, world, candidates[candidate]!.length < candidates[0]!.length),
    surprise: () => SURPRISE,
    firstWorlds: FIRST_WORLDS,
    precision: PRECISION,
    isSpent: () => round.work >= allowance,
  });
  const farDoubt = laterRounds > MOST_ROUNDS ? -FAR_ROUNDS_DOUBT * found.bestValue : 0;
  return { bestValue: -found.bestValue, value: -found.value, noise: found.noise + farDoubt };
}
