import { DIRECTIONS } from '../../../../core/grid.ts';
import type { Random } from '../../../../core/random.ts';
import { carve } from '../../generate.ts';
import type { Race } from '../../schemas.ts';
import { type Lattice, latticeOf } from '../../world/lattice.ts';
import { countPatterns, weighPatterns } from './patterns.ts';

/** In a maze from a file, nothing better is known of a cell. */
export const OPEN_SHARE = 0.6;
/** A maze is drawn from so many that are carved. */
const CARVINGS = 12;
/** Stands for a chance of 0, so that a carving that cannot be is still taken if there is no other. */
const UNLIKELY = 1e-3;

/** By cell: 1 for open, 0 for a wall, and undefined under the fog. */
type Seen = readonly (number | undefined)[];

export function cellsOf(board: readonly string[]): Seen {
  return Array.from(board.join(''), (symbol) => (symbol === '?' ? undefined : Number(symbol !== '#')));
}

/** Cells are `row * width + col`. */
interface Guess {
  /** By cell, the chance that it is no wall. */
  readonly open: readonly number[];
  /** For each junction's cell, the chance of each set of open directions (bit `i` for `DIRECTIONS[i]`). */
  readonly exits: ReadonlyMap<number, Float64Array>;
}

/** For the latest size and share of loops, which a batch has in every game. */
let counted: { readonly key: string; readonly priors: Float64Array[] } | undefined;

/** What the published way of making mazes says about the fog. */
export class MazeOdds {
  private readonly lattice: Lattice;

  constructor(private readonly options: Race['options']) {
    this.lattice = latticeOf(options.height, options.width);
  }

  /** Undefined if no generated maze looks so. */
  guess(seen: Seen): Guess | undefined {
    const { junctions, links, linksAt } = this.lattice;
    const entrances = [...seen.keys()].filter((cell) => seen[cell] === 1 && this.inwardOf(cell) !== cell);
    if (entrances.length !== 2 || links.length < 4) return undefined;
    const facts = [...seen];
    for (const cell of entrances) facts[this.inwardOf(cell)] ??= 1;
    const known = links.map(({ cells }) => facts[cells[0]!] ?? facts[cells.at(-1)!]);
    const priors = this.priors();

    const open = seen.map(() => 0);
    const exits = new Map<number, Float64Array>();
    for (const cell of [...junctions, ...entrances]) open[cell] = 1;
    weighPatterns(this.lattice, priors, known).forEach((weights, junction) => {
      const own = linksAt[junction]!;
      const bits = own.map((link) => 1 << this.directionOf(link, junction));
      const sets = new Float64Array(16);
      const total = weights.reduce((a, b) => a + b);
      weights.forEach((weight, pattern) => {
        sets[bits.reduce((set, bit, index) => (pattern & (1 << index) ? set | bit : set), 0)] =
          weight / total;
      });
      exits.set(junctions[junction]!, sets);
      own.forEach((link, index) => {
        const chance =
          known[link] ?? sets.reduce((sum, share, set) => (set & bits[index]! ? sum + share : sum), 0);
        for (const cell of links[link]!.cells) open[cell] = chance;
      });
    });
    return facts.every((fact, cell) => fact === undefined || fact === open[cell])
      ? { open, exits }
      : undefined;
  }

  /** Gives a function that draws what lies under the fog: by cell, whether it is open. */
  dealer(seen: Seen): (random: Random) => boolean[] {
    const { links } = this.lattice;
    const guess = this.guess(seen);
    if (!guess)
      return (random) => seen.map((cell) => (cell === undefined ? random.chance(OPEN_SHARE) : cell === 1));
    const chances = links.map(({ cells }) => guess.open[cells[0]!]!);
    const known = chances.map((chance) => (Number.isInteger(chance) ? chance : undefined));
    return (random) => {
      const carvings = Array.from({ length: CARVINGS }, () => this.carveToFit(known, random));
      const best = Math.max(...carvings.map(([, logOdds]) => logOdds));
      const isCarved = random.weighted(
        carvings.map(([carved, logOdds]) => [carved, Math.exp(logOdds - best)]),
      );
      const isOpen = guess.open.map((chance) => chance === 1);
      links.forEach(({ cells }, link) => {
        if (known[link] !== undefined || !(isCarved[link] || random.chance(this.options.loops))) return;
        for (const cell of cells) isOpen[cell] = true;
      });
      return isOpen;
    };
  }

  /** Carves as the generator does, but round known walls, and says how likely the generator was to do the same. */
  private carveToFit(known: Seen, random: Random): [isCarved: Uint8Array, logOdds: number] {
    // A link that is open and was not carved must be one of the few loops.
    const oddsOf = (link: number): number =>
      known[link] === 1 ? 1 / Math.max(this.options.loops, UNLIKELY) : 1;
    let logOdds = 0;
    const isCarved = carve(this.lattice, random, (ways) => {
      const odds = ways.flatMap((link): [number, number][] =>
        known[link] === 0 ? [] : [[link, oddsOf(link)]],
      );
      logOdds += Math.log(odds.reduce((sum, [, weight]) => sum + weight, 0) / ways.length || UNLIKELY);
      return odds.length > 0 ? random.weighted(odds) : undefined;
    });
    return [isCarved, logOdds];
  }

  private priors(): Float64Array[] {
    const { height, width, loops } = this.options;
    const key = String([height, width, loops]);
    if (counted?.key !== key) counted = { key, priors: countPatterns(this.lattice, loops) };
    return counted.priors;
  }

  /** The cell behind one on the border; any other cell is its own. */
  private inwardOf(cell: number): number {
    const { height, width } = this.options;
    const inside = (line: number, size: number): number => Math.min(Math.max(line, 1), size - 2);
    return inside(Math.floor(cell / width), height) * width + inside(cell % width, width);
  }

  private directionOf(link: number, junction: number): number {
    const { from, to } = this.lattice.links[link]!;
    const isAcross = to === from + 1;
    return DIRECTIONS.indexOf(junction === from ? (isAcross ? 'E' : 'S') : isAcross ? 'W' : 'N');
  }
}
