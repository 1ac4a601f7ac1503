import type { Random } from '../../src/core/random.ts';
import type { Dig, Edge, Vertex } from '../../src/games/dig/schemas.ts';
import { edgesOfPath } from '../../src/games/dig/world/edges.ts';

type Options = Dig['options'];

/** The edges along points written as `0,0 0,1 1,1`. */
export function path(points: string): Edge[] {
  return edgesOfPath(points.split(' ').map((point) => point.split(',').map(Number) as Vertex));
}

/** Digs from the bottom row, and refuses any step after which the top row would be out of reach. */
class Spade {
  readonly path: Vertex[];
  private readonly dug = new Set<string>();

  constructor(
    private readonly options: Options,
    x: number,
  ) {
    this.path = [[x, 0]];
    this.dug.add(`${x},0`);
  }

  get at(): Vertex {
    return this.path.at(-1)!;
  }

  get spare(): number {
    return this.options.k - (this.path.length - 1) - (this.options.n - this.at[1]);
  }

  canStep(dx: number, dy: number): boolean {
    const [x, y] = [this.at[0] + dx, this.at[1] + dy];
    return (
      Math.min(x, y) >= 0 &&
      Math.max(x, y) <= this.options.n &&
      1 - dy <= this.spare &&
      !this.dug.has(`${x},${y}`)
    );
  }

  run(dx: number, dy: number, steps = Number.POSITIVE_INFINITY): this {
    for (let step = 0; step < steps && this.canStep(dx, dy); step++) {
      this.path.push([this.at[0] + dx, this.at[1] + dy]);
      this.dug.add(String(this.at));
    }
    return this;
  }

  /** The way along the row that has more room. */
  get inward(): number {
    return 2 * this.at[0] < this.options.n ? 1 : -1;
  }
}

export const STEPS = [
  [0, 1],
  [1, 0],
  [-1, 0],
  [0, -1],
] as const;

function wandering({ n, k }: Options, random: Random): Spade {
  for (
    let length = Math.min(k, Math.ceil((n + 1) ** 2 / 2));
    ;
    length = Math.max(n, length - Number(random.chance(0.05)))
  ) {
    const spade = new Spade({ n, k: length, p: 1 }, random.between(0, n));
    for (;;) {
      const drift = Math.min(0.9, spade.spare / (length - spade.path.length + 1));
      const steps = STEPS.filter(([dx, dy]) => spade.canStep(dx, dy));
      if (steps.length === 0) break;
      const [dx, dy] = random.pick(steps);
      if (dy === 1 || random.chance(drift ** (1 - dy))) spade.run(dx, dy, 1);
    }
    if (spade.at[1] === n && spade.spare === 0) return spade;
  }
}

function short(options: Options, random: Random): Spade {
  const spade = new Spade(options, random.between(0, options.n));
  const sway = random.chance(0.35) ? 0 : 0.2;
  while (spade.at[1] < options.n)
    spade.run(random.pick([-1, 1]), 0, Number(random.chance(sway))).run(0, 1, 1);
  return spade;
}

function longRuns(options: Options, random: Random): Spade {
  const { n } = options;
  const spade = new Spade(options, random.between(0, n));
  const rows = Array.from({ length: random.between(2, 4) }, () => random.int(n));
  for (let y = 0; y < n; y++) {
    if (rows.includes(y)) spade.run(spade.inward, 0, random.between(Math.ceil(n / 2), 2 * n));
    spade.run(0, 1, 1);
  }
  return spade;
}

function edgeHugging(options: Options, random: Random): Spade {
  const { n } = options;
  const [wall, out] = random.pick([
    [0, -1],
    [n, 1],
  ] as const);
  if (random.chance(0.1)) return new Spade(options, wall).run(0, 1);
  if (random.chance(0.4)) return new Spade(options, random.between(0, n)).run(out, 0).run(0, 1).run(-out, 0);
  const spade = new Spade(options, wall);
  while (spade.at[1] < n) {
    const shift = wall - out * random.int(3) - spade.at[0];
    spade.run(Math.sign(shift), 0, Math.abs(shift)).run(0, 1, 1);
  }
  return spade;
}

function snake(options: Options, random: Random): Spade {
  const { n } = options;
  const spade = new Spade(options, random.between(0, n));
  let way = spade.inward;
  if (n >= 4 && random.chance(0.2)) {
    const width = random.between(1, Math.min(3, Math.floor(n / 4)));
    const fall = Math.min(n - 2, Math.floor(spade.spare / 2) - width);
    if (fall > 0)
      spade.run(0, 1, random.between(fall, n)).run(way, 0, width).run(0, -1, fall).run(way, 0, width);
    return spade.run(0, 1);
  }
  const [width, rise] = [random.between(2, Math.max(2, Math.ceil(n / 3) + 1)), random.between(1, 3)];
  for (spade.run(0, 1, random.int(rise)); spade.at[1] < n; way = -way)
    spade.run(way, 0, width).run(0, 1, rise);
  return spade;
}

/** Each kind, and how many of 30 tunnels are of it. */
const KINDS = [
  [wandering, 12],
  [short, 4],
  [longRuns, 5],
  [edgeHugging, 4],
  [snake, 5],
] as const;
const MIX = KINDS.flatMap(([kind, share]) => Array.from({ length: share }, () => kind));

/** Tunnels as vertex lists: wandering, short, with long level runs, along the edges, and snaking. */
export function mixedTunnels(options: Options, count: number, random: Random): Vertex[][] {
  return Array.from({ length: count }, (_, index) => MIX[(index * 7) % MIX.length]!(options, random).path);
}
