import type { Line, Span, Tone } from '../core/picture.ts';
import { printable } from '../core/text.ts';

type Codes = readonly [rich: number, basic: number];

/**
 * For each tone, its place among 256 colours and its code among the basic 16. The first pair is for a dark ground.
 * The second can be read on white and on black, and so serves where the ground is not known.
 */
const COLOURS: Readonly<Record<Exclude<Tone, 'plain'>, readonly [dark: Codes, light: Codes]>> = {
  dim: [
    [244, 90],
    [243, 39],
  ],
  wall: [
    [137, 33],
    [95, 39],
  ],
  floor: [
    [246, 37],
    [243, 39],
  ],
  moss: [
    [71, 32],
    [29, 39],
  ],
  lamp: [
    [215, 33],
    [130, 35],
  ],
  gold: [
    [220, 93],
    [94, 35],
  ],
  hero: [
    [51, 96],
    [27, 94],
  ],
  rival: [
    [213, 95],
    [163, 35],
  ],
  danger: [
    [203, 91],
    [160, 31],
  ],
  good: [
    [114, 92],
    [28, 94],
  ],
  magic: [
    [141, 35],
    [98, 35],
  ],
  frost: [
    [117, 94],
    [63, 94],
  ],
  poison: [
    [148, 32],
    [29, 31],
  ],
};

interface Palette {
  readonly colours: 'none' | 'basic' | 'rich';
  /** Undefined until the terminal has said. */
  readonly isDark?: boolean;
}

export const NO_COLOURS: Palette = { colours: 'none' };

export function paletteOf({ NO_COLOR, COLORTERM, TERM = '256', KARST_THEME }: NodeJS.ProcessEnv): Palette {
  if (NO_COLOR) return NO_COLOURS;
  const colours = COLORTERM || /256|direct|kitty|alacritty|tmux/.test(TERM) ? 'rich' : 'basic';
  // Linux's own console is black, and would print the question that other terminals answer.
  const theme = KARST_THEME?.toLowerCase() ?? (TERM === 'linux' ? 'dark' : undefined);
  return { colours, isDark: theme === 'dark' ? true : theme === 'light' ? false : undefined };
}

function codesOf({ tone = 'plain', bold, inverse }: Span, { colours, isDark }: Palette): string {
  const codes = [bold && '1', inverse && '7'];
  if (tone !== 'plain' && colours !== 'none') {
    const [rich, basic] = COLOURS[tone][isDark ? 0 : 1];
    codes.push(colours === 'rich' ? `38;5;${rich}` : String(basic));
  }
  return codes.filter(Boolean).join(';');
}

/** A line as terminal text. No span's own text can steer the terminal. */
export function paint(line: Line, palette: Palette): string {
  let text = '';
  let current = '';
  for (const span of line) {
    const codes = codesOf(span, palette);
    if (codes !== current) text += `\x1b[0${codes && ';'}${codes}m`;
    current = codes;
    text += printable(span.text);
  }
  return current === '' ? text : `${text}\x1b[0m`;
}
