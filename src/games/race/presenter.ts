import { type Picture, span } from '../../core/picture.ts';
import { directionOfKey, type Presenter } from '../../core/presenter.ts';
import { dialogue } from './dialogue.ts';
import { verdictOf } from './prompts.ts';
import type { Race } from './schemas.ts';

function draw(board: readonly string[]): Picture {
  return { status: [], board: board.map((row) => [span(row)]), messages: [] };
}

export const presenter: Presenter<Race> = {
  screen() {
    let view: Race['view'];
    return {
      keys: [{ keys: 'arrows', does: 'move' }],
      see(sight) {
        view = sight.view;
      },
      draw: () => draw(view.board),
      press(key) {
        const dir = directionOfKey(key);
        return dir && { type: 'move', dir };
      },
      ending: ({ scores }) => [verdictOf(scores.indexOf(1)).slice(4).trim()],
    };
  },
  drawTruth: ({ maze }) => draw(maze),
  dialogue: (_options, io) => dialogue(io),
};
