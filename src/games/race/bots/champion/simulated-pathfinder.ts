import type { Random } from '../../../../core/random.ts';
import type { Race } from '../../schemas.ts';
import { chanceGiven, type Fog } from './fog.ts';

/** Cells that the treasure cannot be reached from. */
const FAR = 0x7fff;

/** A rival who plays as `pathfinder` does, in one guess at the maze that is made up as it is met. */
class SimulatedPathfinder {
  private readonly open: Float64Array;
  private readonly distances: Int16Array;
  private readonly queue: Int16Array;
  private isStale = true;

  constructor(
    private readonly fog: Fog,
    private readonly random: Random,
  ) {
    this.open = fog.hopeful.slice();
    this.distances = new Int16Array(this.open.length);
    this.queue = new Int16Array(this.open.length);
  }

  /** The turns that it takes to the treasure, or Infinity if more than `limit`. */
  run(start: number, specials: number, limit: number): number {
    const { steps, treasure, hopeful } = this.fog;
    this.open.set(hopeful);
    this.isStale = true;
    let [here, left] = [start, specials];
    for (let turn = 1; turn <= limit; turn++) {
      if (this.isStale) this.measure();
      if (left === 0 && this.distances[here]! > limit - turn + 1) break;
      let [fewest, chosen, reach] = [this.distances[here]!, 0, 0];
      for (let pass = 0; pass < (left > 0 ? 2 : 1); pass++) {
        for (const step of steps) {
          const cells = pass === 0 ? 1 : this.specialReach(here, step);
          const distance = this.distances[here + cells * step]!;
          if (distance < fewest) [fewest, chosen, reach] = [distance, step, cells];
        }
      }
      if (reach > 1) left--;
      const isJump = reach > 1 && this.open[here + chosen] === 0;
      if (isJump) here += this.look(here + chosen, chosen) ? 2 * chosen : 0;
      else for (let cells = 0; cells < reach && this.look(here, chosen); cells++) here += chosen;
      if (here === treasure) return turn;
    }
    return Infinity;
  }

  /** How many cells a rush, or a jump over a known wall, would cover if the fog were open. */
  private specialReach(from: number, step: number): number {
    const stop = this.fog.options.rushStopsAtTreasure ? this.fog.treasure : -1;
    let cells = 0;
    while (from + cells * step !== stop && this.open[from + (cells + 1) * step]! > 0) cells++;
    return cells === 0 ? 2 : cells;
  }

  private look(from: number, step: number): boolean {
    const cell = from + step;
    const isOpen = this.open[cell] === 1 || this.random.chance(this.chanceOf(from, step));
    this.open[cell] = Number(isOpen);
    this.isStale ||= !isOpen;
    return isOpen;
  }

  private chanceOf(from: number, step: number): number {
    const { exits, doubts, steps, open } = this.fog;
    const bit = 1 << steps.indexOf(step);
    const doubt = doubts[from]!;
    if (!exits[from] || !(doubt & bit)) return open[from + step]!;
    let [walls, ways] = [0, 0];
    for (let dir = 0; dir < 4; dir++) {
      const found = this.open[from + steps[dir]!];
      if (found === 0) walls |= 1 << dir;
      if (found === 1) ways |= 1 << dir;
    }
    return chanceGiven(exits[from], bit, walls & doubt, ways & doubt);
  }

  private measure(): void {
    const { distances, queue, open } = this;
    const { steps, treasure } = this.fog;
    distances.fill(FAR);
    distances[treasure] = 0;
    queue[0] = treasure;
    for (let head = 0, tail = 1; head < tail; head++) {
      const cell = queue[head]!;
      for (let dir = 0; dir < 4; dir++) {
        const next = cell + steps[dir]!;
        if (distances[next] !== FAR || open[next] === 0) continue;
        distances[next] = distances[cell]! + 1;
        queue[tail++] = next;
      }
    }
    this.isStale = false;
  }
}

/** For each count of the rival's turns from 0 to `turns`, the chance that it has arrived by then. */
export function pathfinderArrivals(
  fog: Fog,
  { rival }: Race['view'],
  turns: number,
  runs: number,
  random: Random,
): number[] {
  const simulated = new SimulatedPathfinder(fog, random);
  const finishes = Array.from({ length: runs }, () =>
    simulated.run(fog.cellOf(rival), rival.specials, turns),
  );
  return Array.from(
    { length: turns + 1 },
    (_, turn) => finishes.filter((finish) => finish <= turn).length / runs,
  );
}
