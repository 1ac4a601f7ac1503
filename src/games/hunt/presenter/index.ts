import type { Presenter } from '../../../core/presenter.ts';
import type { Hunt } from '../schemas.ts';
import { dialogue } from './dialogue.ts';
import { drawTruth } from './draw.ts';
import { HuntScreen } from './screen.ts';
import { TIPS } from './tips.ts';
import { featOf } from './wording.ts';

export const presenter: Presenter<Hunt> = {
  screen: (options) => new HuntScreen(options),
  drawTruth,
  dialogue: (_options, io) => dialogue(io),
  victories: [['won']],
  feat: featOf,
  tips: () => TIPS,
};
