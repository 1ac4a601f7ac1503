import { Random } from '../../../core/random.ts';
import { PathSearch } from '../world/graph.ts';
import type { Effort } from './effort.ts';
import { type ScramProblem, stopsOf, walkThrough } from './scram-problem.ts';

const MAX_REMOVED = 10;
const MAX_TRIED = 16;
/** The first temperature, in mean piles of gold. It falls evenly to 0. */
const HEAT = 1.5;
/** A few piles need few rounds. */
const ROUNDS_PER_PAIR_OF_PILES = 30;

/**
 * Improves a walk on any graph by ruin and recreate: take some stops out, put nearby ones in whatever they
 * cost, then drop the worst buys until the budget holds. The result is never poorer than `walk`.
 */
export function anneal(problem: ScramProblem, walk: readonly number[], effort: Effort): readonly number[] {
  const piles = [...problem.gold.keys()].filter((node) => problem.gold[node]! > 0);
  const nodes = [...piles, problem.start, problem.exit];
  const search = new PathSearch(problem.graph);
  const costs = new Float64Array(nodes.length ** 2);
  for (const [from, source] of nodes.entries()) {
    if (effort.isOver) return walk;
    search.run(source);
    effort.spend(search.work);
    for (const [to, node] of nodes.entries()) costs[from * nodes.length + to] = search.cost[node]!;
  }
  const gold = piles.map((node) => problem.gold[node]!);
  const first = [
    piles.length,
    ...stopsOf(problem, walk).map((node) => piles.indexOf(node)),
    piles.length + 1,
  ];
  const tour = new Annealer(costs, gold, problem.budget).improve(first, effort.part(effort.left * 0.9));
  const stops = tour.slice(1, -1).map((pile) => piles[pile]!);
  return walkThrough(problem, stops, effort) ?? walk;
}

/** A tour lists piles by number, between two more numbers for the start and the exit. */
class Annealer {
  private readonly random = new Random(1);
  private readonly size: number;
  /** For each pile, all of them from near to far. */
  private readonly nearby: number[][];
  private readonly isOnTour: Uint8Array;
  private tour: number[] = [];
  private cost = 0;
  private work = 0;

  constructor(
    private readonly costs: Float64Array,
    private readonly gold: readonly number[],
    private readonly budget: number,
  ) {
    this.size = gold.length + 2;
    this.isOnTour = new Uint8Array(this.size);
    const gap = (a: number, b: number): number => Math.min(this.leg(a, b), this.leg(b, a), Number.MAX_VALUE);
    this.nearby = gold.map((_, pile) => [...gold.keys()].sort((a, b) => gap(pile, a) - gap(pile, b)));
  }

  improve(first: number[], effort: Effort): number[] {
    const { gold, random } = this;
    const totalGold = gold.reduce((sum, amount) => sum + amount, 0);
    let [best, bestGold] = [first, this.goldOn(first)];
    let [current, currentWorth] = [first, -Infinity];
    // Spare time has a worth too, or nothing would reward a shorter way round the same stops.
    const priceOfTime = (0.5 * bestGold) / (this.budget + 1);
    const rounds = ROUNDS_PER_PAIR_OF_PILES * gold.length ** 2;
    const allowance = effort.left;
    for (let round = 0; round < rounds && bestGold < totalGold && !effort.isOver; round++) {
      this.rebuild(current);
      effort.spend(this.work / 3);
      const tourGold = this.goldOn(this.tour);
      if (tourGold > bestGold) [best, bestGold] = [this.tour, tourGold];
      const heat = ((HEAT * totalGold) / gold.length) * Math.min(1 - round / rounds, effort.left / allowance);
      const worth = tourGold - priceOfTime * this.cost;
      if (worth >= currentWorth - heat * random.real()) [current, currentWorth] = [this.tour, worth];
    }
    return best;
  }

  private rebuild(from: readonly number[]): void {
    const { random, isOnTour } = this;
    isOnTour.fill(0);
    for (const pile of from) isOnTour[pile] = 1;
    const centre = random.pick(this.nearby);
    const removed = centre.slice(0, random.int(MAX_REMOVED + 1));
    for (const pile of removed) isOnTour[pile] = 0;
    if (random.chance(0.3)) {
      const at = 1 + random.int(from.length - 1);
      for (const pile of from.slice(at, Math.min(from.length - 1, at + random.int(MAX_REMOVED))))
        isOnTour[pile] = 0;
    }
    this.tour = from.filter((pile) => isOnTour[pile]);
    this.cost = 0;
    for (let at = 1; at < this.tour.length; at++) this.cost += this.leg(this.tour[at - 1]!, this.tour[at]!);
    this.work = 200 + 4 * from.length;

    for (const pile of this.someOffTour(centre)) this.insert(pile, Infinity);
    while (this.cost > this.budget) this.dropWorstBuy();
    for (const pile of this.someOffTour(random.pick(this.nearby))) this.insert(pile, this.budget - this.cost);
  }

  private someOffTour(piles: readonly number[]): number[] {
    const count = 1 + this.random.int(MAX_TRIED);
    const chosen = [];
    for (const pile of piles) if (!this.isOnTour[pile] && chosen.push(pile) === count) break;
    return this.random.shuffle(chosen);
  }

  private insert(pile: number, maxDetour: number): void {
    const { tour } = this;
    let [place, least] = [0, Infinity];
    for (let at = 1; at < tour.length; at++) {
      const detour = this.detour(tour[at - 1]!, pile, tour[at]!);
      if (detour >= least) continue;
      place = at;
      least = detour;
    }
    this.work += tour.length + 20;
    if (place === 0 || least > maxDetour) return;
    tour.splice(place, 0, pile);
    this.isOnTour[pile] = 1;
    this.cost += least;
  }

  private dropWorstBuy(): void {
    const { tour } = this;
    let [place, worst] = [1, -1];
    for (let at = 1; at < tour.length - 1; at++) {
      // A stop on the way to another saves nothing yet, but must be able to go in the end.
      const costPerGold =
        (this.detour(tour[at - 1]!, tour[at]!, tour[at + 1]!) + 0.5) / this.gold[tour[at]!]!;
      if (costPerGold <= worst) continue;
      place = at;
      worst = costPerGold;
    }
    this.work += 2 * tour.length + 20;
    this.cost -= this.detour(tour[place - 1]!, tour[place]!, tour[place + 1]!);
    this.isOnTour[tour[place]!] = 0;
    tour.splice(place, 1);
  }

  private detour(from: number, by: number, to: number): number {
    return this.leg(from, by) + this.leg(by, to) - this.leg(from, to);
  }

  private leg(from: number, to: number): number {
    return this.costs[from * this.size + to]!;
  }

  private goldOn(tour: readonly number[]): number {
    let total = 0;
    for (let at = 1; at < tour.length - 1; at++) total += this.gold[tour[at]!]!;
    return total;
  }
}
