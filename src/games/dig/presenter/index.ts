import type { Presenter } from '../../../core/presenter.ts';
import type { Dig } from '../schemas.ts';
import { dialogue } from './dialogue.ts';
import { drawTruth } from './draw.ts';
import { DigScreen } from './screen.ts';
import { tipsFor } from './tips.ts';
import { featOf } from './wording.ts';

export const presenter: Presenter<Dig> = {
  secret: true,
  screen: (options, seat) => new DigScreen(options, seat),
  drawTruth,
  dialogue,
  victories: [['missed'], ['found']],
  feat: featOf,
  tips: tipsFor,
};
