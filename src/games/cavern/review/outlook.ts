import { Effort } from '../solver/effort.ts';
import { type Haul, haulOf, richer, type ScramProblem, stopsOf, trimmed } from '../solver/scram-problem.ts';
import { searchHaul } from '../solver/search.ts';
import { PathSearch, weightBetween } from '../world/graph.ts';
import type { ScramMemory } from '../world/scram-memory.ts';

/** What a game gets at first and with each turn. It gets less where no search can prove a walk best anyway. */
const WORK = { atFirst: 1500e6, unproven: 200e6, aTurn: 20_000, aTileSearched: 300 };

/** A position in the scram, and the richest walk that is still open from it. */
export interface Outlook {
  readonly problem: ScramProblem;
  readonly carried: number;
  /** Undefined once the exit is out of reach. */
  readonly haul: Haul | undefined;
  /** The most gold that can be got out in all. It never rises from one position to the next. */
  readonly total: number;
  readonly isProven: boolean;
}

/** Finds outlooks, with no search where the last plan still holds. */
export class OutlookFinder {
  private readonly meter = new Effort(WORK.atFirst);
  private readonly search: PathSearch;

  constructor(private readonly memory: ScramMemory) {
    this.search = new PathSearch(memory.network.graph);
  }

  first(): Outlook {
    const { problem, view } = this.memory;
    const here = { problem: { ...problem, gold: problem.gold.slice() }, carried: view.gold };
    const first = this.solved(here, Infinity, this.keepingTo([], here.problem));
    if (!first.isProven) this.meter.spend(Math.max(0, this.meter.left - WORK.unproven));
    return first;
  }

  /** After a walk over these nodes, which may be more than the time allows. */
  after(before: Outlook, walk: readonly number[]): Outlook {
    const { problem, haul } = before;
    const { meter } = this;
    meter.spend(problem.gold.length / 20 - WORK.aTurn);
    let { start, budget, gold } = problem;
    let { carried } = before;
    for (const node of walk) {
      budget -= weightBetween(problem.graph, start, node);
      start = node;
      if (gold[node] === 0) continue;
      if (gold === problem.gold) gold = gold.slice();
      carried += gold[node]!;
      gold[node] = 0;
    }
    const here = { problem: { ...problem, start, budget, gold }, carried };
    if (!haul || budget < this.memory.costOut[start]!)
      return { ...here, haul: undefined, total: 0, isProven: true };
    if (walk.every((node, step) => node === haul.walk[step]))
      return { ...before, ...here, haul: haulOf(here.problem, haul.walk.slice(walk.length)) };
    const kept = this.keepingTo(stopsOf(here.problem, haul.walk), here.problem);
    if (carried + kept.gold >= before.total) return { ...before, ...here, haul: kept };
    if (meter.left > 0) return this.solved(here, before.total, kept);
    return { ...here, haul: kept, total: carried + kept.gold, isProven: false };
  }

  /** Whether a node can still be visited on the way out. */
  canReach({ problem, haul }: Outlook, node: number): boolean {
    this.search.runTo(problem.start, node);
    return haul !== undefined && this.search.cost[node]! + this.memory.costOut[node]! <= problem.budget;
  }

  private solved(here: Pick<Outlook, 'problem' | 'carried'>, most: number, known: Haul): Outlook {
    this.meter.spend(WORK.aTileSearched * here.problem.gold.length);
    const found = searchHaul(trimmed(here.problem), undefined, this.meter);
    const haul = richer(found, known);
    return {
      ...here,
      haul,
      total: Math.min(most, here.carried + haul.gold),
      isProven: haul.gold >= found.bound,
    };
  }

  /** Goes to each of `stops` in turn that leaves time to get out, and then out. */
  private keepingTo(stops: readonly number[], problem: ScramProblem): Haul {
    const { search, memory } = this;
    const walk: number[] = [];
    let left = problem.budget;
    for (const stop of [...stops, problem.exit]) {
      search.runTo(walk.at(-1) ?? problem.start, stop);
      this.meter.spend(search.work);
      if (search.cost[stop]! + memory.costOut[stop]! > left) continue;
      left -= search.cost[stop]!;
      for (const node of search.pathTo(stop)) walk.push(node);
    }
    return haulOf(problem, walk);
  }
}
