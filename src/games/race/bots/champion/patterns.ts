import { Random } from '../../../../core/random.ts';
import { carve } from '../../generate.ts';
import type { Lattice } from '../../world/lattice.ts';

// A junction's pattern has bit `i` set if its `i`th link is open.

/** Mazes are carved until about this many junctions have been counted. */
const JUNCTIONS_COUNTED = 20_000;
const ROUNDS = 3;

/** By junction, how likely each pattern is: counted in mazes of our own, with junctions of one shape pooled. */
export function countPatterns(lattice: Lattice, loops: number): Float64Array[] {
  const { junctions, links, linksAt } = lattice;
  const random = new Random(0);
  const shapes = new Map<string, Float64Array>();
  const counts = linksAt.map((own, junction) => {
    const shape = own.map((link) => links[link]!.from + links[link]!.to - 2 * junction).join();
    if (!shapes.has(shape)) shapes.set(shape, new Float64Array(2 ** own.length).fill(0.01));
    return shapes.get(shape)!;
  });
  for (let counted = 0; counted < JUNCTIONS_COUNTED; counted += junctions.length) {
    const isOpen = carve(lattice, random).map((isCarved) => Number(isCarved || random.chance(loops)));
    linksAt.forEach((own, junction) => {
      counts[junction]![own.reduce((pattern, link, bit) => pattern | (isOpen[link]! << bit), 0)]!++;
    });
  }
  return counts;
}

/** The chance that link `bit` is open, among patterns so weighted. */
function chanceOf(weights: Float64Array, bit: number): number {
  let [open, all] = [0, 0];
  for (let pattern = 0; pattern < weights.length; pattern++) {
    all += weights[pattern]!;
    if (pattern & (1 << bit)) open += weights[pattern]!;
  }
  return open / all;
}

/**
 * Each junction's patterns, weighted by what is known of the links (1 open, 0 wall). Junctions pass their
 * beliefs about shared links back and forth, so a wall seen here tells on links some way off.
 */
export function weighPatterns(
  { links, linksAt }: Lattice,
  priors: readonly Float64Array[],
  known: readonly (number | undefined)[],
): Float64Array[] {
  // By junction and link: how many times likelier the far side makes it that the link is open.
  const heard = linksAt.map((own) => own.map(() => 1));
  const weigh = (junction: number): Float64Array =>
    priors[junction]!.map((weight, pattern) => {
      const own = linksAt[junction]!;
      let product = weight;
      for (let bit = 0; bit < own.length; bit++) {
        const isOpen = (pattern >> bit) & 1;
        if (known[own[bit]!] === 1 - isOpen) return 0;
        if (isOpen) product *= heard[junction]![bit]!;
      }
      return product;
    });
  const odds = (chance: number): number => chance / (1 - chance);
  const priorOdds = linksAt.map((own, junction) =>
    own.map((_, bit) => odds(chanceOf(priors[junction]!, bit))),
  );

  for (let round = 0; round < ROUNDS; round++) {
    linksAt.forEach((own, junction) => {
      const weights = weigh(junction);
      own.forEach((link, bit) => {
        if (known[link] !== undefined) return;
        const other = links[link]!.from + links[link]!.to - junction;
        const news = odds(chanceOf(weights, bit)) / heard[junction]![bit]! / priorOdds[junction]![bit]!;
        heard[other]![linksAt[other]!.indexOf(link)] = Math.min(50, Math.max(1 / 50, news));
      });
    });
  }
  return linksAt.map((_, junction) => weigh(junction));
}
