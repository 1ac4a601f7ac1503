import type { VNode } from 'preact';
import { type Line, span } from '../../../core/picture.ts';
import type { Sight } from '../../../core/presenter.ts';
import { EXIT_KEYS } from '../../../games/hunt/presenter/draw.ts';
import { HuntScreen } from '../../../games/hunt/presenter/screen.ts';
import { EVENT_LINES, GOAL, SENSE_LINES } from '../../../games/hunt/presenter/wording.ts';
import { HAZARDS, type Hazard, type Hunt } from '../../../games/hunt/schemas.ts';
import type { Memory } from '../../../games/hunt/world/memory.ts';
import { distanceBetween, type Spot } from '../../art/brush.ts';
import { Button } from '../../shell/controls.tsx';
import { Segments } from '../../shell/forms.tsx';
import { useRedraw } from '../../shell/hooks.ts';
import { presentOf, type SeatBoardProps, useMemory } from '../board.ts';
import { ARROW_KEYS, useCommands } from '../commands.ts';
import { Frame } from '../frame.tsx';
import { Stage } from '../stage.tsx';
import { Figures } from './figures.tsx';
import { chambersOf, huntScene, ROOM_RADIUS, type ShownRoom } from './scene.ts';
import { Senses } from './senses.tsx';
import { HAZARD_LOOKS } from './signs.ts';

const TURNS_LOGGED = 15;

export function HuntSeat(props: SeatBoardProps<Hunt>): VNode {
  const { options, sights, outcome, hint } = props;
  const screen = useMemory(props, () => new HuntScreen(options));
  // Every step may be the last, so only the keys that choose go on when they are held.
  const { press } = useCommands(props, screen, { repeats: (key) => Object.values(ARROW_KEYS).includes(key) });
  const { act, count } = presentOf(props);
  const redraw = useRedraw();
  const { memory, isBowDrawn } = screen;
  const { view, visited } = memory;
  const edges = options.edges!;

  const take = (exit: number): void => {
    screen.exit = exit;
    press('enter');
  };
  const exitAt = (spot: Spot): number =>
    view.exits.findIndex((room) => distanceBetween(chambersOf(edges).get(room)!, spot) < 1.5 * ROOM_RADIUS);
  const tap = (spot: Spot): void => {
    if (exitAt(spot) >= 0) take(exitAt(spot));
  };
  const hover = (spot: Spot | undefined): void => {
    const exit = spot ? exitAt(spot) : -1;
    if (exit < 0 || exit === screen.exit) return;
    screen.exit = exit;
    redraw();
  };

  const scene = huntScene({
    ...memory,
    edges,
    rooms: knownRooms(memory, outcome?.ending, act !== undefined),
    tunnels: edges.filter(([a, b]) => visited.has(a) || visited.has(b)),
    here: view.room,
    ending: outcome?.ending,
    chosen: act && view.exits[screen.exit],
    isBowDrawn,
    hint,
  });
  const modes = [
    { value: false, label: 'Walk' },
    { value: true, label: 'Shoot', shortcut: 's' },
  ];
  return (
    <Frame
      stage={
        <Stage
          label={`The cave as far as it is known. Room ${view.room} has exits to ${view.exits.join(', ')}.`}
          scene={scene}
          onTap={act && tap}
          onHover={act && hover}
        />
      }
      stats={<Figures view={view} turns={memory.turns} />}
      controls={
        act && (
          <>
            <Segments
              label="What to do"
              choices={modes}
              value={isBowDrawn}
              onChange={(draws) => draws !== isBowDrawn && press('s')}
            />
            <div class="spread tight">
              {view.exits.map((room, exit) => (
                <Button
                  key={exit}
                  kind={isBowDrawn ? 'primary' : undefined}
                  shortcut={EXIT_KEYS[exit]}
                  onClick={() => take(exit)}
                >
                  <span class="unseen">{isBowDrawn ? 'Shoot into' : 'Walk to'} </span>Room {room}
                </Button>
              ))}
            </div>
          </>
        )
      }
      log={sights
        .slice(Math.max(0, count - TURNS_LOGGED), count)
        .flatMap((sight, index, shown) => tell(sight, index === shown.length - 1))}
    >
      {props.children}
      {!outcome && <Senses senses={view.senses} />}
      {!outcome && <p class="goal">{GOAL}</p>}
    </Frame>
  );
}

function knownRooms(
  { view, visited, roosts, action }: Memory,
  ending: string | undefined,
  hasKeys: boolean,
): ShownRoom[] {
  const numbers = new Set([...visited].flatMap(([room, { exits }]) => [room, ...exits]));
  const guard = { won: action?.room, killed: view.room }[ending ?? ''];
  return [...numbers].map((number) => {
    const isThere: Record<Hazard, boolean> = {
      bats: roosts.has(number),
      guard: number === guard,
      pit: ending === 'fell' && number === view.room,
    };
    return {
      number,
      isDark: !visited.has(number) && number !== guard,
      senses: visited.get(number)?.senses,
      hazards: HAZARDS.filter((hazard) => isThere[hazard]),
      key: hasKeys ? EXIT_KEYS[view.exits.indexOf(number)] : undefined,
    };
  });
}

function tell({ view, action, events, isMyTurn }: Sight<Hunt>, isLatest: boolean): Line[] {
  const deed = action
    ? `You ${action.type === 'move' ? 'walk' : 'shoot'} into room ${action.room}.`
    : `You begin in room ${view.room}.`;
  const story = [deed, ...events.map(({ type }) => EVENT_LINES[type])].join(' ');
  if (!isLatest) return [[span(story, 'dim')]];
  const senses = view.senses.map((hazard) => [span(SENSE_LINES[hazard], HAZARD_LOOKS[hazard].tone)]);
  return [[span(story)], ...(!isMyTurn ? [] : senses.length > 0 ? senses : [[span('All is still.')]])];
}
