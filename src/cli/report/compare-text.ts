import type { Batch } from '../../arena/batch/batch.ts';
import type { Comparison } from '../../arena/batch/compare.ts';
import { formatNumber, plural, printable } from '../../core/text.ts';
import { labelOf } from '../../programs/bot-name.ts';
import { formatMean, formatScore } from '../../referee/figures.ts';
import { verdictLines } from '../../referee/paired-scores.ts';
import { printTable, rightColumn } from '../../terminal/table.ts';
import { failureLines } from './endings.ts';
import { formatEstimate, seatingText } from './means.ts';

export function describeComparison({ setup, bots, lineups }: Batch, comparison: Comparison): string {
  const { a, b, games, measure, better, difference, widest } = comparison;
  const against = seatingText(setup.game, measure, lineups[0]!.indexOf(0), bots[1]?.name ?? '');
  const forfeits = (count: number): string => (count > 0 ? `, ${plural(count, 'forfeit')}` : '');
  const lines = [
    ...[a, b].flatMap((side) => failureLines(setup, side)),
    `Mean ${measure} on ${plural(games, 'seed')}${against}; ${better}er is better.`,
    `A  ${labelOf(a)}: ${formatMean(a.mean)}${forfeits(a.forfeits)}`,
    `B  ${labelOf(b)}: ${formatMean(b.mean)}${forfeits(b.forfeits)}`,
    `B - A: ${formatEstimate(difference)}`,
  ];
  const figure = (value: number): string =>
    measure === 'score' ? formatScore(setup, value) : formatNumber(value);
  const table = printTable(
    [{ title: 'They differ most on' }, rightColumn('A'), rightColumn('B')],
    widest.map((row) => [`seed ${row.seed}`, figure(row.a), figure(row.b)]),
  );
  const verdict = verdictLines(setup.game, comparison, { a: a.bot, b: b.bot, count: '-n' });
  return `${lines.map(printable).join('\n')}\n\n${widest.length > 0 ? `${table}\n` : ''}${verdict.map(printable).join('\n')}\n`;
}
