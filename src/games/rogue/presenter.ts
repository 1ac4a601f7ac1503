import type { Presenter } from '../../core/presenter.ts';
import { rulesFor } from './content/rule-sets.ts';
import { dialogue } from './dialogue.ts';
import { drawView } from './draw.ts';
import { type Rogue, schemas } from './schemas.ts';
import { RogueScreen } from './screen.ts';

export const presenter: Presenter<Rogue> = {
  screen: (options) => new RogueScreen(options),
  drawTruth: (truth) => drawView(rulesFor(schemas.options.parse({ rules: truth.rules })), truth, []),
  dialogue,
  restarts: ({ rules }, { ending }) => rules === 'kata' && ending === 'died',
};
