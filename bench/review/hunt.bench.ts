import { benchCalibration } from './calibration.ts';
import { HUNT } from './plans.ts';
import { benchPlanted } from './planted.ts';

benchPlanted(HUNT);
// With arrows without end the champion nearly always wins, so most games have few, and most positions follow a random move.
benchCalibration({
  game: HUNT.game,
  games: 1500,
  depth: 8,
  settings: (random) => ({ arrows: random.pick([null, 1, 2, 5]) }),
  stray: ({ view }, random) =>
    random.chance(0.8) ? { type: random.pick(['move', 'shoot']), room: random.pick(view.exits) } : undefined,
});
