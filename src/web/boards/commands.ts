import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { GameTypes } from '../../core/game.ts';
import type { Direction } from '../../core/grid.ts';
import type { Line } from '../../core/picture.ts';
import { USUAL_SIZE } from '../../core/picture.ts';
import {
  cornerOfKey,
  directionOfKey,
  directionOfShiftedKey,
  type Key,
  keyOfPad,
  type Screen,
} from '../../core/presenter.ts';
import { prefersStillness, useLatest, useRedraw } from '../shell/hooks.ts';
import { type KeyFacts, useKeys } from '../shell/keys.ts';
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
  /** Keys that wait for the rival to move. */
  readonly waiting: readonly Key[];
}

interface Habits {
  /** Whether keys are kept while a bot moves. */
  readonly typesAhead?: boolean;
  /** Whether a held key goes on acting. By default the keys that step or wait do. */
  repeats?(key: Key): boolean;
}

export const isStep = (key: Key): boolean =>
  ['.', 'clear'].includes(key) ||
  (directionOfKey(key) ?? directionOfShiftedKey(key) ?? cornerOfKey(key)) !== undefined;

/** Hands the keyboard to the game's own screen, so that keys, runs and warnings are as in a terminal. */
export function useCommands<T extends GameTypes>(
  props: SeatBoardProps<T>,
  screen: Screen<T>,
  { typesAhead, repeats = isStep }: Habits = {},
): Commands<T> {
  const { act, count } = presentOf(props);
  const latestAct = useLatest(act);
  const errand = useRef<() => T['action'] | undefined>(undefined);
  const waiting = useRef<Key[]>([]).current;
  const redraw = useRedraw();
  const isWaiting = typesAhead && props.hasBotRival && !act && !props.outcome;
  useMemo(() => act && props.unsent !== undefined && screen.restoreUnsent?.(props.unsent), [screen]);

  const carryOn = (): void => {
    if (!errand.current || !latestAct.current) return;
    const action = errand.current();
    if (action) latestAct.current(action);
    else errand.current = undefined;
    redraw();
  };
  useLayoutEffect(() => {
    while (act && waiting.length > 0 && !pressNow(waiting.shift()!)) if (screen.isWarning) waiting.length = 0;
    const timer = setTimeout(carryOn, prefersStillness() ? 0 : STEP_MS);
    return () => clearTimeout(timer);
  }, [count]);

  const interrupt = (): void => {
    errand.current = undefined;
    screen.interrupt?.();
  };
  /** Whether it came to an action. */
  const pressNow = (key: Key): boolean => {
    interrupt();
    const action = screen.press(key);
    if (action && screen.follow) errand.current = () => screen.follow?.();
    if (action) act?.(action);
    else if (screen.unsent) props.onUnsent?.(screen.unsent());
    redraw();
    return action !== undefined;
  };
  const commands: Commands<T> = {
    waiting,
    press(key) {
      if (act) pressNow(key);
      else if (isWaiting && key === 'escape') waiting.length = 0;
      else if (isWaiting) waiting.push(key);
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
  const hear = (typed: Key, { isHeld, padDigit }: KeyFacts): boolean => {
    const key = padDigit && screen.walksByPad ? keyOfPad(screen, padDigit) : typed;
    const isNamed = NAMED_KEYS.test(key) || (screen.walksByPad && isStep(key));
    const isForScreen = key.length === 1 ? screen.isTyping || !PAGE_KEYS.includes(key) : isNamed;
    if (!isForScreen || !(act || isWaiting)) return false;
    if (!isHeld || screen.isTyping || (act && repeats(key) && !screen.isWarning)) commands.press(key);
    return true;
  };
  useKeys((key, facts) => screen.isTyping === true && hear(key, facts), { hearsFirst: true });
  useKeys(hear);
  return commands;
}

/** What a screen has to say now. */
export function messagesOf(screen: Screen): readonly Line[] {
  return screen.draw(USUAL_SIZE).messages.filter((line) => line.length > 0);
}
