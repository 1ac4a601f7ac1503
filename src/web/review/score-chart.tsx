import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { Game } from '../../core/game.ts';
import { formatNumber } from '../../core/text.ts';
import type { Finding } from '../../referee/review/findings.ts';
import { formatValue } from '../../referee/review/values.ts';
import { clamp } from '../art/brush.ts';
import { GradeLabel, GradeSign, nameOfMark, toneOf } from './grade.tsx';
import type { Report } from './report.ts';

/** A long game's line keeps the lowest and highest score of this many stretches. */
const STRETCHES = 400;
/** Of the marks in one such share of the width, only the costliest is drawn. */
const MARK_GAP = 1 / 60;
/** A press this near to a mark means that mark. */
const CATCH_PIXELS = 10;
const MARKED = ['good', 'inaccuracy', 'mistake', 'blunder', 'bad luck'] as const;

interface ChartProps {
  readonly game: Game;
  readonly report: Report;
  readonly moment: number;
  onSeek(moment: number): void;
}

/** The expected score over the game, which is also its slider. Up is better, whichever way the seat counts. */
export function ScoreChart({ game, report, moment, onSeek }: ChartProps): VNode {
  const { scores, seat } = report;
  const reviewer = game.review!;
  const isLowBetter = game.seats[seat]!.better === 'low';
  const isChance = reviewer.unit === 'chance';
  const last = scores.length - 1;
  const afterCost = ({ moment: at, cost }: Finding): number => scores[at]! + (isLowBetter ? cost : -cost);
  const { best, worst, line, marks } = useMemo(() => {
    const [low, high] = extremesOf(isChance ? [0, 1, ...scores] : scores);
    const [best, worst] = isLowBetter ? [low, high] : [high, low];
    return { best, worst, line: outlineOf(scores), marks: thinned(report.marks, last) };
  }, [report]);
  const xOf = (at: number): number => (100 * at) / Math.max(1, last);
  const yOf = (score: number): number => (best === worst ? 50 : (100 * (score - best)) / (worst - best));
  const placeOf = (at: number) => ({ left: `${xOf(at)}%`, top: `${yOf(scores[at]!)}%` });
  const drawing = useMemo(() => {
    const path = `M${line.map(([at, score]) => `${xOf(at).toFixed(2)} ${yOf(score).toFixed(1)}`).join('L')}`;
    return (
      <>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="area" d={`${path}V100H0z`} />
          <path class="line" d={path} />
          {/* A mistake that went unpunished leaves the line level, so its cost hangs below it. */}
          {marks.map((mark) => (
            <path
              key={mark.moment}
              class="fall"
              stroke={toneOf(mark.verdict)}
              d={`M${xOf(mark.moment)} ${yOf(scores[mark.moment]!)}V${Math.min(100, yOf(afterCost(mark)))}`}
            />
          ))}
        </svg>
        {marks.map(({ moment: at, verdict, turn, heading }) => (
          <span key={at} class="mark" style={placeOf(at)} title={`Turn ${formatNumber(turn)}: ${heading}`}>
            <GradeSign grade={verdict} />
          </span>
        ))}
      </>
    );
  }, [report]);

  const plot = useRef<HTMLDivElement>(null);
  const pressedAt = useRef<number>(undefined);
  const point = ({ clientX }: PointerEvent, reach: number): void => {
    const { left, width } = plot.current!.getBoundingClientRect();
    const at = clamp((clientX - left) / width, 0, 1) * last;
    const gapTo = (mark: Finding): number => (Math.abs(mark.moment - at) * width) / last;
    const [caught] = marks.filter((mark) => gapTo(mark) < reach).sort((a, b) => gapTo(a) - gapTo(b));
    onSeek(caught?.moment ?? Math.round(at));
  };
  const title = isChance ? 'Chance of winning' : 'Expected score';
  const now = formatValue(reviewer, scores[moment]!);
  return (
    <div class="score-chart">
      <p class="chart-title">
        <span>
          {title} <b>{now}</b>
          {isLowBetter && ' (lower is better)'}
        </span>
        {MARKED.filter((grade) => marks.some(({ verdict }) => verdict === grade)).map((grade) => (
          <GradeLabel key={grade} grade={grade} word={nameOfMark(grade)} />
        ))}
      </p>
      <div
        class="chart-track"
        role="slider"
        tabIndex={0}
        aria-label={`${title} over the game`}
        aria-valuemin={0}
        aria-valuemax={last}
        aria-valuenow={moment}
        aria-valuetext={`Step ${formatNumber(moment)}: ${now}`}
        onPointerDown={(event) => {
          if (event.button !== 0 || !event.isPrimary) return;
          event.currentTarget.setPointerCapture(event.pointerId);
          pressedAt.current = event.clientX;
          point(event, CATCH_PIXELS);
        }}
        onPointerMove={(event) => {
          if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
          // A finger that trembles on a mark stays on it.
          if (Math.abs(event.clientX - (pressedAt.current ?? Infinity)) < CATCH_PIXELS / 2) return;
          pressedAt.current = undefined;
          point(event, 0);
        }}
      >
        <div class="chart-scale">
          <span>{formatValue(reviewer, best)}</span>
          <span>{best !== worst && formatValue(reviewer, worst)}</span>
        </div>
        <div class="chart-plot" ref={plot}>
          <span class="now" style={{ left: placeOf(moment).left }} />
          {drawing}
        </div>
      </div>
    </div>
  );
}

function extremesOf(values: readonly number[]): [low: number, high: number] {
  return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
}

function outlineOf(scores: readonly number[]): [moment: number, score: number][] {
  const stride = Math.ceil(scores.length / STRETCHES);
  const moments = new Set([0, scores.length - 1]);
  for (let start = 0; start < scores.length; start += stride) {
    const stretch = scores.slice(start, start + stride);
    for (const extreme of extremesOf(stretch)) moments.add(start + stretch.indexOf(extreme));
  }
  return [...moments].sort((a, b) => a - b).map((moment) => [moment, scores[moment]!]);
}

/** The costliest last, so that it is drawn on top. Bad luck is always kept. */
function thinned(marks: readonly Finding[], last: number): Finding[] {
  const byCost = marks.toSorted((a, b) => a.cost - b.cost);
  const slotOf = ({ moment, verdict }: Finding): number =>
    verdict === 'bad luck' ? -1 : Math.round(moment / last / MARK_GAP);
  const costliest = new Map(byCost.map((mark) => [slotOf(mark), mark]));
  return byCost.filter((mark) => costliest.get(slotOf(mark)) === mark);
}
