import { html } from 'hono/html';
import { formatNumber } from '../../../core/text.ts';
import type { Standing } from '../summary.ts';

export type Html = ReturnType<typeof html>;

/** An axis with round ticks. Places on it are percentages, so a chart takes any width. */
export class Axis {
  readonly ticks: number[];
  private readonly low: number;
  private readonly high: number;

  constructor(values: readonly number[], roughSteps: number) {
    const [least, most] = [Math.min(...values), Math.max(...values)];
    const rough = (most - least || Math.abs(most) || 1) / roughSteps;
    const power = 10 ** Math.floor(Math.log10(rough));
    const step = power * [1, 2, 2.5, 5, 10].find((factor) => power * factor >= rough * 0.999)!;
    const first = Math.floor(least / step + 1e-9);
    const steps = Math.max(1, Math.ceil(most / step - 1e-9) - first);
    this.ticks = Array.from({ length: steps + 1 }, (_, index) => (first + index) * step);
    [this.low, this.high] = [this.ticks[0]!, this.ticks.at(-1)!];
  }

  /** From 0 to 1; what lies beyond the axis is put at its end. */
  share(value: number): number {
    return Math.min(1, Math.max(0, (value - this.low) / (this.high - this.low)));
  }

  place(value: number): string {
    return `${(100 * this.share(value)).toFixed(2)}%`;
  }

  labels(y: number, every = 1): Html[] {
    const shown = this.ticks.filter((_, index) => index % every === 0);
    return shown.map((tick) => html`<text x="${this.place(tick)}" y="${y}">${formatNumber(tick)}</text>`);
  }
}

/** A mean as a dot on its interval, for one row of a table that has the figures too. */
export function intervalPlot(axis: Axis, { mean, ci95 }: Standing): Html {
  const grid = axis.ticks
    .map((tick) => axis.place(tick))
    .map((x) => html`<line class="grid" x1="${x}" x2="${x}" y2="31"/>`);
  return html`<svg width="100%" height="31" aria-hidden="true">${grid}${
    ci95 !== null &&
    html`<line class="mark" x1="${axis.place(ci95[0])}" x2="${axis.place(ci95[1])}" y1="15" y2="15"/>`
  }${mean !== null && html`<circle class="mark" cx="${axis.place(mean)}" cy="15" r="4"/>`}</svg>`;
}

const COLUMN_HEIGHT = 130;

export function histogram(values: readonly number[], label: string): Html {
  const axis = new Axis(values, Math.min(20, Math.max(8, 2 * Math.sqrt(values.length))));
  const counts = axis.ticks.slice(1).map(() => 0);
  for (const value of values)
    counts[Math.min(counts.length - 1, Math.floor(axis.share(value) * counts.length + 1e-9))]!++;
  const width = 100 / counts.length;
  const columns = counts.map((count, index) => {
    const height = Math.round((COLUMN_HEIGHT * count) / Math.max(...counts));
    const top = COLUMN_HEIGHT - height;
    return (
      count > 0 &&
      html`<rect class="column" x="${index * width}%" y="${top}" width="${width}%" height="${height}"/>
        <text x="${(index + 0.5) * width}%" y="${top - 4}">${count}</text>`
    );
  });
  return html`<figure><svg width="100%" height="${COLUMN_HEIGHT + 24}" role="img" aria-label="${label}">${columns}
    <line class="grid" x2="100%" y1="${COLUMN_HEIGHT}" y2="${COLUMN_HEIGHT}"/>
    ${axis.labels(COLUMN_HEIGHT + 18, Math.ceil(counts.length / 7))}</svg></figure>`;
}

export interface Slice {
  readonly label: string;
  readonly colour: string;
}

export function legend(slices: readonly Slice[]): Html {
  return html`<ul class="legend">${slices.map(({ label, colour }) => html`<li style="background:${colour}">${label}</li>`)}</ul>`;
}

/** Each slice is named where it has the room, so that nothing hangs on colour. */
export function stackedBar(slices: readonly Slice[], countOf: (label: string) => number): Html {
  const total = slices.reduce((sum, { label }) => sum + countOf(label), 0);
  const spans = slices.map(({ label, colour }) => {
    const count = countOf(label);
    const text = `${formatNumber(count)} ${label}`;
    const shown = count / total >= 0.1 ? text : count / total >= 0.03 && formatNumber(count);
    return (
      count > 0 && html`<span style="flex-grow:${count};background:${colour}" title="${text}">${shown}</span>`
    );
  });
  return html`<div class="bar">${spans}</div>`;
}
