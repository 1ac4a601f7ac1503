import { bold, type Line, type Span, span, type Tone } from '../core/picture.ts';
import type { Finding, ReviewedGame } from '../referee/review/findings.ts';
import { formatValue } from '../referee/review/values.ts';

/** The gravest first, as only one fits a column. */
const SIGNS: Readonly<Record<Finding['verdict'], readonly [sign: string, tone: Tone]>> = {
  blunder: ['X', 'danger'],
  mistake: ['x', 'lamp'],
  'bad luck': ['~', 'frost'],
  inaccuracy: ['?', 'gold'],
  good: ['.', 'plain'],
  best: [' ', 'good'],
};
const GRAVEST_FIRST = Object.keys(SIGNS);
const BARS = '▁▂▃▄▅▆▇█';
const CHART_ROWS = 2;

export function findingLines({ turn, verdict, heading, played, better, why }: Finding): Line[] {
  const moves = [
    span(`Played: ${played}.`),
    ...(better ? [span(' Better: '), bold(`${better.words}.`, 'good')] : []),
  ];
  return [[bold(`Turn ${turn}. ${heading}.`, SIGNS[verdict][1])], moves, [span(why)]];
}

/** The expected score from the start to the end, over a row that marks the mistakes. `moment` is lit. */
export function chartLines(reviewed: ReviewedGame, width: number, moment?: number): Line[] {
  const { reviewer } = reviewed;
  const scores = reviewed.expectedScores();
  const [least, most] = scores.reduce(
    ([low, high], score) => [Math.min(low, score), Math.max(high, score)],
    [0, reviewer.unit === 'chance' ? 1 : 0],
  );
  const labels = [formatValue(reviewer, most), formatValue(reviewer, least), ''];
  const margin = Math.max(...labels.map(({ length }) => length)) + 1;
  const room = Math.max(1, width - margin);
  // A short game gets several columns for each moment.
  const columns = scores.length > room ? room : scores.length * Math.min(4, Math.floor(room / scores.length));
  const columnOf = (at: number): number => Math.floor(((at + 1 / 2) * columns) / scores.length);
  const momentOf = (column: number): number => Math.ceil(((column + 1) * scores.length) / columns) - 1;
  const now = moment === undefined ? -1 : columnOf(moment);

  const bars = (row: number): Span[] =>
    Array.from({ length: columns }, (_, column) => {
      const share = most > least ? (scores[momentOf(column)]! - least) / (most - least) : 0;
      const height = Math.round(share * (CHART_ROWS * BARS.length - 1)) - row * BARS.length;
      return span(
        height < 0 ? ' ' : BARS[Math.min(height, BARS.length - 1)]!,
        column === now ? 'hero' : 'moss',
      );
    });
  const signs = new Array<Span>(columns).fill(span(' '));
  const marks = reviewed
    .marks()
    .sort((a, b) => GRAVEST_FIRST.indexOf(b.verdict) - GRAVEST_FIRST.indexOf(a.verdict));
  for (const { moment: at, verdict } of marks) signs[columnOf(at)] = bold(...SIGNS[verdict]);
  if (signs[now]) signs[now] = signs[now].text === ' ' ? bold('^', 'hero') : { ...signs[now], inverse: true };

  const shown = GRAVEST_FIRST.filter((verdict) =>
    marks.some((mark) => mark.verdict === verdict),
  ) as Finding['verdict'][];
  const legend = shown.flatMap((verdict) => [
    bold(`  ${SIGNS[verdict][0]}`, SIGNS[verdict][1]),
    span(` ${verdict === 'good' ? 'slip' : verdict}`, 'dim'),
  ]);
  const title = reviewer.unit === 'chance' ? 'Chance of winning' : 'Expected score';
  const isLowBetter = reviewed.timeline.game.seats[reviewed.review.seat]!.better === 'low';
  const rows = [bars(1), bars(0), signs].map((row, index) => [
    span(`${labels[index]} `.padStart(margin), 'dim'),
    ...row,
  ]);
  return [[span(isLowBetter ? `${title} (lower is better)` : title, 'dim'), ...legend], ...rows];
}
