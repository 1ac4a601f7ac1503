import { Random } from '../../../core/random.ts';
import type { RuleSet } from '../content/rule-set.ts';
import type { Options } from '../schemas.ts';
import { Grid } from '../world/grid.ts';
import { digCaves, digLair } from './caves.ts';
import { furnish } from './furnish.ts';
import { kataBoard } from './kata-board.ts';
import { digRooms } from './rooms.ts';
import { Sketch } from './sketch.ts';

/** With the panel, the status and the messages, this fills a screen of 80 by 23. */
export const LEVEL = new Grid(54, 18);
const DIGGERS = { rooms: digRooms, caves: digCaves, lair: digLair };

/** A level as a map file draws it. Each has its own stream, so it is the same however the last was played. */
export function generateLevel(rules: RuleSet, options: Options, seed: bigint, depth: number): string[] {
  const random = new Random(seed, depth);
  const { levels, items } = rules;
  if (levels.type === 'board') return kataBoard(levels, options, random);
  const level = levels.depths[depth - 1]!;
  const weapons = new Random(seed).shuffle([...levels.foundWeapons]);
  const hazards = [...items.values()].flatMap(({ glyph, harmful }) => (harmful ? glyph : []));
  const sketch = new Sketch(LEVEL, '#', hazards.join(''));
  DIGGERS[level.layout](sketch, random, levels);
  furnish(sketch, levels, level, level.weapon === undefined ? '' : weapons[level.weapon]!, random);
  return sketch.rows();
}
