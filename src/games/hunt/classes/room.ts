import type { Random } from '../../../core/random.ts';
import { type RandomSource, toRandom } from '../../../core/random-source.ts';
import { IndexError, ValueError } from './errors.ts';

export class Room {
  /** A hazard is any string, and stands here once for each time it was added. */
  hazards: string[] = [];
  /** In the order they were connected. */
  neighbors: Room[] = [];
  readonly #random: Random;

  constructor(
    readonly number: number,
    random?: RandomSource,
  ) {
    this.#random = toRandom(random);
  }

  add(hazard: string): void {
    this.hazards.push(hazard);
  }

  has(hazard: string): boolean {
    return this.hazards.includes(hazard);
  }

  /** Removes one of this kind. */
  remove(hazard: string): void {
    const index = this.hazards.indexOf(hazard);
    if (index < 0) throw new ValueError(`room ${this.number} has no ${hazard}`);
    this.hazards.splice(index, 1);
  }

  isEmpty(): boolean {
    return this.hazards.length === 0;
  }

  /** Whether there is no hazard in it or beside it. */
  isSafe(): boolean {
    return this.isEmpty() && this.neighbors.every((room) => room.isEmpty());
  }

  /** Joins the two rooms both ways, unless they are joined. */
  connect(other: Room): void {
    if (!this.neighbors.includes(other)) this.neighbors.push(other);
    if (!other.neighbors.includes(this)) other.neighbors.push(this);
  }

  exits(): number[] {
    return this.neighbors.map((room) => room.number);
  }

  neighbor(number: number): Room | undefined {
    return this.neighbors.find((room) => room.number === number);
  }

  randomNeighbor(random: RandomSource = this.#random): Room {
    if (this.neighbors.length === 0) throw new IndexError(`room ${this.number} has no neighbor`);
    return toRandom(random).pick(this.neighbors);
  }
}
