import type { VNode } from 'preact';
import { describePlace } from '../../../games/rogue/presenter/describe.ts';
import { itemKeys } from '../../../games/rogue/presenter/keys.ts';
import type { Rogue } from '../../../games/rogue/schemas.ts';
import { rulesFor } from '../../../games/rogue/world/choose-rules.ts';
import { type Board, padHelpOf, type TruthBoardProps } from '../board.ts';
import { Frame } from '../frame.tsx';
import { useHoveredTile } from '../hover.ts';
import { Stage } from '../stage.tsx';
import { contentOf } from './content.ts';
import { captionOf, Figures, Pack } from './panel.tsx';
import { HERO_ID, rogueScene } from './scene.ts';
import { RogueSeat } from './seat.tsx';

function Truth({ game, truth: view, options, step, children }: TruthBoardProps<Rogue>): VNode {
  const shown = { rules: rulesFor(contentOf(game), options), view };
  const [pointed, onHover] = useHoveredTile();
  const hovered = pointed && view.terrain[pointed.row]?.[pointed.col] ? pointed : undefined;
  return (
    <Frame
      stage={
        <Stage
          label={`The whole level. The hero is at row ${view.hero.row}, column ${view.hero.col}.`}
          caption={captionOf(shown)}
          note={hovered && describePlace(shown.rules, view, hovered)}
          scene={rogueScene(shown.rules, view, {
            events: step?.events,
            known: view.known,
            marks: hovered && [hovered],
          })}
          zoomKey="m"
          onHover={onHover}
        />
      }
      stats={<Figures {...shown} />}
    >
      <Pack {...shown} />
      {children}
    </Frame>
  );
}

export const board: Board<Rogue> = {
  Seat: RogueSeat,
  Truth,
  headline: ({ ending }) => ({ won: 'The Heartstone!', died: 'Slain' })[ending] ?? 'Out of turns',
  cueOf({ events }) {
    const blows = events.flatMap((event) => (event.type === 'hit' ? event.who.id : []));
    if (blows.length > 0) return blows.includes(HERO_ID) ? 'hurt' : 'hit';
    if (events.some(({ type }) => type === 'level-up' || type === 'arrive' || type === 'use')) return 'magic';
    return events.some(({ type }) => type === 'pickup') ? 'gold' : 'step';
  },
  keys: (game, options) => [
    { keys: 'arrows, hjkl, wasd', does: 'move, or attack what is in the way; with Shift, run' },
    ...padHelpOf(game, options),
    { keys: 'click or tap', does: 'walk there, or take one step that way when a monster is near' },
    { keys: 'e', does: 'explore until something turns up' },
    ...(options.rules === 'kata' ? [] : [{ keys: '>', does: 'go to the stairs, or down them' }]),
    { keys: '. or Space', does: 'wait' },
    { keys: 'z', does: 'wait until a hunter is near, but never into a hit' },
    { keys: 'x', does: 'look around with the arrows; t jumps to the next thing' },
    { keys: 'i', does: 'open the pack' },
    { keys: itemKeys(contentOf(game).adventure), does: 'use an item; to throw it, aim and press Enter' },
    { keys: 'm', does: 'whole map, or close up' },
  ],
};
