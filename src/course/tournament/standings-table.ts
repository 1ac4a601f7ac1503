// The standings as columns and cells. Text, CSV, the report and the page only lay them out.

import type { Game } from '../../core/game.ts';
import { formatNumber, plural } from '../../core/text.ts';
import { formatMean } from '../../referee/figures.ts';
import type { MatchRecord } from '../../referee/scoreboard.ts';
import type { CrossCell, Standing, TournamentSummary } from './summary.ts';

interface StandingsColumn {
  readonly key: string;
  readonly title: string;
  /** The figure itself, for a spreadsheet. */
  value(row: Standing): string | number | null | undefined;
  text(row: Standing): string;
}

type Count = 'rank' | 'games' | 'forfeits' | 'points' | 'rating' | keyof MatchRecord;

/** The columns of each form, in its order. */
const FORMS = {
  text: 'rank entrant games mean interval wins ties losses rating forfeits',
  csv: 'rank entrant games mean ci95Low ci95High forfeits points wins ties losses rating seat0 seat1',
  report: 'rank entrant mean interval games wins ties losses rating forfeits',
  page: 'rank entrant record rating mean interval games forfeits',
};

/** `figure` writes a mean, or an end of its interval. */
export function standingsColumns(
  game: Game,
  form: keyof typeof FORMS,
  figure: (value: number) => string = formatMean,
): StandingsColumn[] {
  const column = (
    key: string,
    value: StandingsColumn['value'],
    title = key,
    print = figure,
  ): StandingsColumn => {
    const text = (cell: ReturnType<typeof value>): string =>
      typeof cell === 'number' ? print(cell) : (cell ?? '-');
    return { key, title, value, text: (row) => text(value(row)) };
  };
  const whole = (count: number): string => formatNumber(count, 0);
  const counts = (...keys: Count[]): StandingsColumn[] =>
    keys.map((key) => column(key, (row) => row[key], key, whole));
  const columns = [
    ...counts('rank', 'games', 'forfeits'),
    column('entrant', ({ entrant }) => entrant),
    column('mean', ({ mean }) => mean),
    column('interval', ({ ci95 }) => ci95?.map((end) => figure(end)).join(' to '), '95% interval'),
    ...['ci95Low', 'ci95High'].map((key, end) => column(key, ({ ci95 }) => ci95?.[end])),
  ];
  if (game.seats.length === 2) {
    columns.push(
      ...counts('points', 'wins', 'ties', 'losses', 'rating'),
      column('record', recordText, 'won–tied–lost'),
      ...game.seats.map(({ name }, seat) =>
        column(`seat${seat}`, (row) => row.seatMeans?.[seat], `mean as ${name}`),
      ),
    );
  }
  return FORMS[form].split(' ').flatMap((key) => columns.find((known) => known.key === key) ?? []);
}

/** What stands beside the name in a row with `changedAfterReveal`, and what that means. */
export const LATE_MARK = 'changed after reveal';
export const LATE_ADVICE = `A row marked “${LATE_MARK}” has a submission that changed or came after the seeds were revealed, so its author may have known them. A new tournament on fresh seeds gives a fair ranking.`;

export function hasLateRows({ standings }: TournamentSummary): boolean {
  return standings.some(({ changedAfterReveal }) => changedAfterReveal);
}

export function playedText({ stage, games, planned }: TournamentSummary): string {
  return {
    building: `unfinished: ${planned > 0 ? 'the entrants have changed, and' : 'the entrants'} are not built yet`,
    playing: `unfinished: ${formatNumber(games)} of ${plural(planned, 'game')}`,
    final: plural(games, 'game'),
    empty: 'no games: too few entrants can play',
  }[stage];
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
    const figures = { points: wins + ties / 2, lead: (wins - losses) / (wins + ties + losses) };
    rows[places.get(entrant)!]![places.get(opponent)!] = { ...cell, ...figures };
  }
  return rows;
}
