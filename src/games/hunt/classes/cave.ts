import type { Random } from '../../../core/random.ts';
import { type RandomSource, toRandom } from '../../../core/random-source.ts';
import { DODECAHEDRON, type Edge, type Graph, graphOf } from '../world/graph.ts';
import { ValueError } from './errors.ts';
import { Room } from './room.ts';

export class Cave {
  readonly edges: readonly Edge[];
  readonly #graph: Graph;
  readonly #rooms: readonly Room[];
  readonly #random: Random;
  #byNumber: Record<number, Room> | undefined;

  /** A dodecahedron, unless `edges` gives the pairs of rooms that tunnels join. */
  constructor(random?: RandomSource);
  constructor(edges: readonly Edge[] | undefined, random?: RandomSource);
  constructor(first?: readonly Edge[] | RandomSource, second?: RandomSource) {
    const hasEdges = isEdges(first);
    this.edges = hasEdges ? first : DODECAHEDRON;
    this.#random = toRandom(hasEdges ? second : (first ?? second));
    this.#graph = graphOf(this.edges);
    const { numbers, exits } = this.#graph;
    const rooms = numbers.map((number) => new Room(number, this.#random));
    const roomAt = (index: number): Room => rooms[index]!;
    // Several times quicker than `connect`, and a batch builds a cave for every few turns.
    for (let index = 0; index < rooms.length; index++) rooms[index]!.neighbors = exits[index]!.map(roomAt);
    this.#rooms = rooms;
  }

  /** By number: `cave.rooms[7]`. */
  get rooms(): Readonly<Record<number, Room>> {
    this.#byNumber ??= Object.fromEntries(this.#rooms.map((room) => [room.number, room]));
    return this.#byNumber;
  }

  room(number: number): Room | undefined {
    const index = this.#graph.indexOf.get(number);
    return index === undefined ? undefined : this.#rooms[index];
  }

  /** Puts the hazard in `count` random rooms that lack it. */
  addHazard(hazard: string, count: number, random: RandomSource = this.#random): void {
    let free = 0;
    for (const room of this.#rooms) if (room.isEmpty() || !room.has(hazard)) free++;
    if (!Number.isInteger(count) || count < 0 || count > free) {
      throw new ValueError(`cannot add ${hazard} to ${count} rooms: ${free} lack it`);
    }
    const dice = toRandom(random);
    for (let added = 0; added < count; added++) {
      let room = dice.pick(this.#rooms);
      // Drawing again would never end with a source that always gives one number, as tests' sources do.
      if (room.has(hazard)) room = dice.pick(this.#rooms.filter((other) => !other.has(hazard)));
      room.add(hazard);
    }
  }

  randomRoom(random: RandomSource = this.#random): Room {
    return toRandom(random).pick(this.#rooms);
  }

  /** The lowest-numbered room with this hazard. */
  roomWith(hazard: string): Room | undefined {
    return this.#rooms.find((room) => room.has(hazard));
  }

  move(hazard: string, from: Room, to: Room): void {
    from.remove(hazard);
    to.add(hazard);
  }

  /** A random safe room. */
  entrance(random: RandomSource = this.#random): Room | undefined {
    const safe = this.#rooms.filter((room) => room.isSafe());
    return safe.length === 0 ? undefined : toRandom(random).pick(safe);
  }
}

function isEdges(value: unknown): value is readonly Edge[] {
  return Array.isArray(value);
}
