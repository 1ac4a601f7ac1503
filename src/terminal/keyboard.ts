import type { Key as Keypress } from 'node:readline';
import type { Key } from '../core/presenter.ts';

interface Press {
  readonly key: Key;
  readonly isOnPad: boolean;
}

/** A press, with when it came and how many strokes of the same key ran up to it at a held key's pace. */
export interface Stroke extends Press {
  readonly at: number;
  readonly streak: number;
}

/** Keyboards repeat within this span. What comes faster was pasted, and fingers are slower. */
export const REPEAT_MS = { least: 5, most: 100 };

export function strokeOf(press: Press, at: number, before: Stroke | undefined): Stroke {
  const gap = before?.key === press.key ? at - before.at : Infinity;
  return { ...press, at, streak: gap >= REPEAT_MS.least && gap <= REPEAT_MS.most ? before!.streak + 1 : 0 };
}

/** A terminal does not say that a key is held. Its first repeat comes after a pause, and so is known only by the next. */
export function isHeld(stroke: Stroke, next: Stroke | undefined): boolean {
  return stroke.streak > 1 || (next?.streak ?? 0) > 0;
}

const ARROWS = ['up', 'down', 'left', 'right'];
const NAMED_KEYS = ['enter', 'escape', 'tab', 'backspace', 'home', 'end', 'pageup', 'pagedown', 'clear'];

/** In application mode the number pad sends Escape, O and a letter that lies 64 above its own character. */
const PAD_START = '\x1bO';
const PAD_LETTERS = /^[j-yM]$/;

export function pressOf({ name = '', sequence = '', shift, ctrl, meta }: Keypress): Press | undefined {
  if (sequence.startsWith(PAD_START) && PAD_LETTERS.test(sequence.slice(2))) {
    const character = String.fromCharCode(sequence.charCodeAt(2) - 64);
    return { key: character === '\r' ? 'enter' : character, isOnPad: true };
  }
  let key = sequence.length === 1 && !ctrl && !meta ? sequence : undefined;
  if (ARROWS.includes(name)) key = shift ? `shift+${name}` : name;
  else if (name === 'return') key = 'enter';
  else if (NAMED_KEYS.includes(name)) key = name;
  return key === undefined ? undefined : { key, isOnPad: false };
}

/** Asks a terminal for the colour of its ground. One that does not know the question ignores it. */
export const ASK_FOR_GROUND = '\x1b]11;?\x1b\\';

const COLOUR = /^11;rgba?:([\da-f]{1,4})\/([\da-f]{1,4})\/([\da-f]{1,4})(?:\/[\da-f]{1,4})?$/i;

/** Picks the answer out of the keys, among which it arrives letter by letter. */
export class GroundAnswer {
  private heard: string | undefined;

  constructor(private readonly onAnswer: (isDark: boolean) => void) {}

  /** Whether this was part of the answer, and no key. */
  hears(sequence: string): boolean {
    const { heard } = this;
    this.heard = undefined;
    if (sequence === '\x1b]') this.heard = '';
    else if (heard === undefined) return false;
    else if (sequence === '\x07' || sequence === '\x1b\\') this.tell(heard);
    else if (/^(1|11|11;[\da-frg:/]*)$/i.test(heard + sequence)) this.heard = heard + sequence;
    else return false;
    return true;
  }

  private tell(answer: string): void {
    const parts = COLOUR.exec(answer)?.slice(1) ?? [];
    const [red, green, blue] = parts.map((part) => Number.parseInt(part, 16) / (16 ** part.length - 1));
    if (blue !== undefined) this.onAnswer(0.3 * red! + 0.6 * green! + 0.1 * blue < 0.5);
  }
}
