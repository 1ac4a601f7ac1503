import { useLayoutEffect, useRef } from 'preact/hooks';
import type { GameTypes } from '../../core/game.ts';
import type { Direction } from '../../core/grid.ts';
import type { Line } from '../../core/picture.ts';
import type { Key, Screen } from '../../core/presenter.ts';
import { prefersStillness, useLatest, useRedraw } from '../shell/hooks.ts';
import { useKeys } from '../shell/keys.ts';
import { presentOf, type SeatBoardProps } from './board.ts';

export const ARROW_KEYS: Readonly<Record<Direction, Key>> = { N: 'up', E: 'right', S: 'down', W: 'left' };

/** Help and hint are the page's, and a screen is sent `q` only while it is typing. */
const PAGE_KEYS = ['?', '!', 'q'];
const NAMED_KEYS = /^(shift\+)?(up|down|left|right)$|^(enter|escape|backspace)$/;
const STEP_MS = 75;

export interface Commands<T extends GameTypes> {
  /** As if the key were pressed. */
  press(key: Key): void;
  /** Plays what `next` gives, turn after turn, until it gives nothing or a key is pressed. */
  pursue(next: () => T['action'] | undefined): void;
  /** Plays one action. */
  play(action: T['action']): void;
}

/** Hands the keyboard to the game's own screen, so that keys, runs and warnings are as in a terminal. */
export function useCommands<T extends GameTypes>(props: SeatBoardProps<T>, screen: Screen<T>): Commands<T> {
  const { act, count } = presentOf(props);
  const latestAct = useLatest(act);
  const errand = useRef<() => T['action'] | undefined>(undefined);
  const redraw = useRedraw();

  const carryOn = (): void => {
    if (!errand.current || !latestAct.current) return;
    const action = errand.current();
    if (action) latestAct.current(action);
    else errand.current = undefined;
    redraw();
  };
  useLayoutEffect(() => {
    const timer = setTimeout(carryOn, prefersStillness() ? 0 : STEP_MS);
    return () => clearTimeout(timer);
  }, [count]);

  const interrupt = (): void => {
    errand.current = undefined;
    screen.interrupt?.();
  };
  const commands: Commands<T> = {
    press(key) {
      if (!act) return;
      interrupt();
      const action = screen.press(key);
      if (action && screen.follow) errand.current = () => screen.follow?.();
      if (action) act(action);
      redraw();
    },
    pursue(next) {
      interrupt();
      errand.current = next;
      carryOn();
    },
    play(action) {
      interrupt();
      act?.(action);
    },
  };
  const hear = (key: Key): boolean => {
    const isForScreen =
      act !== undefined &&
      (key.length === 1 ? screen.isTyping || !PAGE_KEYS.includes(key) : NAMED_KEYS.test(key));
    if (isForScreen) commands.press(key);
    return isForScreen;
  };
  useKeys((key) => screen.isTyping === true && hear(key), { hearsFirst: true });
  useKeys(hear);
  return commands;
}

/** What a screen has to say now. */
export function messagesOf(screen: Screen): readonly Line[] {
  return screen.draw({ width: 80, height: 23 }).messages.filter((line) => line.length > 0);
}
