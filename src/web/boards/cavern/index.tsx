import type { Cavern } from '../../../games/cavern/schemas.ts';
import { type Board, padHelpOf } from '../board.ts';
import { CavernSeat } from './seat.tsx';
import { CavernTruth } from './truth.tsx';

export const board: Board<Cavern> = {
  Seat: CavernSeat,
  Truth: CavernTruth,
  overlays: true,
  cueOf({ view, events }, { view: before }) {
    if (events.length > 0) return 'magic';
    return view.phase === 'scram' && before.phase === 'scram' && view.gold > before.gold ? 'gold' : 'step';
  },
  keys: (game, options) => [
    { keys: 'arrows, hjkl, wasd', does: 'move; with Shift, run to the next fork' },
    ...padHelpOf(game, options),
    { keys: 'click or tap', does: 'walk to a tile by the best known way' },
    { keys: 'o', does: 'head for the exit' },
    { keys: 'Enter', does: 'leave' },
    { keys: 'z', does: 'whole map, or close up; drag to look around' },
  ],
};
