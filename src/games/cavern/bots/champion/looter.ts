import { formatNumber } from '../../../../core/text.ts';
import { type BoundedHaul, costOf, trimmed } from '../../solver/scram-problem.ts';
import { searchHaul } from '../../solver/search.ts';
import { nameWay } from '../../world/exits.ts';
import type { ScramMemory } from '../../world/scram-memory.ts';
import type { Scrammer } from '../policy.ts';

const NOTHING: BoundedHaul = { walk: [], gold: 0, bound: 0 };

/** Walks the richest way out that the solver finds. */
export class Looter implements Scrammer {
  private haul = NOTHING;
  private plannedEnd: { gold: number; stepsLeft: number } | undefined;

  constructor(private readonly memory: ScramMemory) {}

  walk(): number[] {
    const { memory, plannedEnd } = this;
    const { at, exit, gold, stepsLeft } = memory.view;
    const isDone = at === exit && gold === plannedEnd?.gold && stepsLeft === plannedEnd.stepsLeft;
    this.haul = isDone || memory.spare < 0 ? NOTHING : searchHaul(trimmed(memory.problem));
    const { walk } = this.haul;
    this.plannedEnd = { gold: gold + this.haul.gold, stepsLeft: stepsLeft - costOf(memory.problem, walk) };
    return memory.network.idsOf(walk);
  }

  explain(): string {
    const { memory } = this;
    const { walk, gold, bound } = this.haul;
    if (memory.spare < 0) return 'The exit is out of reach: there is nothing left but to give up.';
    if (walk.length === 0) return 'Leave now: no more gold is in reach.';
    const go = `Go ${nameWay(memory.here, memory.network.tiles[walk[0]!]!)}`;
    if (gold === 0) return `${go}, to the exit: no more gold is in reach.`;
    const route = gold === bound ? 'the best possible route' : 'the best route I can find';
    return `${go}: ${route} gets out with ${formatNumber(gold)} more gold.`;
  }
}
