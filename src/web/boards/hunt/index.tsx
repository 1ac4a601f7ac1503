import type { VNode } from 'preact';
import type { Hazard, Hunt } from '../../../games/hunt/schemas.ts';
import { graphOf } from '../../../games/hunt/world/graph.ts';
import { BAT, GUARD, PIT } from '../../art/cast.ts';
import type { Board, TruthBoardProps } from '../board.ts';
import { Frame } from '../frame.tsx';
import { Legend } from '../legend.tsx';
import { Stage } from '../stage.tsx';
import { Figures } from './figures.tsx';
import { huntScene } from './scene.ts';
import { HuntSeat } from './seat.tsx';

const HEADLINES: Readonly<Record<string, string>> = {
  won: 'The treasure is yours',
  fell: 'Into the pit',
  killed: 'Caught by the guard',
  'out-of-arrows': 'Out of arrows',
};

function Truth({ truth, step, children }: TruthBoardProps<Hunt>): VNode {
  const { edges, room: here, guard, pits, bats, turns, ending } = truth;
  const lairs: [Hazard, readonly number[]][] = [
    ['pit', pits],
    ['guard', [guard]],
    ['bats', bats],
  ];
  const rooms = graphOf(edges).numbers.map((number) => ({
    number,
    senses: number === here ? truth.senses : [],
    hazards: lairs.flatMap(([hazard, places]) => places.filter((room) => room === number).map(() => hazard)),
  }));
  const label = `The whole cave. The hunter is in room ${here} and the guard in ${guard}. Pits: ${pits.join(', ')}. Bats: ${bats.join(', ')}.`;
  return (
    <Frame
      stage={
        <Stage
          label={label}
          scene={huntScene({ ...step, edges, rooms, tunnels: edges, here, turns, ending })}
          startsWhole
        />
      }
      stats={<Figures view={truth} turns={turns} />}
    >
      <Legend
        entries={[
          [GUARD, 'the guard'],
          [BAT, 'bats'],
          [PIT, 'a pit'],
        ]}
      />
      {children}
    </Frame>
  );
}

export const board: Board<Hunt> = {
  Seat: HuntSeat,
  Truth,
  headline: ({ ending }) => HEADLINES[ending] ?? 'Out of turns',
  cueOf({ action, events, view }) {
    if (action?.type === 'shoot') return 'rush';
    if (events.some(({ type }) => type === 'bats')) return 'magic';
    return view.senses.length > 0 ? 'warning' : 'step';
  },
  keys: () => [
    { keys: 'click or tap', does: 'walk or shoot into a neighbouring room' },
    { keys: 'a, b, c', does: 'take that exit; with Shift, shoot into it' },
    { keys: 's', does: 'draw the bow, or lower it' },
    { keys: 'arrows, 0-9', does: "choose an exit, or type its room's number" },
    { keys: 'Enter', does: 'walk or shoot there' },
  ],
};
