import type { BotSummary } from '../../arena/batch/summary.ts';
import type { Endings } from '../../referee/endings.ts';
import type { SeatResult } from '../../referee/results.ts';
import { type CsvCell, printCsv } from '../../system/csv.ts';
import type { Report } from './report.ts';

const GAME_COLUMNS = ['seed', 'seat', 'bot', 'status', 'score', 'turns', 'ending', 'ms'];
const SUMMARY_COLUMNS = ['bot', 'games', 'mean', 'ci95Low', 'ci95High', 'forfeits', 'points'];

/** A row for each seat of each game or, where no game was reported, for each bot. */
export function csvReport(): Report {
  let statNames: string[] | undefined;
  return {
    game({ seed, turns, ending, seats }) {
      const stats = seats.map(flatStats);
      const isFirst = !statNames;
      statNames ??= [...new Set(stats.flatMap(Object.keys))];
      const names = statNames;
      const rows = seats.map(({ bot, status, score, ms, error }, seat) => [
        ...[BigInt(seed), seat, bot, status, score, turns, ending, ms],
        ...names.map((name) => stats[seat]![name]),
        error,
      ]);
      return printCsv(isFirst ? [[...GAME_COLUMNS, ...names, 'error'], ...rows] : rows);
    },
    end: (summaries) => (statNames ? '' : printSummaries(summaries)),
  };
}

function flatStats({ stats, review }: SeatResult): Record<string, CsvCell> {
  const cells: Record<string, CsvCell> = {};
  for (const [name, value] of Object.entries(stats)) {
    if (value && typeof value === 'object')
      Object.assign(cells, { parBest: value.best, parBound: value.bound });
    else if (!GAME_COLUMNS.includes(name)) cells[name] = value;
  }
  return review ? { ...cells, lost: review.lost } : cells;
}

function printSummaries(summaries: readonly BotSummary[]): string {
  const counts = summaries.map(endingCells);
  const names = [...new Set(counts.flatMap((cells) => [...cells.keys()]))].sort();
  const rows = summaries.map(({ bot, games, mean, ci95, forfeits, points }, index) => [
    ...[bot, games, mean, ci95?.[0], ci95?.[1], forfeits, points],
    ...names.map((name) => counts[index]!.get(name) ?? 0),
  ]);
  return printCsv([[...SUMMARY_COLUMNS, ...names], ...rows]);
}

/** By column. A bot that sat in both seats has each seat's too. */
function endingCells({ endings, seats = [], review = [] }: BotSummary): Map<string, number> {
  const cells = (prefix: string, counts: Endings): [string, number][] =>
    Object.entries(counts).map(([name, count]) => [`${prefix}.${name}`, count]);
  const bySeat = seats.length > 1 ? seats.flatMap((own) => cells(`seat.${own.seat}`, own.endings)) : [];
  const losses = review.flatMap(({ seat, kinds }) =>
    cells(
      seat ? `seat.${seat}.lost` : 'lost',
      Object.fromEntries(kinds.map(({ kind, lost }) => [kind, lost])),
    ),
  );
  return new Map([...cells('ending', endings), ...bySeat, ...losses]);
}
