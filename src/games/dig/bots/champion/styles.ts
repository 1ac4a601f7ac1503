import type { Random } from '../../../../core/random.ts';
import type { Evidence } from './evidence.ts';

/** How a tunnel is dug. */
export interface WayOfDigging {
  /** How much likelier a step straight on is than a turn. */
  readonly inertia: number;
  /** How much likelier a step is for ending on the left or right edge of the grid. */
  readonly wallward?: number;
  /** The edges that it spends beyond the `shortest` way, where it may spend `slack`. */
  detour(slack: number, shortest: number, random: Random): number;
}

interface Style extends WayOfDigging {
  readonly prior: number;
  /** How often the tunnel passes a vertex upright, passes it level, or turns there. */
  readonly shapes: readonly [number, number, number];
}

/** However large k is, a tunnel is not expected to wind more than this. */
export const LONGEST_DETOUR = 4;

function usesAllItMay(chance: number): WayOfDigging['detour'] {
  return (slack, shortest, random) =>
    Math.min(slack, LONGEST_DETOUR * shortest) * (random.chance(chance) ? 1 : random.real());
}

const keepsSomeInHand: WayOfDigging['detour'] = (slack, shortest, random) =>
  Math.min(slack, LONGEST_DETOUR * shortest) * 0.7 * random.real();

/**
 * What the Detector expects: tunnels that wander, that snake, that have long runs, and that hurry. The last two kinds
 * are what an opponent digs who has studied it: short ones that wind, in the open and along the sides.
 */
const STYLES: readonly Style[] = [
  { prior: 0.5, shapes: [0.25, 0.2, 0.55], inertia: 1.1, detour: usesAllItMay(0.85) },
  { prior: 0.13, shapes: [0.3, 0.35, 0.35], inertia: 3, detour: usesAllItMay(0.9) },
  { prior: 0.23, shapes: [0.58, 0.3, 0.12], inertia: 25, detour: usesAllItMay(0.5) },
  {
    prior: 0.14,
    shapes: [0.82, 0.02, 0.16],
    inertia: 3,
    detour: (_slack, shortest, random) => 0.3 * shortest * random.real() ** 2,
  },
  { prior: 1.2, shapes: [0.4, 0.1, 0.5], inertia: 1.2, detour: keepsSomeInHand },
  { prior: 0.3, shapes: [0.5, 0.1, 0.4], inertia: 1.2, wallward: 4, detour: keepsSomeInHand },
];

/** Below 1, as the vertices of one tunnel are no independent witnesses. */
const WEIGHT_OF_A_VERTEX = 0.6;

/** Each style, with its odds given the shape of the known pieces. */
export function styleOdds(evidence: Evidence): [WayOfDigging, number][] {
  const logOdds = STYLES.map(({ prior }) => Math.log(prior));
  for (let vertex = 0; vertex < evidence.streets.bottom; vertex++) {
    const [a, b] = evidence.dugNeighbours(vertex);
    if (a === undefined || b === undefined || evidence.streets.isTerminal(Math.max(a, b))) continue;
    const shape = a + b === 2 * vertex ? Number(Math.abs(a - b) === 2) : 2;
    for (const [index, { shapes }] of STYLES.entries()) {
      logOdds[index]! += WEIGHT_OF_A_VERTEX * Math.log(shapes[shape]!);
    }
  }
  return STYLES.map((style, index) => [style, Math.exp(logOdds[index]! - Math.max(...logOdds))]);
}
