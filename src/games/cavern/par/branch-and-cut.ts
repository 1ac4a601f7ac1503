import FlatQueue from 'flatqueue';
import {
  type BoundedHaul,
  costOf,
  type Haul,
  haulOf,
  richer,
  type ScramProblem,
} from '../solver/scram-problem.ts';
import { Formulation } from './formulation.ts';
import { LinearProgram, loadHighs } from './linear-program.ts';

/** A larger program would not get through its first solution in any time that people wait. */
const MAX_ARCS = 8000;
const WHOLE = 1e-6;
/** Cuts that lower a bound by less than this share give way to branching. */
const STALLED = 1e-4;

interface Branch {
  readonly limits: readonly { column: number; lower: number; upper: number }[];
  bound: number;
}

/** Closes the gap that the search left, on caverns that are too open for it or have one-way edges. */
export async function branchAndCut(
  problem: ScramProblem,
  known: BoundedHaul,
  isPastDeadline: () => boolean,
): Promise<BoundedHaul> {
  if (known.gold === known.bound || problem.graph.head.length > MAX_ARCS || isPastDeadline()) return known;
  const formulation = new Formulation(problem);
  const program = new LinearProgram(await loadHighs(), formulation.columns(), formulation.rows());
  try {
    return new Tree(problem, formulation, program, known, isPastDeadline).search(known.bound);
  } finally {
    program.dispose();
  }
}

class Tree {
  private readonly open = new FlatQueue<Branch>();
  /** The highest bound of a branch that could be neither solved nor split. */
  private unsettled = 0;

  constructor(
    private readonly problem: ScramProblem,
    private readonly formulation: Formulation,
    private readonly program: LinearProgram,
    private best: Haul,
    private readonly isPastDeadline: () => boolean,
  ) {}

  search(bound: number): BoundedHaul {
    const { open } = this;
    open.push({ limits: [], bound }, -bound);
    while (open.length > 0 && open.peek()!.bound > this.best.gold && !this.isPastDeadline())
      this.explore(open.pop()!);
    return { ...this.best, bound: Math.max(this.best.gold, this.unsettled, open.peek()?.bound ?? 0) };
  }

  private explore(branch: Branch): void {
    const { program, formulation, isPastDeadline } = this;
    program.restrict(branch.limits);
    for (let before = Infinity; ; ) {
      const solution = program.solve(isPastDeadline);
      if (solution === 'infeasible') return;
      if (solution === 'unsolved') break;
      const { values, bound } = solution;
      branch.bound = Math.min(branch.bound, Math.floor(bound * (1 + 1e-12) + WHOLE));
      if (branch.bound <= this.best.gold) return;
      const column = this.columnToSplit(values);
      const isStalled = column !== undefined && bound > before * (1 - STALLED);
      const cuts = isStalled ? [] : formulation.cuts(values, isPastDeadline);
      if (bound < before - WHOLE) program.dropSlackRows();
      before = bound;
      if (cuts.length > 0) {
        program.addRows(cuts);
      } else if (column === undefined) {
        this.offer(formulation.walkOf(values));
        break;
      } else {
        this.split(branch, column, values[column]!);
        return;
      }
    }
    this.unsettled = Math.max(this.unsettled, branch.bound);
  }

  /** The pile with the most gold in doubt, or else the arc with the most time in doubt. */
  private columnToSplit(values: Float64Array): number | undefined {
    const { formulation, problem } = this;
    const piles = formulation.piles.map((node) => ({
      column: formulation.visited(node),
      stake: problem.gold[node]!,
    }));
    const arcs = formulation.arcs.map(({ weight }, column) => ({ column, stake: weight + 1 }));
    for (const candidates of [piles, arcs]) {
      let [chosen, most] = [0, 0];
      for (const { column, stake } of candidates) {
        const doubt = Math.abs(values[column]! - Math.round(values[column]!));
        if (doubt > WHOLE && doubt * stake > most) [chosen, most] = [column, doubt * stake];
      }
      if (most > 0) return chosen;
    }
    return undefined;
  }

  private split({ limits, bound }: Branch, column: number, value: number): void {
    const below = { column, lower: 0, upper: Math.floor(value) };
    const above = { column, lower: Math.ceil(value), upper: Infinity };
    // Of branches with one bound, the deepest goes first: it is nearest to a whole walk.
    const rank = -bound + 1 / (limits.length + 2);
    for (const limit of [above, below]) this.open.push({ limits: [...limits, limit], bound }, rank);
  }

  private offer(walk: number[]): void {
    const { problem } = this;
    const isLegal =
      (walk.at(-1) ?? problem.start) === problem.exit && costOf(problem, walk) <= problem.budget;
    if (isLegal) this.best = richer(this.best, haulOf(problem, walk));
  }
}
