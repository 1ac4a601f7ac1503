import { DIRECTIONS } from '../../../../core/grid.ts';
import { type Lattice, latticeOf } from '../../lattice.ts';
import type { Race } from '../../schemas.ts';
import { countPatterns, weighPatterns } from './patterns.ts';

/** Cells are `row * width + col`. */
export interface Guess {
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

  /** `seen` is 1 for open, 0 for a wall. Undefined if no generated maze looks so. */
  guess(seen: readonly (number | undefined)[]): Guess | undefined {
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
