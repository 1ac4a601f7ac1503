import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Line, Picture } from '../../core/picture.ts';
import type { Key } from '../../core/presenter.ts';
import { useKeys } from '../shell/keys.ts';
import { type Board, presentOf, type SeatBoardProps, useMemory } from './board.ts';

const SIZE = { width: 80, height: 23 };

function Lines({ lines }: { readonly lines: readonly Line[] }): VNode {
  return (
    <pre>
      {lines.map((line, row) => (
        <div key={row}>
          {line.map(({ text, tone = 'plain' }, index) => (
            <span key={index} style={{ color: `var(--${tone})` }}>
              {text}
            </span>
          ))}
        </div>
      ))}
    </pre>
  );
}

function Text({ picture, children }: { picture: Picture; children: ComponentChildren }): VNode {
  const { status, board, panel = [], messages } = picture;
  return (
    <div class="card stack">
      <Lines lines={[...status, ...board, ...panel, ...messages]} />
      {children}
    </div>
  );
}

function Seat(props: SeatBoardProps): VNode {
  const screen = useMemory(props, () => props.game.presenter.screen(props.options, props.seat));
  const { act } = presentOf(props);
  const [, setPresses] = useState(0);
  useKeys((key: Key) => {
    if (!act) return false;
    const action = screen.press(key);
    if (action) act(action);
    setPresses((presses) => presses + 1);
    return true;
  });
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
