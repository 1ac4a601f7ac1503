import type { Random } from '../../../core/random.ts';
import type { Sketch } from './sketch.ts';

/** The floor of a room, or the space for one, edges included. */
interface Rectangle {
  readonly top: number;
  readonly bottom: number;
  readonly left: number;
  readonly right: number;
}

const HALL_CHANCE = 0.25;
const DOOR_CHANCE = 0.55;
/** For a passage that is not needed. Loops give the hero somewhere to run and monsters a way round. */
const LOOP_CHANCE = 0.55;

/** Rooms stand in strips, each with one tall hall or two rooms, and passages run between the strips. */
export function digRooms(sketch: Sketch, random: Random): void {
  const { width, height } = sketch.grid;
  const count = random.between(4, 5);
  const edge = (strip: number): number => Math.floor((strip * (width + 1)) / count) - 1;
  const middle = Math.floor(height / 2);
  let previous: Rectangle[] = [];
  for (let strip = 0; strip < count; strip++) {
    const [left, right] = [edge(strip) + 2, edge(strip + 1) - 2];
    const rooms = random.chance(HALL_CHANCE)
      ? [digHall(sketch, random, { top: 1, bottom: height - 2, left, right })]
      : [
          digRoom(sketch, random, { top: 1, bottom: middle - 2, left, right }, 4),
          digRoom(sketch, random, { top: middle + 2, bottom: height - 2, left, right }, 4),
        ];
    const [upper, lower] = [rooms[0]!, rooms.at(-1)!];
    if (upper !== lower) joinDown(sketch, random, upper, lower, middle);
    if (strip > 0) {
      const [first, second] = random.shuffle([0, -1]) as [number, number];
      joinAcross(sketch, random, previous.at(first)!, rooms.at(first)!, edge(strip));
      const canLoop = previous.length + rooms.length === 4;
      if (canLoop && random.chance(LOOP_CHANCE)) {
        joinAcross(sketch, random, previous.at(second)!, rooms.at(second)!, edge(strip));
      }
    }
    previous = rooms;
  }
}

function digRoom(sketch: Sketch, random: Random, bounds: Rectangle, leastRows: number): Rectangle {
  const within = (low: number, high: number, least: number): [number, number] => {
    const length = random.between(least, high - low + 1);
    const start = random.between(low, high - length + 1);
    return [start, start + length - 1];
  };
  const [top, bottom] = within(bounds.top, bounds.bottom, leastRows);
  const [left, right] = within(bounds.left, bounds.right, 6);
  sketch.fill('.', top, left, bottom, right);
  return { top, bottom, left, right };
}

function digHall(sketch: Sketch, random: Random, bounds: Rectangle): Rectangle {
  const hall = digRoom(sketch, random, bounds, 10);
  for (let row = hall.top + 1; row < hall.bottom; row += 3) {
    for (const col of [hall.left + 1, hall.right - 1]) sketch.obstruct(sketch.grid.at(row, col), '#');
  }
  return hall;
}

function joinAcross(sketch: Sketch, random: Random, west: Rectangle, east: Rectangle, turnCol: number): void {
  const [from, to] = [random.between(west.top, west.bottom), random.between(east.top, east.bottom)];
  sketch.fill('.', from, west.right + 1, from, turnCol);
  sketch.fill('.', from, turnCol, to, turnCol);
  sketch.fill('.', to, turnCol, to, east.left - 1);
  hangDoor(sketch, random, from, west.right + 1);
  hangDoor(sketch, random, to, east.left - 1);
}

function joinDown(sketch: Sketch, random: Random, north: Rectangle, south: Rectangle, turnRow: number): void {
  const [from, to] = [random.between(north.left, north.right), random.between(south.left, south.right)];
  sketch.fill('.', north.bottom + 1, from, turnRow, from);
  sketch.fill('.', turnRow, from, turnRow, to);
  sketch.fill('.', turnRow, to, south.top - 1, to);
  hangDoor(sketch, random, north.bottom + 1, from);
  hangDoor(sketch, random, south.top - 1, to);
}

function hangDoor(sketch: Sketch, random: Random, row: number, col: number): void {
  if (random.chance(DOOR_CHANCE)) sketch.glyphs[sketch.grid.at(row, col)] = '+';
}
