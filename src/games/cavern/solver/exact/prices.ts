import type { Effort } from '../effort.ts';
import type { Circuit } from './circuit.ts';

/** A walk, as the leaf states that it is made of. */
export interface FoldedWalk {
  readonly leaves: readonly number[];
  readonly cost: number;
  readonly gold: number;
}

/**
 * The problem with no budget, where time is bought with gold instead. Profit is gold less `price` times cost.
 * That is easy to solve, and no walk within a budget has more gold than the best profit plus the budget's price.
 */
export class Market {
  /** By state: the best profit within its region. */
  readonly inside: Float64Array;
  private readonly bestRule: Int32Array;

  constructor(
    private readonly circuit: Circuit,
    readonly price: number,
    private readonly effort: Effort,
  ) {
    const { left, right, result, bonus, ruleCount, stateCount, leafCount } = circuit;
    const inside = new Float64Array(stateCount).fill(-Infinity);
    const bestRule = new Int32Array(stateCount);
    for (let leaf = 0; leaf < leafCount; leaf++) inside[leaf] = -price * circuit.costOfLeaf(leaf);
    for (let rule = 0; rule < ruleCount; rule++) {
      const profit = inside[left[rule]!]! + inside[right[rule]!]! + bonus[rule]!;
      if (profit > inside[result[rule]!]!) {
        inside[result[rule]!] = profit;
        bestRule[result[rule]!] = rule;
      }
    }
    this.inside = inside;
    this.bestRule = bestRule;
    effort.spend(ruleCount / 2 + stateCount);
  }

  bestWalk(): FoldedWalk {
    const { circuit, inside, bestRule } = this;
    const states = [circuit.roots.reduce((a, b) => (inside[b]! > inside[a]! ? b : a))];
    let gold = 0;
    for (const state of states) {
      if (state < circuit.leafCount) continue;
      const rule = bestRule[state]!;
      gold += circuit.bonus[rule]!;
      states.push(circuit.left[rule]!, circuit.right[rule]!);
    }
    const leaves = states.filter((state) => state < circuit.leafCount);
    return { leaves, gold, cost: leaves.reduce((sum, leaf) => sum + circuit.costOfLeaf(leaf), 0) };
  }

  /** By state: the best profit that the rest of the cavern can add to it. */
  outside(): Float64Array {
    const { left, right, result, bonus, ruleCount, stateCount, roots } = this.circuit;
    const { inside } = this;
    const outside = new Float64Array(stateCount).fill(-Infinity);
    for (const root of roots) outside[root] = 0;
    for (let rule = ruleCount - 1; rule >= 0; rule--) {
      const above = outside[result[rule]!]! + bonus[rule]!;
      const a = left[rule]!;
      const b = right[rule]!;
      if (above + inside[b]! > outside[a]!) outside[a] = above + inside[b]!;
      if (above + inside[a]! > outside[b]!) outside[b] = above + inside[a]!;
    }
    this.effort.spend(ruleCount / 2 + stateCount);
    return outside;
  }
}

interface Pricing {
  readonly price: number;
  /** The richest walk met that keeps the budget. */
  readonly folded: FoldedWalk;
  readonly bound: number;
}

/** Finds the price that gives the lowest bound, by closing in on it from a walk on each side of the budget. */
export function findPrice(circuit: Circuit, budget: number, effort: Effort): Pricing {
  let over = new Market(circuit, 0, effort).bestWalk();
  if (over.cost <= budget) return { price: 0, folded: over, bound: over.gold };
  // At a price above all the gold there is, the best walk is a cheapest one.
  let under = new Market(circuit, over.gold + 1, effort).bestWalk();
  for (;;) {
    const price = (over.gold - under.gold) / (over.cost - under.cost);
    const next = new Market(circuit, price, effort).bestWalk();
    const isBetween = next.cost > under.cost && next.cost < over.cost;
    if (isBetween && next.cost <= budget) under = next;
    else if (isBetween) over = next;
    if (!isBetween || effort.isOver) {
      const bound = next.gold + price * (budget - next.cost);
      return { price, folded: under, bound: Math.floor(bound + roundingMargin(bound, price, budget)) };
    }
  }
}

/** More than the sums of doubles can be out by. */
export function roundingMargin(gold: number, price: number, budget: number): number {
  return 1e-10 * (gold + price * budget);
}
