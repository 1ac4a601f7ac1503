import { eulerWalk, type ScramProblem } from '../solver/scram-problem.ts';
import { type Arc, arcsOf, NONE } from '../world/graph.ts';
import type { Column, Row } from './linear-program.ts';

/** A cut must be broken by this much to be worth a row. */
const VIOLATION = 0.01;
const CUTS_PER_PILE = 10;
const TRICKLE = 1e-6;

/**
 * A problem on any directed graph as an integer program. Each arc has a column for how often it is taken, and one
 * for whether it is the first way into its head; each node has one for whether it is visited. The first ways
 * in form a tree from the start, which the cuts see to.
 */
export class Formulation {
  readonly arcs: readonly Arc[];
  private readonly arcsIn: number[][];
  private readonly arcsOut: number[][];
  /** The nodes with gold. */
  readonly piles: readonly number[];

  constructor(private readonly problem: ScramProblem) {
    this.arcs = arcsOf(problem.graph);
    this.arcsIn = Array.from(problem.gold, () => []);
    this.arcsOut = Array.from(problem.gold, () => []);
    for (const [arc, { from, to }] of this.arcs.entries()) {
      this.arcsOut[from]!.push(arc);
      this.arcsIn[to]!.push(arc);
    }
    this.piles = [...problem.gold.keys()].filter((node) => problem.gold[node]! > 0);
  }

  /** The column of how often an arc is taken is the arc's own number. */
  private firstWayIn(arc: number): number {
    return this.arcs.length + arc;
  }

  visited(node: number): number {
    return 2 * this.arcs.length + node;
  }

  columns(): Column[] {
    const { gold, start, exit } = this.problem;
    return [
      // Between one pile and the next, a best walk takes no arc twice.
      ...this.arcs.map(() => ({ gain: 0, lower: 0, upper: this.piles.length + 1 })),
      ...this.arcs.map(({ to }) => ({ gain: 0, lower: 0, upper: to === start ? 0 : 1 })),
      ...Array.from(gold, (gain, node) => ({
        gain,
        lower: node === start || node === exit ? 1 : 0,
        upper: 1,
      })),
    ];
  }

  rows(): Row[] {
    const { arcs, arcsIn, arcsOut } = this;
    const { start, exit, budget } = this.problem;
    const values = arcs.map(({ weight }) => weight);
    const rows: Row[] = [{ lower: -Infinity, upper: budget, indices: [...arcs.keys()], values }];
    for (const [node, entries] of arcsIn.entries()) {
      const surplus = Number(node === exit) - Number(node === start);
      rows.push(difference(entries, arcsOut[node]!, surplus, surplus));
      const firstWays = entries.map((arc) => this.firstWayIn(arc));
      if (node !== start) rows.push(difference(firstWays, [this.visited(node)], 0, 0));
    }
    for (const [arc, { from, to }] of arcs.entries()) {
      rows.push(difference([arc], [this.firstWayIn(arc)], 0));
      const bothWays = [arc, ...arcsOut[to]!.filter((back) => arcs[back]!.to === from)];
      rows.push(
        difference(
          [this.visited(from)],
          bothWays.map((each) => this.firstWayIn(each)),
          0,
        ),
      );
    }
    return rows;
  }

  /** Rows that `values` break: a set of nodes is entered less than one of its piles is visited. */
  cuts(values: Float64Array, isPastDeadline: () => boolean): Row[] {
    const share = (node: number): number => values[this.visited(node)]!;
    const cuts: Row[] = [];
    const cutOff = new Set<number>();
    for (const pile of this.piles.toSorted((a, b) => share(b) - share(a))) {
      if (share(pile) < VIOLATION || isPastDeadline()) break;
      if (cutOff.has(pile)) continue;
      const widened = values.slice();
      // Widening each cut shows the next one behind it, which saves as many rounds of the solver.
      for (let depth = 0; depth < CUTS_PER_PILE; depth++) {
        const side = this.bottleneck(pile, share(pile) - VIOLATION, widened);
        if (!side) break;
        const entries = [...side]
          .flatMap((node) => this.arcsIn[node]!.filter((arc) => !side.has(this.arcs[arc]!.from)))
          .map((arc) => this.firstWayIn(arc));
        cuts.push(difference(entries, [this.visited(pile)], 0));
        for (const column of entries) widened[column] = 1;
        if (depth === 0) for (const node of side) cutOff.add(node);
      }
    }
    return cuts;
  }

  /** The walk that whole `values` stand for. */
  walkOf(values: Float64Array): number[] {
    const taken = this.arcs.flatMap((arc, index) =>
      new Array<Arc>(Math.round(Math.abs(values[index]!))).fill(arc),
    );
    return eulerWalk(this.problem.start, taken, false);
  }

  /** The sink's side of a minimum cut, unless `demand` can flow to it from the start along first ways in. */
  private bottleneck(sink: number, demand: number, values: Float64Array): Set<number> | undefined {
    const { arcs } = this;
    const { start } = this.problem;
    const flow = new Float64Array(arcs.length);
    const room = (arc: number, tail: number): number =>
      arcs[arc]!.from === tail ? values[this.firstWayIn(arc)]! - flow[arc]! : flow[arc]!;
    const otherEnd = (arc: number, node: number): number => arcs[arc]!.from + arcs[arc]!.to - node;
    for (let wanted = demand; wanted > TRICKLE; ) {
      const towardsSink = new Map([[sink, NONE]]);
      for (const node of towardsSink.keys()) {
        if (node === start) break;
        for (const arc of [...this.arcsIn[node]!, ...this.arcsOut[node]!]) {
          const tail = otherEnd(arc, node);
          if (room(arc, tail) > TRICKLE && !towardsSink.has(tail)) towardsSink.set(tail, arc);
        }
      }
      if (!towardsSink.has(start)) return new Set(towardsSink.keys());
      const tails = [];
      for (let node = start; node !== sink; node = otherEnd(towardsSink.get(node)!, node)) tails.push(node);
      const amount = Math.min(...tails.map((tail) => room(towardsSink.get(tail)!, tail)));
      for (const tail of tails) {
        const arc = towardsSink.get(tail)!;
        flow[arc]! += arcs[arc]!.from === tail ? amount : -amount;
      }
      wanted -= amount;
    }
    return undefined;
  }
}

/** lower <= the sum of the `added` columns less the sum of the `taken` ones <= upper */
function difference(
  added: readonly number[],
  taken: readonly number[],
  lower: number,
  upper = Infinity,
): Row {
  return {
    lower,
    upper,
    indices: [...added, ...taken],
    values: [...added.map(() => 1), ...taken.map(() => -1)],
  };
}
