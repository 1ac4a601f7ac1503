import { formatNumber } from '../../core/text.ts';
import { outOf } from '../../course/marking/gradescope.ts';
import type { MarkingSummary } from '../../course/marking/marking-file.ts';
import { printCsv } from '../../system/csv.ts';
import { printLongTable, rightColumn } from '../../terminal/table.ts';
import { printJson } from './json.ts';
import type { Format } from './stored-games.ts';

/** What a marking's file holds, with no seed and nothing of any one test. */
export function printMarkingSummary(summary: MarkingSummary, format: Format): string {
  const { marks, isFinished } = summary;
  if (format === 'json') return printJson(summary, 2);
  if (format === 'csv')
    return printCsv([
      ['entrant', 'score', 'max_score', 'games', 'forfeits', 'error'],
      ...marks.map(Object.values),
    ]);
  const table = printLongTable(
    [
      { title: 'entrant' },
      rightColumn('points'),
      rightColumn('games'),
      rightColumn('forfeits'),
      { title: 'error' },
    ],
    marks.map(({ entrant, score, maxScore, games, forfeits, error }) => [
      entrant,
      score === null ? '' : outOf(score, maxScore!),
      formatNumber(games),
      formatNumber(forfeits),
      error ?? '',
    ]),
  );
  const state = isFinished
    ? '--games lists its games'
    : 'It is not finished: its karst grade command goes on with it';
  return `${table}This is a marking of ${summary.game}, and no tournament. ${state}.\n`;
}
