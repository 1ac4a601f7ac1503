import {
  DIRECTION_NAMES,
  DIRECTIONS,
  type Direction,
  type Point,
  samePoint,
  stepFrom,
} from '../../../core/grid.ts';
import { formatNumber } from '../../../core/text.ts';
import { FindMemory } from './find-memory.ts';
import type { Memory } from './memory.ts';
import type { ScramMemory } from './scram-memory.ts';

/** A way on from the player's tile. */
export interface Exit extends Point {
  readonly id: number;
  /** Undefined for a tunnel: an edge to a tile that does not touch this one. */
  readonly direction: Direction | undefined;
  /** Its distance from the Orb, or its cost and gold. */
  readonly facts: string;
  /** Closer to the Orb, or on the cheapest way out. */
  readonly isTowardsGoal: boolean;
  readonly isSafe: boolean;
}

export function directionBetween(from: Point, to: Point): Direction | undefined {
  return DIRECTIONS.find((direction) => samePoint(stepFrom(from, direction), to));
}

/** The name of a direction, or where a tunnel leads. */
export function nameWay(from: Point, to: Point): string {
  const direction = directionBetween(from, to);
  return direction ? DIRECTION_NAMES[direction] : `through the tunnel to row ${to.row}, column ${to.col}`;
}

/** Clockwise from the north, then the tunnels. */
export function exitsOf(memory: Memory): Exit[] {
  const rank = ({ direction }: Exit): number =>
    direction ? DIRECTIONS.indexOf(direction) : DIRECTIONS.length;
  const exits = memory instanceof FindMemory ? findExits(memory) : scramExits(memory);
  return exits.sort((a, b) => rank(a) - rank(b));
}

export function tunnelsOf(memory: Memory): Exit[] {
  return exitsOf(memory).filter(({ direction }) => !direction);
}

function findExits({ view: { at, neighbors } }: FindMemory): Exit[] {
  return neighbors.map(({ distance, ...place }) => ({
    ...place,
    direction: directionBetween(at, place),
    facts: `${formatNumber(distance)} away`,
    isTowardsGoal: distance < at.distance,
    isSafe: true,
  }));
}

function scramExits(memory: ScramMemory): Exit[] {
  const [nextOut] = memory.wayOut();
  return memory.here.edges.map((edge) => {
    const { id, row, col } = memory.network.tile(edge.to);
    const gold = memory.goldAt(id);
    return {
      id,
      row,
      col,
      direction: directionBetween(memory.here, { row, col }),
      facts: `costs ${formatNumber(edge.weight)}${gold > 0 ? `, $${formatNumber(gold)}` : ''}`,
      isTowardsGoal: id === nextOut,
      isSafe: memory.isSafe(edge),
    };
  });
}
