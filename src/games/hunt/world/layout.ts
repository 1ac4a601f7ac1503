import { DODECAHEDRON, type Edge, type Graph, graphOf, routesFrom } from './graph.ts';

/** Both from 0 to 1, with y down. */
interface Spot {
  readonly x: number;
  readonly y: number;
}

/** By room number. */
type Layout = ReadonlyMap<number, Spot>;

/** The dodecahedron seen through one face: each ring's radius and its rooms, clockwise from a first angle. */
const RINGS = [
  { radius: 1, turn: 0, rooms: [1, 2, 3, 4, 5] },
  { radius: 0.7, turn: 0, rooms: [8, 10, 12, 14, 6] },
  { radius: 0.56, turn: 0.5, rooms: [11, 9, 13, 15, 7] },
  { radius: 0.28, turn: 0.5, rooms: [20, 19, 18, 16, 17] },
];

/** Relaxing costs the square of the rooms, so larger caves are only laid out in columns. */
const MAX_RELAXED_ROOMS = 300;
const ROUNDS = 120;

const layouts = new WeakMap<readonly Edge[], Layout>();

/** Where to draw each room of a connected cave. It depends on the edges alone, so rooms never shift. */
export function layoutOf(edges: readonly Edge[]): Layout {
  const known = layouts.get(edges);
  if (known) return known;
  const graph = graphOf(edges);
  const spots = isDodecahedron(graph) ? throughOneFace(graph) : relax(graph, inLayers(graph));
  const [xs, ys] = [fitted(spots.map(({ x }) => x)), fitted(spots.map(({ y }) => y))];
  const layout = new Map(graph.numbers.map((number, room) => [number, { x: xs[room]!, y: ys[room]! }]));
  layouts.set(edges, layout);
  return layout;
}

function isDodecahedron({ indexOf, exits }: Graph): boolean {
  const isTunnel = ([a, b]: Edge): boolean => exits[indexOf.get(a)!]?.includes(indexOf.get(b)!) ?? false;
  return exits.length === 20 && exits.every((rooms) => rooms.length === 3) && DODECAHEDRON.every(isTunnel);
}

function throughOneFace({ numbers }: Graph): Spot[] {
  return numbers.map((number) => {
    const { radius, turn, rooms } = RINGS.find((ring) => ring.rooms.includes(number))!;
    const angle = (2 * Math.PI * (rooms.indexOf(number) + turn)) / rooms.length;
    return { x: radius * Math.sin(angle), y: -radius * Math.cos(angle) };
  });
}

/** Columns by distance from a far corner of the cave. */
function inLayers(graph: Graph): Spot[] {
  const { order, steps } = routesFrom(graph, routesFrom(graph, 0).order.at(-1)!);
  const sizes: number[] = [];
  const ranks: number[] = [];
  for (const room of order) {
    ranks[room] = sizes[steps[room]!] ?? 0;
    sizes[steps[room]!] = ranks[room] + 1;
  }
  return steps.map((x, room) => ({ x, y: ranks[room]! - (sizes[x]! - 1) / 2 }));
}

/** Stress majorization: each room in turn moves to where its distances best match the walks to all others. */
function relax(graph: Graph, start: readonly Spot[]): readonly Spot[] {
  if (start.length > MAX_RELAXED_ROOMS) return start;
  const walks = start.map((_, room) => routesFrom(graph, room).steps);
  const spots = [...start];
  for (let round = 0; round < ROUNDS; round++) {
    spots.forEach(({ x, y }, room) => {
      let [sumX, sumY, weights] = [0, 0, 0];
      spots.forEach((other, index) => {
        const walk = walks[room]![index]!;
        const apart = Math.sqrt((x - other.x) ** 2 + (y - other.y) ** 2);
        if (apart === 0) return;
        const weight = 1 / (walk * walk);
        sumX += weight * (other.x + (walk * (x - other.x)) / apart);
        sumY += weight * (other.y + (walk * (y - other.y)) / apart);
        weights += weight;
      });
      if (weights > 0) spots[room] = { x: sumX / weights, y: sumY / weights };
    });
  }
  return spots;
}

function fitted(values: readonly number[]): number[] {
  const least = values.reduce((a, b) => Math.min(a, b));
  const range = values.reduce((a, b) => Math.max(a, b)) - least;
  return values.map((value) => (range < 0.5 ? 0.5 : (value - least) / range));
}
