import type { Outcome } from '../../../core/game.ts';
import { formatNumber, plural } from '../../../core/text.ts';
import type { Ending } from '../rules.ts';
import { MAX_FIND_STEPS } from '../world/scoring.ts';

const LOSSES: Readonly<Record<Exclude<Ending, 'escaped' | 'found'>, string>> = {
  lost: `Your torch burns out after ${formatNumber(MAX_FIND_STEPS)} steps.`,
  trapped: 'No edge leads away from this tile: you are trapped.',
  crushed: 'Time runs out, and the ceiling falls.',
  stranded: 'You give up short of the exit.',
  forfeit: 'The game is forfeited.',
};

/** A double holds no more decimal places. */
const MOST_PLACES = 15;

export const ORB_FOUND = 'You lift the Orb, and the walls shift. Get to the exit before the time runs out!';

export function describeEnding({ ending, scores, stats }: Outcome): string[] {
  const figure = (key: string): number => Number(stats[0]![key]);
  if (ending in LOSSES) return [LOSSES[ending as keyof typeof LOSSES], 'Score: 0.'];
  const search = `The Orb took you ${plural(figure('steps'), 'step')}; the shortest way has ${formatNumber(figure('minFind'))}.`;
  if (ending === 'found')
    return [search, `Multiplier: ${formatNumber(figure('multiplier'))}. This map has no scram.`];
  const gold = `${formatNumber(figure('gold'))} gold`;
  return [
    `You escape with the Orb and ${gold}.`,
    search,
    `Score: ${gold} × ${productText(figure('gold'), figure('multiplier'), scores[0]!)}.`,
  ];
}

/** The multiplier gets as many places as it takes for the sum to come out on a calculator. */
function productText(gold: number, multiplier: number, score: number): string {
  for (let places = 3; ; places++) {
    const unit = 10n ** BigInt(places);
    const nearest = BigInt(Math.round(multiplier * Number(unit)));
    const shown = [nearest, nearest + 1n, nearest - 1n].find(
      (part) => (part * BigInt(gold)) / unit === BigInt(score),
    );
    if (shown === undefined && places < MOST_PLACES) continue;
    const isWhole = shown !== undefined && shown * BigInt(gold) === BigInt(score) * unit;
    const factor = formatNumber(Number(shown ?? nearest) / Number(unit), places);
    return `${factor} = ${formatNumber(score)}${isWhole ? '' : ' (rounded down)'}`;
  }
}

export function featOf({ ending, scores, stats }: Outcome): string {
  if (ending !== 'escaped') return 'did not get out';
  return `scored ${formatNumber(scores[0]!)}, with the Orb in ${plural(Number(stats[0]!.steps), 'step')}`;
}
