export type Edge = readonly [number, number];

export const DODECAHEDRON: readonly Edge[] = [
  '1-2 2-10 10-11 11-8 8-1 1-5 2-3 9-10 20-11 7-8 5-4 4-3 3-12 12-9 9-19',
  '19-20 20-17 17-7 7-6 6-5 4-14 12-13 18-19 16-17 15-6 14-13 13-18 18-16 16-15 15-14',
]
  .flatMap((line) => line.split(' '))
  .map((pair) => pair.split('-').map(Number) as [number, number]);

/** The shape of a cave. Rooms go by index here, from 0 in the order of their numbers. */
export interface Graph {
  readonly numbers: readonly number[];
  readonly indexOf: ReadonlyMap<number, number>;
  /** Each room's neighbours, in the order of the edges. */
  readonly exits: readonly (readonly number[])[];
  /** The rooms and their exits, counted: the work of one pass over the cave. */
  readonly size: number;
}

const FEW_ROOMS = 16;

const graphs = new WeakMap<readonly Edge[], Graph>();

/** Worked out once for a list of edges, which every game of a batch shares. */
export function graphOf(edges: readonly Edge[] = DODECAHEDRON): Graph {
  const known = graphs.get(edges);
  if (known) return known;
  const numbers = [...new Set(edges.flat())].sort((a, b) => a - b);
  const indexOf = new Map(numbers.map((number, index) => [number, index]));
  const exits = numbers.map(() => new Set<number>());
  for (const [a, b] of edges) {
    exits[indexOf.get(a)!]!.add(indexOf.get(b)!);
    exits[indexOf.get(b)!]!.add(indexOf.get(a)!);
  }
  const size = exits.reduce((sum, rooms) => sum + rooms.size, numbers.length);
  const graph = { numbers, indexOf, exits: exits.map((rooms) => [...rooms]), size };
  graphs.set(edges, graph);
  return graph;
}

export interface Routes {
  /** The rooms reached, nearest first. */
  readonly order: readonly number[];
  /** By room; -1 where it was not reached. */
  readonly steps: readonly number[];
  /** By room, the exit of the start that leads there soonest. */
  readonly firstStep: readonly number[];
}

export function routesFrom(
  { exits }: Graph,
  start: number,
  canEnter: (room: number) => boolean = () => true,
): Routes {
  const order = [start];
  const steps = new Array<number>(exits.length).fill(-1);
  const firstStep = new Array<number>(exits.length).fill(-1);
  steps[start] = 0;
  for (const room of order) {
    for (const next of exits[room]!) {
      if (steps[next]! >= 0 || !canEnter(next)) continue;
      steps[next] = steps[room]! + 1;
      firstStep[next] = room === start ? next : firstStep[room]!;
      order.push(next);
    }
  }
  return { order, steps, firstStep };
}

/** A test for being one of `rooms` that stays quick beside a hub with thousands of exits. */
export function isOneOf(rooms: readonly number[]): (room: number) => boolean {
  if (rooms.length <= FEW_ROOMS) return (room) => rooms.includes(room);
  const set = new Set(rooms);
  return (room) => set.has(room);
}
