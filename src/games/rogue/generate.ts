import { Random } from '../../core/random.ts';
import { DEPTHS, FOUND_WEAPONS } from './content/depths.ts';
import { Grid } from './engine/grid.ts';
import { digCaves, digLair } from './levels/caves.ts';
import { furnish } from './levels/furnish.ts';
import { kataBoard } from './levels/kata-board.ts';
import { digRooms } from './levels/rooms.ts';
import { Sketch } from './levels/sketch.ts';
import type { Options } from './schemas.ts';

/** With the panel, the status and the messages, this fills a screen of 80 by 23. */
const LEVEL = new Grid(54, 18);
const DIGGERS = { rooms: digRooms, caves: digCaves, lair: digLair };

/** A level as a map file draws it. Each has its own stream, so it is the same however the last was played. */
export function generateLevel(options: Options, seed: bigint, depth: number): string[] {
  const random = new Random(seed, depth);
  if (options.rules === 'kata') return kataBoard(options, random);
  const plan = DEPTHS[depth - 1]!;
  const weapons = new Random(seed).shuffle([...FOUND_WEAPONS]);
  const sketch = new Sketch(LEVEL, '#');
  DIGGERS[plan.layout](sketch, random);
  furnish(sketch, plan, plan.weapon === undefined ? '' : weapons[plan.weapon]!, random);
  return sketch.rows();
}
