import type { Game } from '../core/game.ts';
import { bold, type Line, lineText, type Size, span } from '../core/picture.ts';
import type { KeyHelp } from '../core/presenter.ts';
import { footer } from './layout.ts';
import type { Window } from './window.ts';
import { wrapLine, wrapText } from './wrap.ts';

/** Shows the keys and the rules, a page at a time, until a key that does not turn the page. */
export async function showHelp(window: Window, game: Game, keys: readonly KeyHelp[]): Promise<void> {
  let page = 0;
  let pages = 1;
  const frame = ({ width, height }: Size): Line[] => {
    const lines = helpLines(game, keys, width);
    const room = Math.max(1, height - 1);
    pages = Math.ceil(lines.length / room);
    const shown = Array.from(
      { length: room },
      (_, row) => lines[Math.min(page, pages - 1) * room + row] ?? [],
    );
    const more = page + 1 < pages ? [{ keys: 'space', does: 'more' }] : [];
    const back = { keys: more.length > 0 ? 'any other key' : 'any key', does: 'back' };
    return [...shown, footer(more, [back], width)];
  };
  do window.show(frame);
  while ([' ', 'down', 'pagedown'].includes(await window.key()) && ++page < pages);
}

function helpLines(game: Game, keys: readonly KeyHelp[], width: number): Line[] {
  const indent = Math.max(...keys.map((help) => help.keys.length)) + 4;
  const hanging = (head: string, text: string, by: number): Line[] =>
    wrapText(text, width - by).map((line, index) => [
      span((index === 0 ? head : '').padEnd(by), 'lamp'),
      span(line),
    ]);
  return [
    ...wrapLine([bold(game.title, 'gold'), span(`  ${game.summary}`)], width),
    [],
    ...keys.flatMap((help) => hanging(`  ${help.keys}`, help.does, indent)),
    [],
    ...game.rules.flatMap((rule) => hanging('  -', rule, 4)),
  ];
}

/** A few lines in the middle of an empty screen. */
export function cover(lines: readonly Line[], { width, height }: Size): Line[] {
  const centred = lines.map((line) => {
    const { length } = lineText(line);
    return [span(' '.repeat(Math.max(0, Math.floor((width - length) / 2)))), ...line];
  });
  return [
    ...Array.from({ length: Math.max(0, Math.floor((height - lines.length) / 2)) }, () => []),
    ...centred,
  ];
}
