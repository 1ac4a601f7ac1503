import type { Edge, Layout, Tile } from '../schemas.ts';
import { type Arc, type Graph, graphOf, PathSearch } from './graph.ts';

/** A tile with more is a hub, for which nothing may be worked out anew on each visit. */
export const FEW_EDGES = 8;

/** Tiles, which go by id, with the Graph for searching them. A tile's node is its place in the list. */
export class Network {
  readonly graph: Graph;
  private readonly nodes = new Map<number, number>();
  private readonly hubs = new Map<Tile, Map<number, Edge>>();

  constructor(readonly tiles: readonly Tile[]) {
    for (const { id } of tiles) this.nodes.set(id, this.nodes.size);
    const arcs: Arc[] = [];
    tiles.forEach(({ edges }, from) => {
      for (const { to, weight } of edges) arcs.push({ from, to: this.nodeOf(to), weight });
    });
    this.graph = graphOf(tiles.length, arcs);
  }

  nodeOf(id: number): number {
    return this.nodes.get(id)!;
  }

  tile(id: number): Tile {
    return this.tiles[this.nodeOf(id)]!;
  }

  edge(from: Tile, id: number): Edge | undefined {
    if (from.edges.length <= FEW_EDGES) return from.edges.find(({ to }) => to === id);
    if (!this.hubs.has(from)) this.hubs.set(from, new Map(from.edges.map((edge) => [edge.to, edge])));
    return this.hubs.get(from)!.get(id);
  }

  idsOf(nodes: readonly number[]): number[] {
    return nodes.map((node) => this.tiles[node]!.id);
  }
}

interface Survey {
  readonly network: Network;
  /** The cost from start to target: Infinity if there is no way. */
  readonly cheapest: number;
  /** The tiles after the start on such a way. */
  readonly way: readonly number[];
}

// A batch plays one map many times, and a replay is drawn many times.
const surveys = new WeakMap<Layout, Survey>();

export function surveyOf(layout: Layout): Survey {
  let survey = surveys.get(layout);
  if (!survey) {
    const network = new Network(layout.tiles);
    const target = network.nodeOf(layout.target);
    const search = new PathSearch(network.graph);
    search.runTo(network.nodeOf(layout.start), target);
    survey = { network, cheapest: search.cost[target]!, way: network.idsOf(search.pathTo(target)) };
    surveys.set(layout, survey);
  }
  return survey;
}
