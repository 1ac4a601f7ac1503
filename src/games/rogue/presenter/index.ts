import type { Presenter } from '../../../core/presenter.ts';
import type { Content } from '../content/rule-set.ts';
import type { Rogue } from '../schemas.ts';
import { dialogue } from './dialogue.ts';
import { drawView } from './draw.ts';
import { RogueScreen } from './screen.ts';
import { tipsFor } from './tips.ts';
import { featOf } from './wording.ts';

export function createPresenter(content: Content): Presenter<Rogue> {
  return {
    screen: (options) => new RogueScreen(content, options),
    drawTruth: (truth) => drawView(content[truth.rules], truth, []),
    dialogue: (options, io) => dialogue(content, options, io),
    restarts: ({ rules }, { ending }) => rules === 'kata' && ending === 'died',
    feat: featOf,
    tips: tipsFor,
  };
}
