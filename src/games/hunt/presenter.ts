import { type Picture, span } from '../../core/picture.ts';
import type { Presenter } from '../../core/presenter.ts';
import { dialogue } from './dialogue.ts';
import { ENDING_LINES, SENSE_LINES } from './lines.ts';
import type { Ending, Hunt } from './schemas.ts';

function draw({ room, exits, senses }: Hunt['view']): Picture {
  return {
    status: [[span(`Room ${room}`)]],
    board: exits.map((exit, index) => [span(`${index + 1}: room ${exit}`)]),
    messages: senses.map((hazard) => [span(SENSE_LINES[hazard])]),
  };
}

export const presenter: Presenter<Hunt> = {
  screen() {
    let view: Hunt['view'];
    return {
      keys: [{ keys: '1-3', does: 'move' }],
      see(sight) {
        view = sight.view;
      },
      draw: () => draw(view),
      press(key) {
        const room = view.exits[Number(key) - 1];
        return room === undefined ? undefined : { type: 'move', room };
      },
      ending: ({ ending }) => [ENDING_LINES[ending as Ending]],
    };
  },
  drawTruth: draw,
  dialogue: (_options, io) => dialogue(io),
};
