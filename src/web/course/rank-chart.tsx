import type { VNode } from 'preact';
import type { Placing } from '../../server/messages.ts';

const HEIGHT = 150;
const [TOP, BOTTOM] = [24, 30];
/** More would run into each other on a phone. */
const MOST_LABELS = 10;

/** The rank in each round, with the first place at the top. */
export function RankChart({
  placings,
  chosen,
}: {
  readonly placings: readonly Placing[];
  readonly chosen: number;
}): VNode {
  const ranked = placings.flatMap(({ round, rank }) => (rank === null ? [] : { round, rank }));
  const ranks = ranked.map(({ rank }) => rank);
  const [best, worst] = [Math.min(...ranks), Math.max(...ranks)];
  const every = Math.ceil(ranked.length / MOST_LABELS);
  const points = ranked.map((point, index) => ({
    ...point,
    x: `${5 + (90 * index) / (ranked.length - 1)}%`,
    y: TOP + (HEIGHT - TOP - BOTTOM) * (best === worst ? 0.5 : (point.rank - best) / (worst - best)),
    isLabelled: (ranked.length - 1 - index) % every === 0,
  }));
  const label = `Rank by round: ${ranked.map(({ round, rank }) => `${rank} in round ${round}`).join(', ')}`;
  return (
    <svg class="rank-chart" width="100%" height={HEIGHT} role="img" aria-label={label}>
      {points.map(({ round, x, y }, index) => (
        <g key={round}>
          <line class="guide" x1={x} x2={x} y1={y} y2={HEIGHT - 18} />
          {index > 0 && <line x1={points[index - 1]!.x} y1={points[index - 1]!.y} x2={x} y2={y} />}
        </g>
      ))}
      {points.map(({ round, rank, x, y, isLabelled }) => (
        <g key={round}>
          <circle cx={x} cy={y} r={round === chosen ? 6 : 3.5} />
          {isLabelled && (
            <>
              <text class="rank" x={x} y={y - 10}>
                {rank}
              </text>
              <text x={x} y={HEIGHT - 3}>
                R{round}
              </text>
            </>
          )}
        </g>
      ))}
    </svg>
  );
}
