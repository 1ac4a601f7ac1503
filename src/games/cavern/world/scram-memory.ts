import type { Edge, Layout, ScramView, Tile } from '../schemas.ts';
import type { ScramProblem } from '../solver/scram-problem.ts';
import { NONE, PathSearch, reversed } from './graph.ts';
import { Network } from './network.ts';

/** The scram cavern as a player knows it: the map, the gold that is left, and the ways out. */
export class ScramMemory {
  readonly rows: number;
  readonly cols: number;
  readonly network: Network;
  /** By node. */
  readonly goldLeft: Float64Array;
  /** The cheapest way out from each node: Infinity where there is none. */
  readonly costOut: Float64Array;
  private readonly nextOut: Int32Array;

  constructor(
    { rows, cols, tiles }: Pick<Layout, 'rows' | 'cols' | 'tiles'>,
    public view: ScramView,
  ) {
    this.rows = rows;
    this.cols = cols;
    this.network = new Network(tiles);
    this.goldLeft = new Float64Array(tiles.map(({ gold }) => gold));
    const search = PathSearch.from(reversed(this.network.graph), this.network.nodeOf(view.exit));
    this.costOut = search.cost;
    this.nextOut = search.previous;
  }

  /** Takes the view after a walk over the tiles of `path`. */
  see(view: ScramView, path: readonly number[]): void {
    this.view = view;
    for (const id of path) this.goldLeft[this.network.nodeOf(id)] = 0;
  }

  get here(): Tile {
    return this.network.tile(this.view.at);
  }

  goldAt(id: number): number {
    return this.goldLeft[this.network.nodeOf(id)]!;
  }

  /** The rest of the game, for a solver. */
  get problem(): ScramProblem {
    const { network, goldLeft, view } = this;
    const [start, exit] = [network.nodeOf(view.at), network.nodeOf(view.exit)];
    return { graph: network.graph, gold: goldLeft, start, exit, budget: view.stepsLeft };
  }

  /** What would be left on reaching the exit from here by the cheapest way. Negative if it is too late. */
  get spare(): number {
    return this.view.stepsLeft - this.costOut[this.network.nodeOf(this.view.at)]!;
  }

  /** Whether the exit is still in reach after taking this edge from here. */
  isSafe({ to, weight }: Edge): boolean {
    return weight + this.costOut[this.network.nodeOf(to)]! <= this.view.stepsLeft;
  }

  /** The ids after this tile on the cheapest way out. Empty on the exit, and where there is no way. */
  wayOut(): number[] {
    const nodes = [];
    const here = this.network.nodeOf(this.view.at);
    for (let node = this.nextOut[here]!; node !== NONE; node = this.nextOut[node]!) nodes.push(node);
    return this.network.idsOf(nodes);
  }
}
