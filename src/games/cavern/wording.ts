import type { Outcome } from '../../core/game.ts';
import { formatNumber, plural } from '../../core/text.ts';
import type { Ending } from './rules.ts';
import { MAX_FIND_STEPS } from './scoring.ts';

const LOSSES: Readonly<Record<Exclude<Ending, 'escaped' | 'found'>, string>> = {
  lost: `Your torch burns out after ${formatNumber(MAX_FIND_STEPS)} steps.`,
  trapped: 'No edge leads away from this tile: you are trapped.',
  crushed: 'Time runs out, and the ceiling falls.',
  stranded: 'You give up short of the exit.',
  forfeit: 'The game is forfeited.',
};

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
    `Score: ${gold} × ${formatNumber(figure('multiplier'))} = ${formatNumber(scores[0]!)}.`,
  ];
}
