import type { Line, Span, Tone } from '../core/picture.ts';
import { printable } from '../core/text.ts';

/** For each tone: its place among 256 colours, and its code among the basic 16. */
const COLOURS: Readonly<Record<Exclude<Tone, 'plain'>, readonly [rich: number, basic: number]>> = {
  dim: [244, 90],
  wall: [137, 33],
  floor: [246, 37],
  moss: [71, 32],
  lamp: [215, 33],
  gold: [220, 93],
  hero: [51, 96],
  rival: [213, 95],
  danger: [203, 91],
  good: [114, 92],
  magic: [141, 35],
  frost: [117, 94],
  poison: [148, 32],
};

export type Palette = 'none' | 'basic' | 'rich';

export function paletteOf(env: NodeJS.ProcessEnv): Palette {
  if (env.NO_COLOR) return 'none';
  return env.COLORTERM || /256|direct|kitty|alacritty|tmux/.test(env.TERM ?? '256') ? 'rich' : 'basic';
}

function codesOf({ tone = 'plain', bold, inverse }: Span, palette: Palette): string {
  const codes = [bold && '1', inverse && '7'];
  if (tone !== 'plain' && palette !== 'none') {
    const [rich, basic] = COLOURS[tone];
    codes.push(palette === 'rich' ? `38;5;${rich}` : String(basic));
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
