import { MOVES } from '../../src/games/race/schemas.ts';
import { benchCalibration } from './calibration.ts';
import { RACE } from './plans.ts';
import { benchPlanted } from './planted.ts';

benchPlanted(RACE);
benchCalibration({
  game: RACE.game,
  games: 1500,
  depth: 14,
  stray: ({ view }, random) =>
    random.chance(0.5)
      ? random.pick(MOVES.filter(({ type }) => type === 'move' || view.you.specials > 0))
      : undefined,
});
