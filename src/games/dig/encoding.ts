import type { TurnMessage } from '../../core/bot.ts';
import { gridDistances, UNREACHED } from '../../core/grid.ts';
import {
  blankObservation,
  type Encoder,
  type Encoding,
  FULL,
  type Shapes,
  shareOf,
} from '../../core/simulation.ts';
import type { Dig, Edge, Vertex } from './schemas.ts';
import { allVertices, edgesOfPath, isOnGrid, vertexKey, verticesAround } from './world/edges.ts';

/** An edge is marked at its lower or left end: on the first of two planes if it runs across, else on the second. */
const PLANE = { probed: 0, found: 1, chosen: 3, latest: 4, path: 5, count: 7 };
const TASKS = ['dig', 'probe', 'guess'] as const;

const partsOf = ({ n }: Dig['options']): Shapes<'status' | 'grid'> => ({
  status: [TASKS.length + 2],
  grid: [PLANE.count, n + 1, n + 1],
});

/** An action is chosen one intersection at a time, a tunnel from the bottom up, and the last choice sends it. */
class DigEncoder implements Encoder<Dig> {
  readonly observation: Uint8Array;
  readonly mask: Uint8Array;
  scoreSoFar = 0;
  private readonly parts: Record<'status' | 'grid', Uint8Array>;
  private readonly side: number;
  private readonly area: number;
  private task: Dig['action']['type'] = 'dig';
  private chosen: Vertex[] = [];

  constructor(private readonly options: Dig['options']) {
    [this.observation, this.parts] = blankObservation(partsOf(options));
    this.side = options.n + 1;
    this.area = this.side ** 2;
    this.mask = new Uint8Array(this.area + 1);
  }

  observe({ view }: TurnMessage<Dig>): void {
    const { n, p } = this.options;
    const { status } = this.parts;
    const { round, probed, found } = view.role === 'detector' ? view : { round: 0, probed: [], found: [] };
    this.task = round === 0 ? 'dig' : round <= p ? 'probe' : 'guess';
    this.chosen = [];
    this.scoreSoFar = probed.length;
    this.observation.fill(0);
    status[TASKS.indexOf(this.task)] = FULL;
    status[TASKS.length] = shareOf(p + 1 - round, p);
    for (const vertex of probed) if (isOnGrid(vertex, n)) this.mark(PLANE.probed, vertex);
    for (const edge of found) this.markEdge(PLANE.found, edge);
    this.offer();
  }

  choose(choice: number): Dig['action'] | undefined {
    const { task, chosen, side, area } = this;
    if (choice === area)
      return task === 'probe' ? { type: task, vertices: chosen } : { type: task, edges: edgesOfPath(chosen) };
    const vertex: Vertex = [choice % side, Math.floor(choice / side)];
    const previous = chosen.at(-1);
    this.chosen = [...chosen, vertex];
    this.mark(PLANE.chosen, vertex);
    if (previous) this.mark(PLANE.latest, previous, 0);
    this.mark(PLANE.latest, vertex);
    if (task === 'probe') this.scoreSoFar++;
    else if (previous) this.markEdge(PLANE.path, [previous, vertex]);
    this.offer();
    return undefined;
  }

  describePending(): string {
    return this.chosen.map((vertex) => `(${vertexKey(vertex)})`).join(' ');
  }

  private offer(): void {
    const { mask, side, area, chosen, task } = this;
    const { n, k } = this.options;
    const { grid, status } = this.parts;
    const isFree = (vertex: number): boolean => grid[PLANE.chosen * area + vertex] === 0;
    const latest = chosen.at(-1);
    const edgesLeft = task === 'probe' || !latest ? k : k + 1 - chosen.length;
    status[TASKS.length + 1] = shareOf(edgesLeft, k);
    mask.fill(0);
    mask[area] = Number(task === 'probe' || latest?.[1] === n);
    if (task === 'probe') {
      for (let vertex = 0; vertex < area; vertex++)
        mask[vertex] = Number(isFree(vertex) && !grid[PLANE.probed * area + vertex]);
    } else if (!latest) {
      mask.fill(1, 0, side);
    } else {
      // Only steps from which the top row is still in reach, so that every path can be finished.
      const top = Array.from({ length: side }, (_, x) => n * side + x).filter(isFree);
      const toTop = gridDistances(side, side, top, isFree);
      for (const next of verticesAround(latest)) {
        const vertex = next[1] * side + next[0];
        if (isOnGrid(next, n) && toTop[vertex] !== UNREACHED && toTop[vertex]! < edgesLeft) mask[vertex] = 1;
      }
    }
  }

  private mark(plane: number, [x, y]: Vertex, value = FULL): void {
    this.parts.grid[plane * this.area + y * this.side + x] = value;
  }

  private markEdge(plane: number, [from, to]: Edge): void {
    this.mark(plane + Number(from[0] === to[0]), [Math.min(from[0], to[0]), Math.min(from[1], to[1])]);
  }
}

export const encoding: Encoding<Dig> = {
  cutOffs: [],
  parts: partsOf,
  choices: ({ n }) => [...allVertices(n).map(vertexKey), 'send'],
  start: ({ options }) => new DigEncoder(options),
};
