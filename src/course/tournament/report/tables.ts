import { formatNumber } from '../../../core/text.ts';
import { FORFEIT_STATUSES } from '../../../referee/forfeit.ts';
import type { CrossCell, Standing, TournamentSummary } from '../summary.ts';
import { Axis, intervalPlot, legend, type Slice, stackedBar } from './charts.ts';
import { type Html, html } from './html.ts';

const ENDING_COLOURS = ['#f0ad52', '#8fbfd6', '#b5cf94', '#cdb4e3', '#e6d88a', '#c9bcae'];
const FORFEIT_COLOURS = ['#f2a39a', '#e8857a', '#f7c4bd', '#d99aae', '#e3b5b0'];
const RESULTS = [
  { label: 'won', colour: '#f0ad52', key: 'wins' },
  { label: 'tied', colour: '#ddd3c5', key: 'ties' },
  { label: 'lost', colour: '#8fbfd6', key: 'losses' },
] as const;
const MOST_IN_ROOMY_CROSS_TABLE = 18;

function scrolling(label: string, table: Html): Html {
  return html`<div class="scroll" tabindex="0" role="group" aria-label="${label}">${table}</div>`;
}

const rowOf = ({ builtIn }: Standing, cells: Html): Html =>
  builtIn ? html`<tr class="yardstick">${cells}</tr>\n` : html`<tr>${cells}</tr>\n`;

const nameOf = ({ entrant, builtIn }: Standing, prefix = ''): Html =>
  html`<th class="name" scope="row" title="${entrant}">${prefix}${entrant}${builtIn && ' (built-in)'}</th>`;

export function standingsTable({ standings, cross }: TournamentSummary): Html {
  const means = standings.flatMap(({ mean }) => mean ?? []);
  const isShare = means.every((mean) => mean >= 0 && mean <= 1);
  const ends = standings.flatMap(({ ci95 }) => ci95 ?? []).map((end) => Math.max(end, Math.min(0, ...means)));
  const axis = new Axis(isShare ? [0, 1] : [...means, ...ends], 4);
  const largest = Math.max(...means.map(Math.abs));
  const digits = largest >= 1000 ? 0 : largest >= 10 ? 2 : 3;
  const figure = (value: number): string =>
    value.toLocaleString('en-US', { minimumFractionDigits: digits, maximumFractionDigits: digits });
  const counts = [
    'games',
    ...(cross ? (['wins', 'ties', 'losses', 'rating'] as const) : []),
    'forfeits',
  ] as const;
  const rows = standings.map((row) =>
    rowOf(
      row,
      html`<td>${row.rank}</td>${nameOf(row)}<td>${row.mean === null ? '-' : figure(row.mean)}</td>
      <td>${row.ci95?.map(figure).join(' to ') ?? '-'}</td><td class="plot">${intervalPlot(axis, row)}</td>
      ${counts.map((key) => html`<td>${formatNumber(row[key]!, 0)}</td>`)}`,
    ),
  );
  return scrolling(
    'Standings',
    html`<table class="rows"><thead><tr><th>rank</th><th class="name">entrant</th><th>mean</th><th>95% interval</th>
    <td class="plot"><svg width="100%" height="20" aria-hidden="true">${axis.labels(12)}</svg></td>
    ${counts.map((key) => html`<th>${key}</th>`)}</tr></thead><tbody>${rows}</tbody></table>`,
  );
}

function barTable(
  standings: readonly Standing[],
  slices: readonly Slice[],
  countOf: (row: Standing, label: string) => number,
): Html {
  const rows = standings.map((row) =>
    rowOf(row, html`${nameOf(row)}<td>${stackedBar(slices, (label) => countOf(row, label))}</td>`),
  );
  return html`${legend(slices)}<table class="rows bars">${rows}</table>`;
}

export function resultsChart({ standings }: TournamentSummary): Html {
  return barTable(
    standings,
    RESULTS,
    (row, result) => row[RESULTS.find(({ label }) => label === result)!.key]!,
  );
}

/** The best entrant's usual ending comes first, and forfeits last. */
export function endingsChart({ standings }: TournamentSummary): Html {
  const seen = new Set(
    standings.flatMap(({ endings }) => Object.keys(endings).sort((a, b) => endings[b]! - endings[a]!)),
  );
  const forfeits = FORFEIT_STATUSES.map((label, index) => ({ label, colour: FORFEIT_COLOURS[index]! }));
  const slices = [...seen]
    .filter((ending) => !forfeits.some(({ label }) => label === ending))
    .map((label, index) => ({ label, colour: ENDING_COLOURS[index % ENDING_COLOURS.length]! }));
  const used = [...slices, ...forfeits.filter(({ label }) => seen.has(label))];
  return barTable(standings, used, ({ endings }, label) => endings[label] ?? 0);
}

export function crossTable({ standings, cross = [] }: TournamentSummary): Html {
  const cells = new Map(standings.map(({ entrant }) => [entrant, new Map<string, CrossCell>()]));
  for (const cell of cross) cells.get(cell.entrant)!.set(cell.opponent, cell);
  const cellOf = (cell: CrossCell | undefined): Html => {
    if (!cell) return html`<td></td>`;
    const points = cell.wins + cell.ties / 2;
    const lead = (cell.wins - cell.losses) / (cell.wins + cell.ties + cell.losses);
    const shade = 2 + Math.sign(lead) * Math.ceil(2 * Math.abs(lead));
    return html`<td class="s${shade}">${formatNumber(points)}</td>`;
  };
  const heads = standings.map(({ entrant }, index) => html`<th title="${entrant}">${index + 1}</th>`);
  const rows = standings.map((row, index) =>
    rowOf(
      row,
      html`${nameOf(row, `${index + 1}. `)}${standings.map(({ entrant }) => cellOf(cells.get(row.entrant)!.get(entrant)))}`,
    ),
  );
  const isDense = standings.length > MOST_IN_ROOMY_CROSS_TABLE;
  return scrolling(
    'Cross table',
    html`<table class="cross${isDense && ' dense'}"><thead><tr><td></td>${heads}</tr></thead><tbody>${rows}</tbody></table>`,
  );
}
