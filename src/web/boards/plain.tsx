import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Picture } from '../../core/picture.ts';
import type { Key } from '../../core/presenter.ts';
import { useRedraw } from '../shell/hooks.ts';
import { useKeys } from '../shell/keys.ts';
import { type Board, presentOf, type SeatBoardProps, useMemory } from './board.ts';
import { Frame, Spans } from './frame.tsx';

const SIZE = { width: 80, height: 23 };

interface TextProps {
  readonly picture: Picture;
  readonly controls?: ComponentChildren;
  readonly children: ComponentChildren;
}

function Text({ picture: { status, board, panel = [], messages }, controls, children }: TextProps): VNode {
  const stage = (
    <div class="stage">
      <pre>
        {[...status, [], ...board, [], ...panel].map((line, row) => (
          <div key={row}>
            <Spans line={line} />{' '}
          </div>
        ))}
      </pre>
    </div>
  );
  return (
    <Frame stage={stage} controls={controls} log={messages}>
      {children}
    </Frame>
  );
}

function Seat(props: SeatBoardProps): VNode {
  const screen = useMemory(props, () => props.game.presenter.screen(props.options, props.seat));
  const { act, count } = presentOf(props);
  const redraw = useRedraw();
  const press = (key: Key): boolean => {
    if (!act || key === '?' || key === '!' || key === 'q') return false;
    screen.interrupt?.();
    const action = screen.press(key);
    if (action) act(action);
    redraw();
    return true;
  };
  useKeys(press);
  useEffect(() => {
    const action = act && screen.follow?.();
    if (action) act(action);
  }, [count]);
  return <Text picture={screen.draw(SIZE)}>{props.children}</Text>;
}

/** For a game with no view of its own: its terminal screen. */
export const board: Board = {
  Seat,
  Truth: ({ game, truth, children }) => (
    <Text picture={game.presenter.drawTruth(truth, SIZE)}>{children}</Text>
  ),
  keys: (game, options) => game.presenter.screen(options, 0).keys,
};
