import type { VNode } from 'preact';
import { samePoint } from '../../../core/grid.ts';
import type { Race } from '../../../games/race/schemas.ts';
import { winsOf } from '../../shell/words.ts';
import { type Board, padHelpOf, type TruthBoardProps } from '../board.ts';
import { Frame } from '../frame.tsx';
import { Stage } from '../stage.tsx';
import { raceScene } from './scene.ts';
import { RaceSeat } from './seat.tsx';
import { describeMaze, Standings } from './standings.tsx';

function Truth({ truth, names, outcome, children }: TruthBoardProps<Race>): VNode {
  const { players, treasure, turns } = truth;
  const mover = outcome ? undefined : turns % 2;
  return (
    <Frame
      stage={
        <Stage
          label={describeMaze(players, treasure)}
          scene={raceScene({ ...truth, mover, followed: 0 })}
          startsWhole
        />
      }
      stats={<Standings players={players} names={names} mover={mover} />}
    >
      <small class="dim">The players have not seen what is shaded.</small>
      {children}
    </Frame>
  );
}

export const board: Board<Race> = {
  Seat: RaceSeat,
  Truth,
  revealsAtEnd: true,
  cueOf({ view }, before) {
    const racer = before.isMyTurn ? 'you' : 'rival';
    if (samePoint(view[racer], before.view[racer])) return 'bump';
    return view[racer].specials < before.view[racer].specials ? 'rush' : 'step';
  },
  headline({ scores }, names) {
    const winner = names[scores.indexOf(1)];
    return winner === undefined ? 'A draw' : winsOf(winner);
  },
  keys: (game, options) => [
    { keys: 'arrows, hjkl, wasd', does: 'step; with Shift, rush' },
    ...padHelpOf(game, options),
    { keys: 'click or tap', does: 'move towards that spot' },
    { keys: 'r, t', does: 'preview Rush or Through, then pick a direction' },
    { keys: 'p, Enter', does: 'teleport' },
    { keys: 'Esc', does: 'back to a normal move, or take back keys that wait for your turn' },
    { keys: 'z', does: 'in a large maze: whole map, or close up' },
  ],
};
