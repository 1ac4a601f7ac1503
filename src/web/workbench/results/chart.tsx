import 'uplot/dist/uPlot.min.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import uPlot from 'uplot';
import { useLatest } from '../../shell/hooks.ts';

/** Each line has its own dashes as well as its own colour. The first is the user's. */
const LOOKS = [
  { tone: 'lamp', dash: [] },
  { tone: 'rival', dash: [7, 4] },
  { tone: 'magic', dash: [2, 3] },
  { tone: 'moss', dash: [10, 3, 2, 3] },
  { tone: 'dim', dash: [2, 7] },
  { tone: 'danger', dash: [14, 6] },
];
const HEIGHT = 190;
const FONT = '12px "Figtree Variable", sans-serif';

const lookOf = (index: number): (typeof LOOKS)[number] => LOOKS[index % LOOKS.length]!;

/** A piece of line number `index`, for a legend. */
export function Swatch({ index }: { readonly index: number }): VNode {
  const { tone, dash } = lookOf(index);
  return (
    <svg class="swatch" viewBox="0 0 28 8" aria-hidden="true" style={{ color: `var(--${tone})` }}>
      <path d="M0 4h28" stroke="currentcolor" stroke-width="2" stroke-dasharray={dash.join(' ')} />
      {index === 0 && <circle cx="14" cy="4" r="4" fill="currentcolor" />}
    </svg>
  );
}

interface ChartProps {
  readonly label: string;
  /** What stands under each column. */
  readonly ticks: readonly string[];
  /** A value for each column, on each line. */
  readonly lines: readonly (readonly (number | null)[])[];
  onPoint(column: number | null): void;
  onPick(column: number): void;
}

export function Chart(props: ChartProps): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const plot = useRef<uPlot>(null);
  const latest = useLatest(props);

  useLayoutEffect(() => {
    const element = frame.current!;
    const chart = new uPlot(optionsFor(element, latest), [[]], element);
    chart.over.addEventListener('click', ({ offsetX }) => {
      if (latest.current.ticks.length > 0) latest.current.onPick(chart.posToIdx(offsetX));
    });
    const observer = new ResizeObserver(() => chart.setSize({ width: element.clientWidth, height: HEIGHT }));
    observer.observe(element);
    plot.current = chart;
    return () => {
      observer.disconnect();
      chart.destroy();
    };
  }, [props.lines.length]);

  useLayoutEffect(() => {
    plot.current?.setData([props.ticks.map((_, column) => column), ...props.lines.map((line) => [...line])]);
  }, [props.lines]);

  return <div class="chart" role="img" aria-label={props.label} ref={frame} />;
}

function optionsFor(element: HTMLElement, props: { readonly current: ChartProps }): uPlot.Options {
  const colour = (tone: string): string => getComputedStyle(element).getPropertyValue(`--${tone}`);
  const axis = { stroke: colour('dim'), font: FONT, ticks: { show: false }, gap: 4 };
  const lines = props.current.lines.map((_, index): uPlot.Series => {
    const { tone, dash } = lookOf(index);
    return {
      stroke: colour(tone),
      width: index === 0 ? 2 : 1.25,
      dash: dash.map((length) => length * devicePixelRatio),
      points: index === 0 ? { size: 7, fill: colour(tone), space: 8 } : { show: false },
    };
  });
  return {
    width: element.clientWidth,
    height: HEIGHT,
    padding: [8, 8, 0, 0],
    legend: { show: false },
    cursor: { y: false, drag: { x: false, y: false } },
    scales: { x: { time: false, range: () => [-0.5, Math.max(1, props.current.ticks.length) - 0.5] } },
    series: [{}, ...lines],
    axes: [
      {
        ...axis,
        size: 24,
        grid: { show: false },
        incrs: [1, 2, 5, 10, 20, 50, 100, 200, 500],
        space: () => 14 + 7 * Math.max(1, ...props.current.ticks.map(({ length }) => length)),
        values: (_, columns) => columns.map((column) => props.current.ticks[column] ?? ''),
      },
      { ...axis, size: 52, grid: { stroke: colour('rock-3'), width: 1 } },
    ],
    hooks: { setCursor: [({ cursor }) => props.current.onPoint(cursor.idx ?? null)] },
  };
}
