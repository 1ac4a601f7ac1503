import type { Game } from '../../core/game.ts';
import { capitalized, formatNumber, printable, printableLines } from '../../core/text.ts';
import {
  crossTableOf,
  hasLateRows,
  playedText,
  standingsColumns,
} from '../../course/tournament/standings-table.ts';
import type { TournamentSummary } from '../../course/tournament/summary.ts';
import { type CsvCell, printCsv } from '../../system/csv.ts';
import { printTable, rightColumn } from '../../terminal/table.ts';

/** More do not fit a terminal. The report and `--json` have the cross table at any size. */
const MOST_IN_CROSS_TABLE = 12;
const OUTPUT_LINES = 6;
const LATE_FOOTNOTE = '* Changed or came after the seeds were revealed, so its author may have known them.';

export function printStandings(game: Game, summary: TournamentSummary): string {
  const parts = [standingsTable(game, summary), crossTable(summary), failures(summary), secrets(summary)];
  return parts.filter((part) => part !== '').join('\n');
}

function standingsTable(game: Game, summary: TournamentSummary): string {
  const { standings } = summary;
  if (standings.length === 0) return '';
  const columns = standingsColumns(game, 'text');
  // The mark has a column of its own, where no name can pass for it.
  const table = printTable(
    [...columns.map(({ key, title }) => (key === 'entrant' ? { title } : rightColumn(title))), { title: '' }],
    standings.map((row) => [...columns.map(({ text }) => text(row)), row.changedAfterReveal ? '*' : '']),
  );
  return hasLateRows(summary) ? `${table}\n${LATE_FOOTNOTE}\n` : table;
}

function crossTable(summary: TournamentSummary): string {
  const { standings, cross } = summary;
  if (!cross?.length) return '';
  if (standings.length > MOST_IN_CROSS_TABLE) return 'The cross table is in --report and --json.\n';
  return printTable(
    [
      rightColumn(''),
      { title: 'points against' },
      ...standings.map((_, index) => rightColumn(String(index + 1))),
    ],
    crossTableOf(summary).map((cells, index) => [
      String(index + 1),
      standings[index]!.entrant,
      ...cells.map((cell) => (cell ? formatNumber(cell.points) : '-')),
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

function secrets(summary: TournamentSummary): string {
  const { hash, salt, seeds } = summary;
  const revealed = seeds ? `salt   ${printable(salt ?? '')}\nseeds  ${seeds.join(',')}\n` : '';
  return `${capitalized(playedText(summary))}.\nhash   ${hash}\n${revealed}`;
}

/** Those that did not play come last, with no rank. */
export function printStandingsCsv(game: Game, { standings, failed }: TournamentSummary): string {
  const columns = standingsColumns(game, 'csv');
  const unranked = (entrant: string): CsvCell[] =>
    columns.map(({ key }) => (key === 'entrant' ? entrant : key === 'games' ? 0 : null));
  return printCsv([
    [...columns.map(({ title }) => title), 'error', 'changedAfterReveal'],
    ...standings.map((row) => [...columns.map(({ value }) => value(row)), null, row.changedAfterReveal]),
    ...failed.map(({ entrant, reason }) => [...unranked(entrant), reason, null]),
  ]);
}
