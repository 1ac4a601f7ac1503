import type { ComponentChildren, VNode } from 'preact';
import type { Picture } from '../../core/picture.ts';
import { type Board, type SeatBoardProps, useMemory } from './board.ts';
import { useCommands } from './commands.ts';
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
  useCommands(props, screen);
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
