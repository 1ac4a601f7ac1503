import type { Presenter } from '../../../core/presenter.ts';
import type { Cavern } from '../schemas.ts';
import { dialogue } from './dialogue.ts';
import { drawTruth } from './draw.ts';
import { CavernScreen } from './screen.ts';
import { TIPS } from './tips.ts';
import { featOf } from './wording.ts';

export const presenter: Presenter<Cavern> = {
  screen: () => new CavernScreen(),
  drawTruth,
  dialogue: (_options, io) => dialogue(io),
  victories: [['escaped', 'found']],
  feat: featOf,
  tips: () => TIPS,
};
