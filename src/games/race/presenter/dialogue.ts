import type { Dialogue, LineIo } from '../../../core/presenter.ts';
import { PLAYER_NAMES, tableOf } from '../classes/maze.ts';
import { askForAction, verdictOf } from '../classes/prompts.ts';
import type { Race } from '../schemas.ts';

export function dialogue(io: LineIo): Dialogue<Race> {
  return {
    async ask(seat, { view }) {
      io.write(tableOf(view.board));
      return askForAction(io, PLAYER_NAMES[seat]!, view.you.specials);
    },
    end({ scores }, [last]) {
      io.write(tableOf(last!.view.board) + verdictOf(scores.indexOf(1)));
    },
  };
}
