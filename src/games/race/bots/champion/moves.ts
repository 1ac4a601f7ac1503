import { DIRECTIONS } from '../../../../core/grid.ts';
import type { Race } from '../../schemas.ts';
import { type Fog, WALL_SETS } from './fog.ts';

/**
 * The worth of each place, for one count of special moves. A place is a cell and the set of directions in
 * which walls were found from it: `cell * WALL_SETS + walls`. Walls further back are forgotten.
 */
export type Worth = Float64Array;

/** In the order that `weigh` scores them, which also settles ties: the plainest first. */
export const MOVES: readonly Race['action'][] = [
  ...(['move', 'rush', 'through'] as const).flatMap((type) => DIRECTIONS.map((dir) => ({ type, dir }))),
  { type: 'teleport' },
];

const NEGLIGIBLE = 1e-3;
/** What is left of a place's worth after a wall that cannot be jumped: real detours are longer than they look. */
const AFTER_DETOUR = 0.8;
/** And after a dead end, where all walls found there are forgotten: it stands for going back. */
const AFTER_RETREAT = 0.7;

/** What each move is worth on average, given the worth of the places that it may lead to. */
export class Moves {
  /** By the index in MOVES, after `weigh`. */
  readonly scores = new Float64Array(MOVES.length);
  // By direction, for the cell in hand: the worth of stepping, rushing and jumping, should they succeed.
  private readonly stepping = new Float64Array(4);
  private readonly rushing = new Float64Array(4);
  private readonly jumping = new Float64Array(4);
  private teleporting = 0;
  private teleportFails = 0;

  /** `same` is the worth after a normal move, and `fewer` after a special one, if any is left. */
  constructor(
    private readonly fog: Fog,
    private readonly same: Worth,
    private readonly fewer: Worth | undefined,
    mayTeleport = true,
  ) {
    if (!fewer || !mayTeleport) return;
    const cells = fog.options.height * fog.options.width;
    this.teleportFails = 1;
    for (const cell of fog.cells) {
      this.teleporting += (fog.open[cell]! * fewer[cell * WALL_SETS]!) / cells;
      this.teleportFails -= fog.open[cell]! / cells;
    }
  }

  /** Sets each place's worth to its best move's, times `keep`. `into` may be `same`, which converges sooner. */
  sweep(into: Worth, keep: number): void {
    const { cells, doubts, ends, treasure } = this.fog;
    for (const cell of cells) {
      if (cell === treasure) continue;
      this.lookFrom(cell);
      const doubt = doubts[cell]! | ends[cell]!;
      const retreat = AFTER_RETREAT * this.same[cell * WALL_SETS]!;
      for (let walls = doubt; ; walls = (walls - 1) & doubt) {
        into[cell * WALL_SETS + walls] = keep * Math.max(retreat, this.weigh(cell, walls));
        if (walls === 0) break;
      }
    }
  }

  lookFrom(cell: number): void {
    const { open, steps, doubts, ends } = this.fog;
    const { same, fewer } = this;
    for (let dir = 0; dir < 4; dir++) {
      const next = cell + steps[dir]!;
      const beyond = next + steps[dir]!;
      const back = 1 << ((dir + 2) % 4);
      this.stepping[dir] = same[next * WALL_SETS + (ends[next]! & back)]!;
      if (!fewer) continue;
      this.rushing[dir] = open[next]! > 0 ? this.rushOn(next, dir, fewer) : 0;
      this.jumping[dir] = open[beyond]! * fewer[beyond * WALL_SETS + (doubts[beyond]! & back)]!;
    }
  }

  /** Scores the moves from the cell last looked from, and gives the best score. */
  weigh(cell: number, walls: number): number {
    const { open, steps, doubts, chances } = this.fog;
    const { same, fewer, scores } = this;
    const place = cell * WALL_SETS + walls;
    let best = 0;
    for (let dir = 0; dir < 4; dir++) {
      const chance = chances[4 * place + dir]!;
      const blocked = place | (doubts[cell]! & (1 << dir));
      const move =
        chance === 0
          ? 0
          : chance * this.stepping[dir]! + (1 - chance) * (fewer ? 1 : AFTER_DETOUR) * same[blocked]!;
      scores[dir] = move;
      if (move > best) best = move;
      if (!fewer) continue;

      const next = cell + steps[dir]!;
      const wasted = fewer[blocked]!;
      const rush = chance * this.rushing[dir]! + (1 - chance) * wasted;
      const jump = this.jumping[dir]! + (1 - open[next + steps[dir]!]!) * wasted;
      const through = chance * fewer[next * WALL_SETS]! + (1 - chance) * jump;
      scores[4 + dir] = rush;
      scores[8 + dir] = through;
      if (rush > best) best = rush;
      if (through > best) best = through;
    }
    if (!fewer) return best;
    scores[12] = this.teleporting + this.teleportFails * fewer[place]!;
    return Math.max(best, scores[12]);
  }

  /** The worth of a rush that has got as far as `from`. */
  private rushOn(from: number, dir: number, fewer: Worth): number {
    const { chances, steps, doubts, treasure, options } = this.fog;
    let worth = 0;
    for (let cell = from, going = 1; going > NEGLIGIBLE; cell += steps[dir]!) {
      const onward =
        cell === treasure && options.rushStopsAtTreasure ? 0 : chances[4 * cell * WALL_SETS + dir]!;
      worth += going * (1 - onward) * fewer[cell * WALL_SETS + (doubts[cell]! & (1 << dir))]!;
      going *= onward;
    }
    return worth;
  }
}
