import { formatNumber, plural, printable, printableLines } from '../../core/text.ts';
import type { Standing, TournamentSummary } from '../../course/tournament/summary.ts';
import { findGame } from '../../games/index.ts';
import { formatInterval, formatMean } from '../../referee/figures.ts';
import { type CsvCell, printCsv } from '../../system/csv.ts';
import { printTable, rightColumn } from '../../terminal/table.ts';

/** More do not fit a terminal. The report and `--json` have the cross table at any size. */
const MOST_IN_CROSS_TABLE = 12;
const OUTPUT_LINES = 6;

export function printStandings(summary: TournamentSummary): string {
  const parts = [standingsTable(summary), crossTable(summary), failures(summary), secrets(summary)];
  return parts.filter((part) => part !== '').join('\n');
}

function standingsTable({ standings, cross }: TournamentSummary): string {
  if (standings.length === 0) return '';
  const extras = cross ? (['wins', 'ties', 'losses', 'rating'] as const) : [];
  return printTable(
    [
      rightColumn('rank'),
      { title: 'entrant' },
      ...['games', 'mean', '95% interval', ...extras, 'forfeits'].map(rightColumn),
    ],
    standings.map((row) => [
      String(row.rank),
      row.entrant,
      formatNumber(row.games),
      formatMean(row.mean),
      formatInterval(row.ci95),
      ...extras.map((key) => formatNumber(row[key]!, 0)),
      formatNumber(row.forfeits),
    ]),
  );
}

function crossTable({ standings, cross }: TournamentSummary): string {
  if (!cross?.length) return '';
  if (standings.length > MOST_IN_CROSS_TABLE) return 'The cross table is in --report and --json.\n';
  const pointsOf = (row: Standing, column: Standing): string => {
    const cell = cross.find(
      ({ entrant, opponent }) => entrant === row.entrant && opponent === column.entrant,
    );
    return cell ? formatNumber(cell.wins + cell.ties / 2) : '-';
  };
  return printTable(
    [
      rightColumn(''),
      { title: 'points against' },
      ...standings.map((_, index) => rightColumn(String(index + 1))),
    ],
    standings.map((row, index) => [
      String(index + 1),
      row.entrant,
      ...standings.map((column) => pointsOf(row, column)),
    ]),
  );
}

function failures({ failed }: TournamentSummary): string {
  if (failed.length === 0) return '';
  const lines = failed.flatMap(({ entrant, reason, output = '' }) => {
    const said = printableLines(output).split('\n').filter(Boolean);
    const more = said.length > OUTPUT_LINES ? ['(the rest is in --report and --json)'] : [];
    return [
      printable(`  ${entrant}: ${reason}`),
      ...[...said.slice(0, OUTPUT_LINES), ...more].map((line) => `    | ${line}`),
    ];
  });
  return `Did not play:\n${lines.join('\n')}\n`;
}

function secrets({ games, planned, hash, salt, seeds }: TournamentSummary): string {
  const played =
    games < planned
      ? `Unfinished: ${formatNumber(games)} of ${plural(planned, 'game')}`
      : plural(games, 'game');
  const revealed = seeds ? `salt   ${printable(salt ?? '')}\nseeds  ${seeds.join(',')}\n` : '';
  return `${played}.\nhash   ${hash}\n${revealed}`;
}

/** Those that did not play come last, with no rank. */
export function printStandingsCsv({ game, standings, cross, failed }: TournamentSummary): string {
  const extras = cross ? (['points', 'wins', 'ties', 'losses', 'rating'] as const) : [];
  const seatMeans = cross ? findGame(game).seats.map(({ name }) => `mean as ${name}`) : [];
  const head = [
    'rank',
    'entrant',
    'games',
    'mean',
    'ci95Low',
    'ci95High',
    'forfeits',
    ...extras,
    ...seatMeans,
    'error',
  ];
  return printCsv([
    head,
    ...standings.map((row): CsvCell[] => [
      ...[row.rank, row.entrant, row.games, row.mean, row.ci95?.[0], row.ci95?.[1], row.forfeits],
      ...extras.map((key) => row[key]),
      ...(row.seatMeans ?? []),
      null,
    ]),
    ...failed.map(({ entrant, reason }) => [null, entrant, 0, ...head.slice(4).map(() => null), reason]),
  ]);
}
