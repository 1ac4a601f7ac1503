import { html } from 'hono/html';
import type { Game } from '../../../core/game.ts';
import { formatNumber } from '../../../core/text.ts';
import { FORFEIT_STATUSES } from '../../../referee/forfeit.ts';
import { type CrossTableCell, crossTableOf, LATE_MARK, standingsColumns } from '../standings-table.ts';
import type { Standing, TournamentSummary } from '../summary.ts';
import { Axis, type Html, intervalPlot, legend, type Slice, stackedBar } from './charts.ts';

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

function nameOf({ entrant, builtIn, changedAfterReveal }: Standing, prefix = ''): Html {
  // On a line of its own, so that a long name cannot push it out of sight.
  const mark = changedAfterReveal && html`<small class="late">${LATE_MARK}</small>`;
  return html`<th class="name" scope="row" title="${entrant}">${prefix}${entrant}${builtIn && ' (built-in)'}${mark}</th>`;
}

export function standingsTable(game: Game, { standings }: TournamentSummary): Html {
  const means = standings.flatMap(({ mean }) => mean ?? []);
  const isShare = means.every((mean) => mean >= 0 && mean <= 1);
  const ends = standings.flatMap(({ ci95 }) => ci95 ?? []).map((end) => Math.max(end, Math.min(0, ...means)));
  const axis = new Axis(isShare ? [0, 1] : [...means, ...ends], 4);
  const largest = Math.max(...means.map(Math.abs));
  const digits = largest >= 1000 ? 0 : largest >= 10 ? 2 : 3;
  const figure = (value: number): string =>
    value.toLocaleString('en-US', { minimumFractionDigits: digits, maximumFractionDigits: digits });
  const columns = standingsColumns(game, 'report', figure);
  const plot = (key: string, content: Html): Html | false =>
    key === 'interval' && html`<td class="plot">${content}</td>`;
  const scale = html`<svg width="100%" height="20" aria-hidden="true">${axis.labels(12)}</svg>`;
  const heads = columns.map(({ key, title }) =>
    key === 'entrant' ? html`<th class="name">${title}</th>` : html`<th>${title}</th>${plot(key, scale)}`,
  );
  const rows = standings.map((row) => {
    const cells = columns.map(({ key, text }) =>
      key === 'entrant' ? nameOf(row) : html`<td>${text(row)}</td>${plot(key, intervalPlot(axis, row))}`,
    );
    return rowOf(row, html`${cells}`);
  });
  return scrolling(
    'Standings',
    html`<table class="rows"><thead><tr>${heads}</tr></thead><tbody>${rows}</tbody></table>`,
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

export function crossTable(summary: TournamentSummary): Html {
  const { standings } = summary;
  const cellOf = (cell: CrossTableCell | undefined): Html => {
    if (!cell) return html`<td></td>`;
    const shade = 2 + Math.sign(cell.lead) * Math.ceil(2 * Math.abs(cell.lead));
    return html`<td class="s${shade}">${formatNumber(cell.points)}</td>`;
  };
  const heads = standings.map(({ entrant }, index) => html`<th title="${entrant}">${index + 1}</th>`);
  const rows = crossTableOf(summary).map((cells, index) =>
    rowOf(standings[index]!, html`${nameOf(standings[index]!, `${index + 1}. `)}${cells.map(cellOf)}`),
  );
  const isDense = standings.length > MOST_IN_ROOMY_CROSS_TABLE;
  return scrolling(
    'Cross table',
    html`<table class="cross${isDense && ' dense'}"><thead><tr><td></td>${heads}</tr></thead><tbody>${rows}</tbody></table>`,
  );
}
