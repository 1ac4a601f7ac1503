import { Random } from '../../../../../core/random.ts';
import { Answers } from './answers.ts';
import type { Book } from './plan.ts';
import { Position } from './position.ts';
import type { TunnelList } from './tunnel-list.ts';

/** How fast weight moves to the tunnels that cost most. */
const LEARNING_RATE = 0.04;
/** This share of the weight stays spread evenly, which keeps the mean over all tunnels low too. */
const EVEN_SHARE = 0.15;
/** The weights of these first searches are still far off, and are left out of the Tunneler's mix. */
const EARLY_SHARE = 0.25;
/** The tunnel that is dug most often has this share in the book. */
const TOP_SHARE = 1000;

interface Effort {
  /** How often it searches for new options. */
  readonly searches: number;
  /** First rounds that each search tries. */
  readonly tries: number;
  /** Games between two searches. */
  readonly games: number;
}

/**
 * Multiplicative weights. In each game the Detector plays the cheapest plan that it knows against the Tunneler's
 * weights, and the tunnels that cost it most gain weight. What each side did on average is its mixed strategy.
 */
export function writeBook(
  list: TunnelList,
  rounds: number,
  { searches, tries, games }: Effort,
  report?: (search: number, book: Book) => void,
): Book {
  const random = new Random(1);
  const answers = new Answers(list, random);
  const root = new Position(list, answers, list.all, rounds);
  const tunneler = new Tunneler(list);
  const bookOf = (mixture: Float64Array): Book => {
    const top = Math.max(...mixture);
    return {
      detector: root.plan(),
      tunneler: Array.from(mixture, (own) => Math.round((TOP_SHARE * own) / top)),
    };
  };

  let mixture = tunneler.weights;
  // The weights of any one search suit only the first rounds that were known by then, so the book has their sum.
  const mixtures = mixture.map((weight) => 1e-9 * weight);
  for (let search = 1; search <= searches && rounds > 1; search++) {
    answers.weigh(evened(mixture));
    const { favourites } = root;
    // It mostly starts afresh, as the Tunneler's mix is safe only from first rounds that were found.
    const start =
      search % 3 !== 0
        ? random.shuffle([...list.vertices]).slice(0, list.n - 1)
        : random.pick(favourites.slice(0, 3));
    root.prune();
    root.add(answers.improve(list.all, rounds, start, tries).probes);
    root.growLater();
    mixture = tunneler.playAgainst(root, search === searches ? 10 * games : games);
    if (search > EARLY_SHARE * searches)
      for (const [tunnel, weight] of mixture.entries()) mixtures[tunnel]! += weight;
    report?.(search, bookOf(mixtures));
  }
  return bookOf(mixtures);
}

function evened(weights: Float64Array): Float64Array {
  return weights.map((weight) => (1 - EVEN_SHARE) * weight + EVEN_SHARE / weights.length);
}

class Tunneler {
  weights: Float64Array;
  private readonly images: number[][];

  constructor(list: TunnelList) {
    this.weights = new Float64Array(list.all.length).fill(1 / list.all.length);
    this.images = list.paths.map((path) => list.imagesOf(path));
  }

  /** Gives the mean of its weights over these games. */
  playAgainst(root: Position, games: number): Float64Array {
    const costs = new Float64Array(this.weights.length);
    const mean = new Float64Array(costs.length);
    for (let game = 0; game < games; game++) {
      root.choose(evened(this.weights));
      root.play(costs);
      const grown = this.weights.map((weight, tunnel) => {
        const cost = this.images[tunnel]!.reduce((sum, image) => sum + costs[image]! / 4, 0);
        // The floor lets a tunnel come back soon, once the Detector neglects it.
        return Math.max(weight, 1e-3 / costs.length) * Math.exp(LEARNING_RATE * cost);
      });
      const total = grown.reduce((sum, weight) => sum + weight);
      this.weights = grown.map((weight) => weight / total);
      for (const [tunnel, weight] of this.weights.entries()) mean[tunnel]! += weight / games;
    }
    return mean;
  }
}
