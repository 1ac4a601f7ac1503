import fc from 'fast-check';
import { expect, test } from 'vitest';
import { contrastOf, rgbOf } from '../../test/support/contrast.ts';
import { lineText, span } from '../core/picture.ts';
import { layOut } from './layout.ts';
import { paint, paletteOf } from './paint.ts';

const lines = (...texts: string[]) => texts.map((text) => [span(text)]);
const shown = (picture, width: number, height: number, notes = []) =>
  layOut({ status: [], board: [], messages: [], ...picture }, { width, height }, notes).map(lineText);

test('the panel stands beside the board, and the newest messages below it', () => {
  const picture = {
    status: lines('HP 3'),
    board: lines('#.#', '#'),
    panel: lines('key', 'map'),
    messages: lines('old news', 'a bat flies past'),
  };
  expect(shown(picture, 12, 5)).toEqual(['HP 3', '#.#  key', '#    map', 'a bat flies', 'past']);
});

test('a large board scrolls to its focus, with an arrow where there is more', () => {
  const board = lines('abcdefgh', 'ijklmnop', 'qrstuvwx', 'ABCDEFGH', 'IJKLMNO@');
  expect(shown({ board, focus: { row: 0, col: 0 } }, 5, 3)).toEqual(['abcde', 'ijkl→', 'qr↓tu']);
  expect(shown({ board, focus: { row: 4, col: 7 } }, 5, 3)).toEqual(['tu↑wx', '←EFGH', 'LMNO@']);
});

test('no arrow points at mere padding', () => {
  expect(shown({ board: lines('abc  ', 'def  ', 'ghi  ', '     ') }, 3, 3)).toEqual(['abc', 'def', 'ghi']);
});

test('notes take their room from the board', () => {
  expect(shown({ board: lines('1', '2', '3', '4') }, 9, 4, lines('a', 'b', 'c'))).toEqual([
    '1',
    'a',
    'b',
    'c',
  ]);
});

test('any picture fits any window', () => {
  const block = fc.array(fc.string({ maxLength: 60 }), { maxLength: 12 }).map((texts) => lines(...texts));
  const picture = fc.record({ status: block, board: block, panel: block, messages: block });
  fc.assert(
    fc.property(
      picture,
      fc.integer({ min: 1, max: 50 }),
      fc.integer({ min: 1, max: 20 }),
      (drawn, width, height) => {
        const texts = shown(drawn, width, height);
        return texts.length === height && texts.every((text) => text.length <= width);
      },
    ),
  );
});

test.each([
  [{ TERM: 'xterm-256color', KARST_THEME: 'Dark' }, '\x1b[0;38;5;220m$\\u001b\x1b[0m'],
  [{ TERM: 'xterm-256color' }, '\x1b[0;38;5;94m$\\u001b\x1b[0m'],
  [{ TERM: 'linux' }, '\x1b[0;93m$\\u001b\x1b[0m'],
  [{ TERM: 'xterm-256color', NO_COLOR: '1' }, '$\\u001b'],
])('colours with %j', (env, text) => {
  expect(paint([span('$\x1b', 'gold')], paletteOf(env))).toBe(text);
});

test.each('dim wall floor moss lamp gold hero rival danger good magic frost poison'.split(' '))(
  'the tone %s can be read on its own ground, and on either where that is not known',
  (tone) => {
    const contrast = (isDark, level) =>
      contrastOf(
        rgbOf(Number(paint([span('x', tone)], { colours: 'rich', isDark }).match(/5;(\d+)/)[1])),
        Array(3).fill(level),
      );
    expect(
      Math.min(contrast(true, 0), contrast(false, 255), contrast(undefined, 255)),
    ).toBeGreaterThanOrEqual(4.5);
    expect(contrast(undefined, 0)).toBeGreaterThanOrEqual(3.5);
  },
);
