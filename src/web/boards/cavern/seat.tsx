import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Line, span } from '../../../core/picture.ts';
import { capitalized, formatNumber } from '../../../core/text.ts';
import { type Cavern, pathOf } from '../../../games/cavern/schemas.ts';
import { exitsOf } from '../../../games/cavern/world/exits.ts';
import { FindMemory } from '../../../games/cavern/world/find-memory.ts';
import type { Memory } from '../../../games/cavern/world/memory.ts';
import { INK, type Spot, tileAt } from '../../art/brush.ts';
import { Painting } from '../../art/painting.tsx';
import { Button } from '../../shell/controls.tsx';
import { presentOf, type SeatBoardProps, useMemory, useScreen } from '../board.ts';
import { ARROW_KEYS, type Commands, messagesOf, useCommands } from '../commands.ts';
import { Frame, Prompt, Stat } from '../frame.tsx';
import { useHoveredTile } from '../hover.ts';
import { Legend } from '../legend.tsx';
import { Pad } from '../pad.tsx';
import { Stage } from '../stage.tsx';
import type { Pointing } from './features.ts';
import { findScene } from './find-scene.ts';
import { Journey } from './journey.ts';
import { mapScene } from './map-scene.ts';
import { useTileIds } from './tile-ids.tsx';

/** Less spare time than this is shown as a danger. */
const TIGHT = 30;
const TOO_FAR: Line = [span('From there you could not reach the exit in time.', 'danger')];
const AIMS = {
  find: 'Each number is how far that tile is from the Orb, through rock and all. Tap a tile to walk there.',
  scram: 'Gather gold and be on the exit before the time is up. Each step costs the number that it crosses.',
};

export function CavernSeat(props: SeatBoardProps<Cavern>): VNode {
  const journey = useMemory(props, () => new Journey());
  const screen = useScreen(props);
  const commands = useCommands(props, screen);
  const { act, count } = presentOf(props);
  const [hovered, onHover] = useHoveredTile(count);
  const [refusedAt, setRefusedAt] = useState(0);
  const { memory } = journey;

  const route = act && hovered && journey.routeTo(hovered);
  const pointing: Pointing = {
    route: route?.ids.map((id) => journey.placeOf(id)),
    note:
      route?.cost === undefined
        ? undefined
        : `${route.isUnsafe ? 'too far: ' : ''}costs ${formatNumber(route.cost)}`,
    isUnsafe: route?.isUnsafe,
    hint: props.hint && pathOf(props.hint).map((id) => journey.placeOf(id)),
  };
  const walkTo = (spot: Spot): void => {
    const { ids: way, isUnsafe } = journey.routeTo(tileAt(spot));
    setRefusedAt(isUnsafe ? count : 0);
    const left = isUnsafe ? [] : [...way];
    commands.pursue(() =>
      left.length > 0 && journey.memory === memory ? { type: 'move', to: left.shift()! } : undefined,
    );
  };

  const scene =
    memory instanceof FindMemory
      ? findScene(memory, pointing)
      : mapScene({
          phase: 'scram',
          network: memory.network,
          at: memory.view.at,
          target: memory.view.exit,
          goldAt: (id) => memory.goldAt(id),
          picked: journey.picked,
          ending: props.outcome?.ending,
          wayOut: memory.wayOut(),
          pointing,
        });
  const { id: at, row, col } = memory instanceof FindMemory ? memory.view.at : memory.here;
  const tiles = memory instanceof FindMemory ? memory.places.values() : memory.network.tiles;
  const ids = useTileIds(scene, props.isReplay ? tiles : undefined, at, hovered);
  const news = !act ? [] : refusedAt === count ? [TOO_FAR] : messagesOf(screen).map(namingButtons);
  return (
    <Frame
      stage={
        <Stage
          label={`The cavern. You are at row ${row}, column ${col}.`}
          scene={ids.scene}
          note={ids.note}
          onTap={act && walkTo}
          onHover={onHover}
        />
      }
      stats={<Figures journey={journey} />}
      controls={
        act && (
          <>
            <Ways memory={memory} commands={commands} isWarning={screen.isWarning} />
            <Prompt lines={news.length > 0 ? news : [[span(AIMS[memory.view.phase], 'dim')]]} />
          </>
        )
      }
    >
      {ids.control}
      {props.children}
      {!(memory instanceof FindMemory || props.outcome) && (
        <Legend entries={[[{ color: INK.frost, shape: 'dots' }, 'the cheapest way out']]} />
      )}
      {!props.outcome && <Painting class="minimap" scene={scene} />}
    </Frame>
  );
}

/** The screen speaks of Enter, which a touch screen lacks. The button shows that key to those who have it. */
function namingButtons(line: Line): Line {
  const named = (_: string, label: string): string => `Press ${capitalized(label)}.`;
  return line.map((part) => ({
    ...part,
    text: part.text.replace(/Press Enter to (leave|give up)\./, named),
  }));
}

function Figures({ journey: { memory, budget } }: { readonly journey: Journey }): VNode {
  if (memory instanceof FindMemory) {
    return (
      <>
        <Stat label="Distance to the Orb" tone="magic">
          {formatNumber(memory.view.at.distance)}
        </Stat>
        <Stat label="Steps taken">{formatNumber(memory.steps)}</Stat>
      </>
    );
  }
  const { view, spare } = memory;
  return (
    <>
      <Stat label="Gold" tone="gold">
        {formatNumber(view.gold)}
      </Stat>
      <Stat label="Time left" tone="frost" share={view.stepsLeft / budget}>
        {formatNumber(view.stepsLeft)}
      </Stat>
      <Stat label="To spare" tone={spare < TIGHT ? 'danger' : 'good'}>
        {spare < 0 ? 'too late' : formatNumber(spare)}
      </Stat>
    </>
  );
}

interface WaysProps {
  readonly memory: Memory;
  readonly commands: Commands<Cavern>;
  readonly isWarning?: boolean;
}

function Ways({ memory, commands, isWarning }: WaysProps): VNode {
  const exits = exitsOf(memory);
  const tunnels = exits.filter(({ direction }) => !direction);
  const { view } = memory;
  const isOnExit = view.phase === 'scram' && view.at === view.exit;
  const noteOn = (exit: (typeof exits)[number] | undefined): string | undefined =>
    exit && `${exit.isSafe ? '' : '⚠ '}${exit.facts}`;
  return (
    <>
      <Pad
        repeats={!isWarning}
        onPress={(direction) => commands.press(ARROW_KEYS[direction])}
        isOpen={(direction) => exits.some((exit) => exit.direction === direction)}
        noteOn={(direction) => noteOn(exits.find((exit) => exit.direction === direction))}
      >
        {view.phase === 'scram' && (
          <>
            <Button shortcut="o" disabled={isOnExit} onClick={() => commands.press('o')}>
              Head out
            </Button>
            <Button
              kind={isOnExit ? 'primary' : undefined}
              shortcut="Enter"
              onClick={() => commands.press('enter')}
            >
              {isOnExit ? 'Leave' : 'Give up'}
            </Button>
          </>
        )}
      </Pad>
      {tunnels.map((tunnel) => (
        <Button key={tunnel.id} onClick={() => commands.play({ type: 'move', to: tunnel.id })}>
          Tunnel to {tunnel.row}, {tunnel.col}: {noteOn(tunnel)}
        </Button>
      ))}
    </>
  );
}
