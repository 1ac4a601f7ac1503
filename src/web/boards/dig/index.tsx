import type { VNode } from 'preact';
import type { Dig } from '../../../games/dig/schemas.ts';
import type { Board, TruthBoardProps } from '../board.ts';
import { padHelpOf } from '../board.ts';
import { Frame } from '../frame.tsx';
import { Stage } from '../stage.tsx';
import { DigLegend, describeTown, Figures, logOf } from './panel.tsx';
import { digScene, ROUND_MS } from './scene.ts';
import { DigSeat } from './seat.tsx';

function Truth({ truth, children }: TruthBoardProps<Dig>): VNode {
  return (
    <Frame
      stage={<Stage label={describeTown(truth)} scene={digScene(truth)} startsWhole />}
      stats={<Figures notebook={truth} length={truth.tunnel?.length} />}
      log={logOf(truth)}
    >
      <DigLegend notebook={truth} />
      {children}
    </Frame>
  );
}

export const board: Board<Dig> = {
  Seat: DigSeat,
  Truth,
  revealsAtEnd: true,
  botPauseMs: ROUND_MS + 300,
  cueOf: ({ events }) =>
    events.some((event) => event.type === 'probed' && event.edges.length > 0) ? 'gold' : 'bump',
  headline: ({ ending }) => ({ found: 'Tunnel found', missed: 'Tunnel missed' })[ending] ?? 'No tunnel',
  keys: (game, options) => [
    { keys: 'click or tap', does: 'mark a crossing, or a street; again to rub it out' },
    { keys: 'drag', does: 'draw along the streets' },
    { keys: 'arrows, hjkl, wasd', does: 'move the cursor; with Shift, draw or mark on the way' },
    ...padHelpOf(game, options),
    { keys: 'Space', does: 'mark a crossing, or lower and lift the pen' },
    { keys: 'Enter', does: 'dig, probe or guess' },
    { keys: 'u, c', does: 'undo; clear' },
    { keys: 'z', does: 'whole map, or close up' },
  ],
};
