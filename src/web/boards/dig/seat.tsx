import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { span } from '../../../core/picture.ts';
import { plural } from '../../../core/text.ts';
import { DigScreen } from '../../../games/dig/presenter/screen.ts';
import type { Dig, Edge, Vertex } from '../../../games/dig/schemas.ts';
import { isOnGrid, vertexKey } from '../../../games/dig/world/edges.ts';
import { taskOf } from '../../../games/dig/world/notebook.ts';
import { clamp, type Spot } from '../../art/brush.ts';
import { Button } from '../../shell/controls.tsx';
import { presentOf, type SeatBoardProps, useMemory } from '../board.ts';
import { useCommands } from '../commands.ts';
import { Frame, Prompt } from '../frame.tsx';
import { Stage } from '../stage.tsx';
import { DigLegend, describeTown, Figures, logOf } from './panel.tsx';
import { digScene, isEdge } from './scene.ts';

/** A drag reaches a crossing when it comes this near. */
const CATCH = 0.42;

export function DigSeat(props: SeatBoardProps<Dig>): VNode {
  const { options, seat, hint } = props;
  const { n, k, p } = options;
  const screen = useMemory(props, () => new DigScreen(options, seat));
  const { press } = useCommands(props, screen);
  const { act } = presentOf(props);
  const [hovered, setHovered] = useState<Vertex | Edge>();
  /** Where a pointer left the cursor, which is then hidden until keys move it. */
  const [pointedAt, setPointedAt] = useState<Vertex>();
  const { draft, warning } = screen;
  const notebook = props.truth ?? screen.notebook;
  const task = taskOf(notebook, seat);

  const placeAt = (spot: Spot): Vertex | Edge | undefined =>
    (task === 'probe' ? crossingAt : streetAt)(spot, n);
  const drawTo = ([x, y]: Vertex): void => {
    const [across, up] = [x - screen.draft.cursor[0], y - screen.draft.cursor[1]];
    for (let step = 0; step < Math.abs(across); step++) press(across > 0 ? 'shift+right' : 'shift+left');
    for (let step = 0; step < Math.abs(up); step++) press(up > 0 ? 'shift+up' : 'shift+down');
  };
  const tap = (spot: Spot): void => {
    const place = placeAt(spot);
    if (!place) return;
    screen.pointAt(isEdge(place) ? place[0] : place);
    if (isEdge(place)) drawTo(place[1]);
    else press(' ');
    setPointedAt(screen.draft.cursor);
  };
  const drag = (spot: Spot, isStart: boolean): void => {
    const [x, y] = [clamp(spot.x, 0, n), clamp(spot.y, 0, n)];
    const crossing = crossingAt({ x, y }, n)!;
    if (isStart) screen.pointAt(crossing);
    else if (Math.hypot(x - crossing[0], n - y - crossing[1]) < CATCH) drawTo(crossing);
    setPointedAt(screen.draft.cursor);
    setHovered(undefined);
  };
  const hover = (spot: Spot | undefined): void => {
    const place = spot && placeAt(spot);
    if (String(place) !== String(hovered)) setHovered(place);
  };

  const drafting = act && {
    draft,
    hovered,
    isDigging: task === 'dig',
    showsCursor: pointedAt !== draft.cursor,
  };
  const [prompt, verb] = {
    dig: [
      `Drag or tap along the streets: one path of at most ${plural(k, 'block')}, from the bottom row to the top.`,
      'Hide the tunnel',
    ],
    probe: [
      `Round ${notebook.rounds.length + 1} of ${p}. Mark the crossings to probe. Each one adds 1 to the score.`,
      draft.marks.length > 0 ? `Probe ${plural(draft.marks.length, 'crossing')}` : 'Pass this round',
    ],
    guess: [
      'Drag or tap along the streets to complete the tunnel. It must be exactly right.',
      'Make the guess',
    ],
  }[task];
  const isBlank = draft.marks.length + draft.edges.length === 0;
  return (
    <Frame
      stage={
        <Stage
          label={describeTown(notebook)}
          scene={digScene(notebook, drafting, hint)}
          startsWhole={!props.onAction}
          onTap={act && tap}
          onHover={act && hover}
          onDrag={act && task !== 'probe' ? drag : undefined}
        />
      }
      stats={
        <Figures
          notebook={notebook}
          length={notebook.tunnel?.length ?? notebook.found.length + draft.edges.length}
        />
      }
      controls={
        act && (
          <>
            <Prompt
              lines={[
                [warning ? span(warning.replace('Enter again', 'Pressing again'), 'danger') : span(prompt!)],
              ]}
            />
            <Button
              kind={task === 'probe' && isBlank ? undefined : 'primary'}
              shortcut="Enter"
              onClick={() => press('enter')}
            >
              {verb}
            </Button>
            <div class="spread" data-repeats="">
              <Button icon="undo" shortcut="u" onClick={() => press('u')}>
                Undo
              </Button>
              <Button icon="close" shortcut="c" disabled={isBlank} onClick={() => press('c')}>
                Clear
              </Button>
            </div>
            <small class="dim for-keys" role="status">
              Cursor at {vertexKey(draft.cursor)}.{' '}
              {task === 'probe'
                ? 'Space marks it.'
                : `Space ${screen.isPenDown ? 'lifts' : 'lowers'} the pen.`}
            </small>
          </>
        )
      }
      log={logOf(notebook)}
    >
      {props.children}
      <DigLegend notebook={notebook} />
    </Frame>
  );
}

function crossingAt({ x, y }: Spot, n: number): Vertex | undefined {
  // Adding 0 turns a negative zero into a plain one.
  const vertex: Vertex = [Math.round(x) + 0, Math.round(n - y) + 0];
  return isOnGrid(vertex, n) ? vertex : undefined;
}

function streetAt(spot: Spot, n: number): Edge | undefined {
  const from = crossingAt(spot, n);
  if (!from) return undefined;
  const [across, up] = [spot.x - from[0], n - spot.y - from[1]];
  const to: Vertex =
    Math.abs(across) > Math.abs(up)
      ? [from[0] + Math.sign(across), from[1]]
      : [from[0], from[1] + (up < 0 ? -1 : 1)];
  return isOnGrid(to, n) ? [from, to] : undefined;
}
