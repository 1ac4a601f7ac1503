// The standings as columns and cells. Text, CSV, the report and the page only lay them out.

import type { Game } from '../../core/game.ts';
import { formatNumber } from '../../core/text.ts';
import { formatMean } from '../../referee/figures.ts';
import type { MatchRecord } from '../../referee/scoreboard.ts';
import type { CrossCell, Standing, TournamentSummary } from './summary.ts';

export interface StandingsColumn {
  readonly key: ColumnKey;
  readonly title: string;
  /** The figure itself, for a spreadsheet. */
  value(row: Standing): string | number | null | undefined;
  text(row: Standing): string;
}

type Count = 'rank' | 'games' | 'forfeits' | 'points' | 'wins' | 'ties' | 'losses' | 'rating';
export type ColumnKey =
  Count | 'entrant' | 'mean' | 'interval' | 'ci95Low' | 'ci95High' | 'record' | 'seatMeans';

/** Which columns each form has, in its order. */
const FORMS = {
  text: ['rank', 'entrant', 'games', 'mean', 'interval', 'wins', 'ties', 'losses', 'rating', 'forfeits'],
  csv: [
    'rank',
    'entrant',
    'games',
    'mean',
    'ci95Low',
    'ci95High',
    'forfeits',
    'points',
    'wins',
    'ties',
    'losses',
    'rating',
    'seatMeans',
  ],
  report: ['rank', 'entrant', 'mean', 'interval', 'games', 'wins', 'ties', 'losses', 'rating', 'forfeits'],
  page: ['rank', 'entrant', 'record', 'rating', 'mean', 'interval', 'games', 'forfeits'],
} satisfies Record<string, ColumnKey[]>;

const FOR_TWO_SEATS: readonly ColumnKey[] = [
  'points',
  'wins',
  'ties',
  'losses',
  'rating',
  'record',
  'seatMeans',
];

/** `figure` writes a mean, or an end of its interval. */
export function standingsColumns(
  game: Game,
  form: keyof typeof FORMS,
  figure: (value: number) => string = formatMean,
): StandingsColumn[] {
  const keys = FORMS[form].filter((key) => game.seats.length === 2 || !FOR_TWO_SEATS.includes(key));
  return keys.flatMap((key): StandingsColumn | StandingsColumn[] => {
    const words = (title: string, text: (row: Standing) => string): StandingsColumn => ({
      key,
      title,
      value: text,
      text,
    });
    const number = (
      title: string,
      value: (row: Standing) => number | null | undefined,
      print = figure,
    ): StandingsColumn => ({
      ...words(title, (row) => (typeof value(row) === 'number' ? print(value(row)!) : '-')),
      value,
    });
    switch (key) {
      case 'entrant':
        return words(key, ({ entrant }) => entrant);
      case 'record':
        return words('won–tied–lost', recordText);
      case 'interval':
        return words('95% interval', ({ ci95 }) => ci95?.map((end) => figure(end)).join(' to ') ?? '-');
      case 'mean':
        return number(key, ({ mean }) => mean);
      case 'ci95Low':
      case 'ci95High':
        return number(key, ({ ci95 }) => ci95?.[key === 'ci95Low' ? 0 : 1]);
      case 'seatMeans':
        return game.seats.map(({ name }, seat) =>
          number(`mean as ${name}`, ({ seatMeans }) => seatMeans?.[seat]),
        );
      default:
        return number(
          key,
          (row) => row[key],
          (count) => formatNumber(count, 0),
        );
    }
  });
}

export function recordText({ wins = 0, ties = 0, losses = 0 }: Partial<MatchRecord>): string {
  return `${wins}–${ties}–${losses}`;
}

export interface CrossTableCell extends CrossCell {
  readonly points: number;
  /** From -1, where the row lost every match, to 1. */
  readonly lead: number;
}

/** Rows and columns in the order of the standings. Two that did not meet have no cell. */
export function crossTableOf({ standings, cross = [] }: TournamentSummary): (CrossTableCell | undefined)[][] {
  const places = new Map(standings.map(({ entrant }, index) => [entrant, index]));
  const rows = standings.map(() => standings.map((): CrossTableCell | undefined => undefined));
  for (const cell of cross) {
    const { entrant, opponent, wins, ties, losses } = cell;
    rows[places.get(entrant)!]![places.get(opponent)!] = {
      ...cell,
      points: wins + ties / 2,
      lead: (wins - losses) / (wins + ties + losses),
    };
  }
  return rows;
}
