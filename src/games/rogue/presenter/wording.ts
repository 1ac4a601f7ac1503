import type { Outcome } from '../../../core/game.ts';
import { formatNumber, plural } from '../../../core/text.ts';
import type { Content } from '../content/rule-set.ts';
import type { Options } from '../schemas.ts';
import { depthOf } from '../world/choose-rules.ts';
import { questOf } from '../world/names.ts';

export function describeEnding(
  content: Content,
  { rules }: Options,
  { ending, scores, stats }: Outcome,
  turns: number,
): string[] {
  const { depth, level, kills, killedBy } = stats[0]!;
  const place =
    rules === 'kata' ? '' : ` at depth ${depth}, ${depthOf(content.adventure, Number(depth))!.name}`;
  const headlines: Record<string, string> = {
    won: `You have won! The ${questOf(content).treasure} is yours.`,
    died: `Killed by ${killedBy}${place}.`,
    'out-of-turns': `Out of turns${place}.`,
  };
  const feats = `${plural(Number(kills), 'kill')} in ${plural(turns, 'turn')}`;
  const rank = rules === 'kata' ? '' : `, and hero level ${level}`;
  return [
    headlines[ending] ?? 'The game was given up.',
    `Score ${formatNumber(scores[0]!)}, with ${feats}${rank}.`,
  ];
}

export function featOf({ ending, scores, stats }: Outcome, _seat: number, turns: number): string {
  const deed = ending === 'won' ? 'won' : `reached depth ${stats[0]!.depth}`;
  return `${deed} in ${plural(turns, 'turn')}, score ${formatNumber(scores[0]!)}`;
}
