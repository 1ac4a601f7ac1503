import type { ScoreRange } from '../../core/game.ts';
import type { World } from './schemas.ts';
import { MAX_MULTIPLIER, scoreOf } from './world/scoring.ts';

/** A seed could in theory hold millions in gold. This is what the champion gets from a rich one. */
const GREAT_SCORE = 40_000;

export function scoreRangeOf(map?: World): ScoreRange {
  if (!map) return { min: 0, great: GREAT_SCORE };
  const gold = map.scram.tiles.reduce((sum, tile) => sum + tile.gold, 0);
  return { min: 0, max: scoreOf(MAX_MULTIPLIER, gold) };
}
