import type { Findings } from '../../arena/sweep/findings.ts';
import { printCsv } from '../../system/csv.ts';

const SEARCH = ['seeds', 'games', 'mean', 'gap', 'forfeits', 'droppedAfter', 'yardstick'] as const;
const FRESH = ['freshSeeds', 'freshMean', 'ci95Low', 'ci95High', 'freshForfeits', 'verdict'];

/** A row for each setting. A key's column has a prefix, as it may be called anything. */
export function sweepCsv({ settings, best, runnerUp, verdict }: Findings): string {
  const keys = [...new Set(settings.flatMap(({ params }) => Object.keys(params)))];
  const rows = settings.map((row) => {
    const fresh = [best, runnerUp].find((finalist) => finalist?.name === row.name);
    const hasWon = (fresh === best) === (verdict === 'best');
    const outcome = fresh && (verdict === 'undecided' ? verdict : hasWon ? 'better' : 'worse');
    const values = new Map(Object.entries(row.params).map(([key, value]) => [key, value ?? 'null']));
    return [
      ...[row.bot, ...keys.map((key) => values.get(key)), ...SEARCH.map((column) => row[column])],
      ...[fresh?.seeds, fresh?.mean, fresh?.ci95?.[0], fresh?.ci95?.[1], fresh?.forfeits, outcome],
    ];
  });
  return printCsv([['bot', ...keys.map((key) => `param.${key}`), ...SEARCH, ...FRESH], ...rows]);
}
