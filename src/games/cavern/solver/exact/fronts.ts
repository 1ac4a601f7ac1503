import { NONE } from '../../world/graph.ts';
import type { Effort } from '../effort.ts';
import type { Circuit } from './circuit.ts';
import { type FoldedWalk, roundingMargin } from './prices.ts';

/** What the rest of the cavern can add to each state, at one price of time. */
interface RestOfCavern {
  readonly price: number;
  readonly outside: Float64Array;
}

const MAX_LABELS = 2_000_000;
const WORK_PER_FRONT = 60;
const WORK_PER_LABEL = 25;

/**
 * The exact search, for walks with at least `target` gold. Each state keeps its front: a label for each cost
 * that buys more gold than any lower one. A label goes as soon as one of `rests` puts the target beyond it.
 */
export class Fronts {
  private readonly cost: number[] = [];
  private readonly gold: number[] = [];
  /** The two labels that each was made from; for a leaf, NONE and its state. */
  private readonly parts: number[] = [];
  /** A state's labels run from its `first` up to its `end`, by falling profit at the price of `rests[0]`. */
  private readonly first: Int32Array;
  private readonly end: Int32Array;
  /** The front in the making, by cost. */
  private readonly goldAtCost: Float64Array;
  private readonly partsAtCost: Int32Array;
  private readonly costsMet: number[] = [];

  constructor(
    private readonly circuit: Circuit,
    private readonly rests: readonly RestOfCavern[],
    private readonly budget: number,
    private readonly target: number,
    private readonly effort: Effort,
  ) {
    this.first = new Int32Array(circuit.stateCount);
    this.end = new Int32Array(circuit.stateCount);
    this.goldAtCost = new Float64Array(budget + 1).fill(NONE);
    this.partsAtCost = new Int32Array(2 * (budget + 1));
  }

  /** False if it had to give up. */
  fill(): boolean {
    const { circuit, first, end, effort } = this;
    const { left, right, result } = circuit;
    for (let leaf = 0; leaf < circuit.leafCount; leaf++) {
      first[leaf] = leaf;
      end[leaf] = leaf + 1;
      this.addLabel(circuit.costOfLeaf(leaf), 0, NONE, leaf);
    }
    let rule = 0;
    for (const mergeEnd of circuit.mergeEnds) {
      const rulesByResult = new Map<number, number[]>();
      effort.spend((mergeEnd - rule) / 4 + WORK_PER_FRONT);
      for (; rule < mergeEnd; rule++) {
        if (end[left[rule]!] === 0 || end[right[rule]!] === 0) continue;
        const rules = rulesByResult.get(result[rule]!);
        if (rules) rules.push(rule);
        else rulesByResult.set(result[rule]!, [rule]);
      }
      for (const [state, rules] of rulesByResult) {
        const needed = this.profitNeeded(state, this.rests[0]!);
        for (const each of rules) if (!effort.isOver) this.combine(each, needed);
        if (effort.isOver || this.cost.length > MAX_LABELS) return false;
        if (this.costsMet.length > 0) this.closeFront(state);
      }
    }
    return true;
  }

  /** The richest walk found. It is the best of all if it reaches the target; if not, none does. */
  bestWalk(): FoldedWalk | undefined {
    const { first, end, gold, parts } = this;
    let best: number | undefined;
    for (const root of this.circuit.roots) {
      for (let label = first[root]!; label < end[root]!; label++) {
        if (best === undefined || gold[label]! > gold[best]!) best = label;
      }
    }
    if (best === undefined) return undefined;
    const labels = [best];
    const leaves = [];
    for (const label of labels) {
      if (parts[2 * label] === NONE) leaves.push(parts[2 * label + 1]!);
      else labels.push(parts[2 * label]!, parts[2 * label + 1]!);
    }
    return { leaves, gold: gold[best]!, cost: this.cost[best]! };
  }

  private profitNeeded(state: number, { price, outside }: RestOfCavern): number {
    const { target, budget } = this;
    return target - price * budget - outside[state]! - roundingMargin(target, price, budget);
  }

  private combine(rule: number, profitNeeded: number): void {
    const { circuit, cost, gold, first, end, goldAtCost, partsAtCost, budget } = this;
    const { price } = this.rests[0]!;
    const left = circuit.left[rule]!;
    const right = circuit.right[rule]!;
    let work = 5;
    for (let a = first[left]!; a < end[left]!; a++) {
      let b = first[right]!;
      for (; b < end[right]!; b++) {
        const totalCost = cost[a]! + cost[b]!;
        const totalGold = gold[a]! + gold[b]! + circuit.bonus[rule]!;
        if (totalGold - price * totalCost < profitNeeded) break;
        if (totalCost > budget || totalGold <= goldAtCost[totalCost]!) continue;
        if (goldAtCost[totalCost] === NONE) this.costsMet.push(totalCost);
        goldAtCost[totalCost] = totalGold;
        partsAtCost[2 * totalCost] = a;
        partsAtCost[2 * totalCost + 1] = b;
      }
      if (b === first[right]) break;
      work += b - first[right]!;
    }
    this.effort.spend(work);
  }

  private closeFront(state: number): void {
    const { goldAtCost, partsAtCost, costsMet, rests } = this;
    const profit = (cost: number, { price }: RestOfCavern): number => goldAtCost[cost]! - price * cost;
    const needed = rests.map((rest) => this.profitNeeded(state, rest));
    const kept: number[] = [];
    let richest = NONE;
    for (const cost of costsMet.sort((a, b) => a - b)) {
      if (goldAtCost[cost]! <= richest) continue;
      richest = goldAtCost[cost]!;
      if (rests.every((rest, index) => profit(cost, rest) >= needed[index]!)) kept.push(cost);
    }
    if (kept.length > 0) {
      this.first[state] = this.cost.length;
      for (const cost of kept.sort((a, b) => profit(b, rests[0]!) - profit(a, rests[0]!))) {
        this.addLabel(cost, goldAtCost[cost]!, partsAtCost[2 * cost]!, partsAtCost[2 * cost + 1]!);
      }
      this.end[state] = this.cost.length;
    }
    this.effort.spend(WORK_PER_FRONT + WORK_PER_LABEL * costsMet.length);
    for (const cost of costsMet) goldAtCost[cost] = NONE;
    costsMet.length = 0;
  }

  private addLabel(cost: number, gold: number, leftPart: number, rightPart: number): void {
    this.cost.push(cost);
    this.gold.push(gold);
    this.parts.push(leftPart, rightPart);
  }
}
