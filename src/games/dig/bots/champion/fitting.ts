import { courseOf } from '../../world/tunnel.ts';
import type { Evidence } from './evidence.ts';

const MOST_TUNNELS = 12_000;
const MOST_STEPS = 400_000;
/** Spares the stack. */
const LONGEST = 2500;

/** Every tunnel that fits the evidence, as its vertices from the bottom. Undefined if they are too many to list. */
export function fittingPaths(evidence: Evidence): number[][] | undefined {
  const { streets, budget } = evidence;
  const { first, to } = evidence.unknown();
  // A tunnel that is known whole may be too long for the search below.
  if (to.length === 0)
    return [courseOf(streets.gridEdges(evidence.dugEdges())).map((point) => streets.vertexAt(point))];
  const dugCount = evidence.dugEdges().length;
  const dug = Array.from({ length: streets.size }, (_, vertex) =>
    evidence
      .dugNeighbours(vertex)
      .filter((next) => !(streets.isTerminal(next) && streets.isTerminal(vertex))),
  );
  const isTaken = new Uint8Array(streets.size);
  const path: number[] = [];
  const paths: number[][] = [];
  let steps = 0;

  function enter(vertex: number, dugUsed: number): void {
    // What is left must be enough to climb to the top, whichever edges that takes.
    const left = budget + dugCount - path.length;
    if (isTaken[vertex] || streets.n + 1 - streets.ys[vertex]! > left || dugCount - dugUsed > left) return;
    if (++steps > MOST_STEPS || paths.length > MOST_TUNNELS || path.length > LONGEST) {
      steps = Infinity;
      return;
    }
    if (vertex === streets.top) {
      if (dugUsed === dugCount) paths.push(path.slice(1));
      return;
    }
    const onward = dug[vertex]!.find((next) => next !== path.at(-1));
    isTaken[vertex] = 1;
    path.push(vertex);
    if (onward !== undefined) enter(onward, dugUsed + 1);
    else for (let arc = first[vertex]!; arc < first[vertex + 1]!; arc++) enter(to[arc]!, dugUsed);
    path.pop();
    isTaken[vertex] = 0;
  }

  enter(streets.bottom, 0);
  return steps === Infinity ? undefined : paths;
}
