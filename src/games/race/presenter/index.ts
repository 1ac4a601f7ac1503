import type { Presenter } from '../../../core/presenter.ts';
import type { Race } from '../schemas.ts';
import { dialogue } from './dialogue.ts';
import { drawTruth } from './draw.ts';
import { RaceScreen } from './screen.ts';
import { TIPS } from './tips.ts';
import { featOf } from './wording.ts';

export const presenter: Presenter<Race> = {
  screen: (options, seat) => new RaceScreen(options, seat),
  drawTruth,
  dialogue: (_options, io) => dialogue(io),
  feat: featOf,
  tips: () => TIPS,
};
