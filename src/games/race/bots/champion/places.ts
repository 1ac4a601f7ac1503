import { chanceGiven, type Fog } from './fog.ts';

/** The sets of the four directions, as bits. */
const WALL_SETS = 16;
/** The way back of a player who did not walk in. */
const NO_WAY = 4;
/** The most places that a cell can have. */
export const SLOTS = (NO_WAY + 1) * WALL_SETS;
/** In place of a chance, for a way that no plan takes. */
export const BARRED = -1;

export const opposite = (dir: number): number => dir ^ 2;

/**
 * A place is all that a plan remembers: a cell, the way back from it, and the walls that were found from it. Walls
 * further back are forgotten. Places are numbered cell by cell, in the order of `fog.cells`.
 */
export class Places {
  /** By place. */
  readonly cells: readonly number[];
  /** Those of `fog.cells[i]` are from `first[i]` up to `first[i + 1]`. */
  readonly first: Int32Array;
  /** By place, then direction: the chance that the next cell is open. */
  readonly chances: Float64Array;
  /** By place, then direction: the place that it becomes if the next cell is a wall. */
  readonly blocked: Int32Array;
  private readonly numbers: Int32Array;

  constructor(readonly fog: Fog) {
    const { open, steps, doubts } = fog;
    this.numbers = new Int32Array(open.length * SLOTS);
    this.first = new Int32Array(fog.cells.length + 1);
    const slots: number[] = [];
    for (const [index, cell] of fog.cells.entries()) {
      for (let back = NO_WAY; back >= 0; back--) {
        if (back !== NO_WAY && open[cell + steps[back]!] === 0) continue;
        const mayEndRush = back !== NO_WAY && open[cell - steps[back]!]! < 1;
        const all = (doubts[cell]! & ~(1 << back)) | (mayEndRush ? 1 << opposite(back) : 0);
        for (let walls = all; ; walls = (walls - 1) & all) {
          const slot = cell * SLOTS + back * WALL_SETS + walls;
          this.numbers[slot] = slots.push(slot) - 1;
          if (walls === 0) break;
        }
      }
      this.first[index + 1] = slots.length;
    }
    this.cells = slots.map((slot) => Math.floor(slot / SLOTS));
    this.chances = new Float64Array(4 * slots.length);
    this.blocked = new Int32Array(4 * slots.length);
    for (let place = 0; place < slots.length; place++) this.lookFrom(place, slots[place]!);
  }

  at(cell: number, back = NO_WAY, walls = 0): number {
    return this.numbers[cell * SLOTS + back * WALL_SETS + walls]!;
  }

  /** After a jump in this direction. */
  landingAt(cell: number, dir: number): number {
    return this.at(cell, NO_WAY, this.fog.doubts[cell]! & (1 << opposite(dir)));
  }

  private lookFrom(place: number, slot: number): void {
    const { open, steps, doubts, exits } = this.fog;
    const cell = this.cells[place]!;
    const back = Math.floor((slot % SLOTS) / WALL_SETS);
    const walls = slot % WALL_SETS;
    const doubt = doubts[cell]! & ~(1 << back);
    for (let dir = 0; dir < 4; dir++) {
      const bit = 1 << dir;
      let chance = open[cell + steps[dir]!]!;
      // To step back with nothing learnt would only be a way to forget walls, and try them again.
      if (dir === back) chance = walls === 0 ? BARRED : 1;
      else if (walls & bit) chance = 0;
      else if (exits[cell] && doubt & bit)
        chance = chanceGiven(exits[cell], bit, walls, doubts[cell]! & (1 << back));
      this.chances[4 * place + dir] = chance;
      this.blocked[4 * place + dir] = doubt & bit ? this.numbers[slot | bit]! : place;
    }
  }
}
