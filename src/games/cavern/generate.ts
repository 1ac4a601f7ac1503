import { gridDistances } from '../../core/grid.ts';
import { JavaRandom } from '../../core/java-random.ts';
import type { Edge, Layout, Tile, World } from './schemas.ts';

export const ROWS = { min: 8, max: 25 };
export const COLS = { min: 12, max: 40 };
export const DENSITY = 0.6;
const GOLD_CHANCE = 0.33;
const MAX_WEIGHT = 15;

/** The caverns that Cornell's engine makes for this seed. The order of the draws is part of the rules. */
export function generateWorld(seed: bigint): World {
  const random = new JavaRandom(seed);
  const rows = ROWS.min + random.int(ROWS.max - ROWS.min + 1);
  const cols = COLS.min + random.int(COLS.max - COLS.min + 1);

  let find: Digging;
  let orb: number;
  do {
    find = new Digging(rows, cols, random, () => 0);
    orb = find.opened[random.int(find.opened.length - 1) + 1]!;
  } while (find.stepsTo(orb) < leastMinFind(rows, cols));
  find.join(() => 1);

  return { find: find.layout(find.door, orb), scram: generateScram(rows, cols, orb, random) };
}

/** `orb` is a cell inside the border. */
export function generateScram(rows: number, cols: number, orb: number, random: JavaRandom): Layout {
  let scram: Digging;
  do {
    scram = new Digging(rows, cols, random, () => drawGold(random));
    scram.join(() => random.int(MAX_WEIGHT) + 1);
  } while (!scram.isOpen(orb));
  return scram.layout(orb, scram.door);
}

function drawGold(random: JavaRandom): number {
  if (random.real() > GOLD_CHANCE) return 0;
  const gold = random.int(1000) + 1;
  return gold === 1000 ? 5000 : gold;
}

/** The chance for each of a tile's fresh neighbours, but for the one that a dead end forces open. */
export function chanceToOpen(freshCount: number, isDeadEnd: boolean): number {
  if (!isDeadEnd) return DENSITY;
  return freshCount === 1 ? 0 : (freshCount * DENSITY - 1) / (freshCount - 1);
}

export function leastMinFind(rows: number, cols: number): number {
  return Math.floor((rows + cols) / 2);
}

const UNSEEN = 0;
const ROCK = 1;
const OPEN = 2;

/** One attempt at a cavern. A cell is `row * cols + col`, which is also its tile's id. */
class Digging {
  readonly door: number;
  /** In the order of digging. */
  readonly opened: number[];
  private readonly cells: number[];
  private readonly gold: number[];
  private readonly southWeights: number[];
  private readonly eastWeights: number[];

  constructor(
    private readonly rows: number,
    private readonly cols: number,
    private readonly random: JavaRandom,
    private readonly nextGold: () => number,
  ) {
    this.cells = new Array(rows * cols).fill(UNSEEN);
    this.gold = new Array(rows * cols).fill(0);
    this.southWeights = this.gold.slice();
    this.eastWeights = this.gold.slice();
    this.door = this.drawDoor();
    this.cells[this.door] = OPEN;
    this.opened = [this.door];
    for (const cell of this.opened) this.digAround(cell);
  }

  isOpen(cell: number): boolean {
    return this.cells[cell] === OPEN;
  }

  stepsTo(cell: number): number {
    return gridDistances(this.rows, this.cols, [this.door], (other) => this.isOpen(other))[cell]!;
  }

  join(nextWeight: () => number): void {
    const { rows, cols } = this;
    for (let cell = 0; cell < (rows - 1) * cols; cell++) {
      if (!this.isOpen(cell) || cell % cols === cols - 1) continue;
      if (this.isOpen(cell + cols)) this.southWeights[cell] = nextWeight();
      if (this.isOpen(cell + 1)) this.eastWeights[cell] = nextWeight();
    }
  }

  layout(start: number, target: number): Layout {
    const { rows, cols, southWeights, eastWeights } = this;
    const tiles: Tile[] = [];
    for (let id = 0; id < rows * cols; id++) {
      if (!this.isOpen(id)) continue;
      const edges: Edge[] = [];
      if (id >= cols && southWeights[id - cols])
        edges.push({ to: id - cols, weight: southWeights[id - cols]! });
      if (id >= 1 && eastWeights[id - 1]) edges.push({ to: id - 1, weight: eastWeights[id - 1]! });
      if (southWeights[id]) edges.push({ to: id + cols, weight: southWeights[id]! });
      if (eastWeights[id]) edges.push({ to: id + 1, weight: eastWeights[id]! });
      tiles.push({ id, row: Math.floor(id / cols), col: id % cols, gold: this.gold[id]!, edges });
    }
    return { rows, cols, tiles, start, target };
  }

  private drawDoor(): number {
    const { rows, cols, random } = this;
    const side = random.int(4);
    if (side < 2) return (random.int(rows - 2) + 1) * cols + (side === 0 ? 0 : cols - 1);
    return (side === 2 ? 0 : rows - 1) * cols + random.int(cols - 2) + 1;
  }

  private digAround(cell: number): void {
    const { rows, cols, cells, random } = this;
    const fresh: number[] = [];
    let openCount = 0;
    const look = (row: number, col: number): void => {
      if (row < 1 || row >= rows - 1 || col < 1 || col >= cols - 1) return;
      const other = row * cols + col;
      if (cells[other] === OPEN) openCount++;
      else if (cells[other] === UNSEEN) fresh.push(other);
    };
    const row = Math.floor(cell / cols);
    const col = cell % cols;
    look(row - 1, col);
    look(row, col + 1);
    look(row + 1, col);
    look(row, col - 1);
    if (fresh.length === 0) return;

    const isDeadEnd = openCount < 2;
    const forced = isDeadEnd ? fresh[random.int(fresh.length)] : undefined;
    const chance = chanceToOpen(fresh.length, isDeadEnd);
    for (const other of fresh) {
      const opens = other === forced || random.real() < chance;
      cells[other] = opens ? OPEN : ROCK;
      if (!opens) continue;
      this.opened.push(other);
      this.gold[other] = this.nextGold();
    }
  }
}
