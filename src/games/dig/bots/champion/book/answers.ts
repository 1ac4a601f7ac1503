import { Random } from '../../../../../core/random.ts';
import type { Group, TunnelList } from './tunnel-list.ts';

/** A Map holds no more than some millions. */
const MOST_REMEMBERED = 4_000_000;

/** A good plan seldom leaves more tunnels to the last round, so for more the search goes by a high estimate. */
const LARGEST_COUNTED = 40;
const PROBES_A_BIT = 1.2;

interface Answer {
  readonly probes: readonly number[];
  /** The probes of this round and all later ones, summed over the tunnels by their weights. */
  readonly cost: number;
}

/** Searches for the Detector's best answer to a Tunneler who digs each tunnel as often as its weight says. */
export class Answers {
  private weights: ArrayLike<number> = [];
  /** A group is known by the sum of its tunnels' tags. A rare clash only misleads the search. */
  private readonly tags: number[];
  private readonly lastCounts = new Map<number, number>();
  /** By the rounds that are left. */
  private answers: Map<number, Answer>[] = [];

  constructor(
    private readonly list: TunnelList,
    private readonly random: Random,
  ) {
    const dice = new Random(0);
    this.tags = list.all.map(() => dice.uint32() * 32 + dice.int(32));
  }

  weigh(weights: ArrayLike<number>): void {
    this.weights = weights;
    this.answers = [];
  }

  /** It begins from as many of a last round's probes as are best made now. */
  bestFor(group: Group, rounds: number): Answer {
    this.answers[rounds] ??= new Map();
    const [known, key] = [this.answers[rounds], this.keyOf(group)];
    if (!known.has(key)) {
      const all = this.list.lastProbes(group);
      const starts = all.map((_, last) => this.answerOf(group, rounds, all.slice(0, last + 1)));
      const start = starts.reduce((best, next) => (next.cost < best.cost ? next : best));
      known.set(key, this.improve(group, rounds, start.probes));
    }
    return known.get(key)!;
  }

  /** Local search: it adds, drops or moves one probe for as long as that helps, or until it has had its tries. */
  improve(group: Group, rounds: number, start: readonly number[], tries = Infinity): Answer {
    const candidates = this.list.telling(group);
    let best = this.answerOf(group, rounds, start);
    let changes = this.changesOf(start, candidates);
    for (let tried = 0; tried < tries && changes.length > 0; tried++) {
      const answer = this.answerOf(group, rounds, changes.pop()!);
      if (answer.cost >= best.cost * (1 - 1e-9)) continue;
      best = answer;
      changes = this.changesOf(best.probes, candidates);
    }
    return best;
  }

  lastCount(group: Group): number {
    if (group.length <= 2) return group.length - 1;
    const key = this.keyOf(group);
    if (this.lastCounts.size > MOST_REMEMBERED) this.lastCounts.clear();
    const count = this.lastCounts.get(key) ?? this.list.lastProbes(group).length;
    this.lastCounts.set(key, count);
    return count;
  }

  private roughLastCount(group: Group): number {
    return group.length > LARGEST_COUNTED ? PROBES_A_BIT * Math.log2(group.length) : this.lastCount(group);
  }

  private changesOf(probes: readonly number[], candidates: readonly number[]): number[][] {
    const free = candidates.filter((vertex) => !probes.includes(vertex));
    const shorter = probes.map((probe) => probes.filter((other) => other !== probe));
    const longer = [probes, ...shorter].flatMap((kept) => free.map((vertex) => [...kept, vertex]));
    return this.random.shuffle([...shorter, ...longer]);
  }

  private answerOf(group: Group, rounds: number, probes: readonly number[]): Answer {
    let cost = 0;
    for (const part of this.list.split(group, probes)) {
      let weight = 0;
      for (const tunnel of part) weight += this.weights[tunnel]!;
      const isLast = rounds === 2 || part.length <= 2;
      cost += weight * probes.length;
      cost += isLast ? weight * this.roughLastCount(part) : this.bestFor(part, rounds - 1).cost;
    }
    return { probes, cost };
  }

  private keyOf(group: Group): number {
    let key = 0;
    for (const tunnel of group) key += this.tags[tunnel]!;
    return key;
  }
}
