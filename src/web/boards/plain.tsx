import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { lineText, type Picture, USUAL_SIZE } from '../../core/picture.ts';
import { Button } from '../shell/controls.tsx';
import { Field } from '../shell/forms.tsx';
import { type Board, presentOf, type SeatBoardProps, useMemory } from './board.ts';
import { ARROW_KEYS, useCommands } from './commands.ts';
import { Frame, Spans } from './frame.tsx';
import { Pad } from './pad.tsx';

interface TextProps {
  readonly picture: Picture;
  readonly controls?: ComponentChildren;
  readonly children: ComponentChildren;
}

function Text({ picture, controls, children }: TextProps): VNode {
  const { status, board, focus, panel = [], messages } = picture;
  const box = useRef<HTMLPreElement>(null);
  useLayoutEffect(() => {
    const element = box.current!;
    // It may scroll, so the keyboard must reach it.
    element.tabIndex = 0;
    if (!focus) return;
    const across = (element.scrollWidth * focus.col) / Math.max(USUAL_SIZE.width, lineText(board[0]!).length);
    const row = element.children[status.length + 1 + focus.row] as HTMLElement;
    element.scrollTo(across - element.clientWidth / 2, row.offsetTop - element.clientHeight / 2);
  }, [focus?.row, focus?.col]);
  const stage = (
    <div class="stage">
      <pre ref={box}>
        {[...status, [], ...board, [], ...panel].map((line, row) => (
          <div key={row}>
            <Spans line={line} />{' '}
          </div>
        ))}
      </pre>
    </div>
  );
  return (
    <Frame stage={stage} controls={controls} log={messages.length > 0 ? messages : undefined}>
      {children}
    </Frame>
  );
}

function Seat(props: SeatBoardProps): VNode {
  const screen = useMemory(props, () => props.game.presenter.screen(props.options, props.seat));
  const { press } = useCommands(props, screen);
  const controls = presentOf(props).act && (
    <>
      <Pad repeats={!screen.isWarning} onPress={(direction) => press(ARROW_KEYS[direction])}>
        <Button onClick={() => press('escape')}>Esc</Button>
        <Button onClick={() => press('enter')}>Enter</Button>
      </Pad>
      <Field label="Any other key" note={screen.keys.map(({ keys, does }) => `${keys}: ${does}`).join('; ')}>
        {(ties) => (
          <input
            {...ties}
            autocapitalize="off"
            onInput={({ currentTarget }) => {
              if (currentTarget.value) press(currentTarget.value.slice(-1));
              currentTarget.value = '';
            }}
          />
        )}
      </Field>
    </>
  );
  return (
    <Text picture={screen.draw(USUAL_SIZE, props.hint)} controls={controls}>
      {props.children}
    </Text>
  );
}

/** For a game with no view of its own: its terminal screen. */
export const board: Board = {
  Seat,
  Truth: ({ game, truth, children }) => (
    <Text picture={game.presenter.drawTruth(truth, USUAL_SIZE)}>{children}</Text>
  ),
  keys: (game, options) => game.presenter.screen(options, 0).keys,
};
