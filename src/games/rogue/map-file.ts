import { fileError, quote } from '../../core/errors.ts';
import { contentLines, plural, type SourceFile } from '../../core/text.ts';
import type { RuleSet } from './content/kinds.ts';
import { ADVENTURE } from './content/rule-sets.ts';
import { HERO_GLYPH } from './engine/load.ts';
import { type BoardFile, MAX_SIDE } from './schemas.ts';

export function parseBoard(file: SourceFile): BoardFile {
  const { name } = file;
  const lines = contentLines(file);
  if (lines.length === 0) throw fileError(name, 'the file is empty');
  const width = lines[0]!.text.length;
  const limit = `the limit is ${MAX_SIDE} by ${MAX_SIDE}`;
  if (lines.length > MAX_SIDE) {
    throw fileError(name, `the board has ${plural(lines.length, 'row')}; ${limit}`, {
      line: lines[MAX_SIDE]!.number,
    });
  }
  const board = { name, lines };
  // The adventure has every glyph of the kata.
  boardOf(board, ADVENTURE);
  let heroLine: number | undefined;
  for (const { number: line, text } of lines) {
    const columns = plural(text.length, 'column');
    if (text.length > MAX_SIDE) throw fileError(name, `the row has ${columns}; ${limit}`, { line });
    if (text.length !== width)
      throw fileError(name, `the row has ${columns}, but the first has ${width}`, { line });
    for (const { index } of text.matchAll(/@/g)) {
      if (heroLine)
        throw fileError(name, `a second hero; the first @ is on line ${heroLine}`, {
          line,
          column: index + 1,
        });
      heroLine = line;
    }
  }
  if (!heroLine) throw fileError(name, 'there is no hero; mark his place with @');
  return board;
}

/** The rows of a board, if these rules know all that is on it. */
export function boardOf({ name, lines }: BoardFile, rules: RuleSet): string[] {
  const glyphs = glyphsOf(rules);
  return lines.map(({ number: line, text }) => {
    let column = 1;
    for (const glyph of text) {
      if (!glyphs.includes(glyph)) {
        const cause = glyphsOf(ADVENTURE).includes(glyph)
          ? `${quote(glyph)} belongs to rules=adventure; the kata has ${glyphs.join(' ')}`
          : `unknown character ${quote(glyph)}; a board is drawn in ${glyphs.join(' ')}`;
        throw fileError(name, cause, { line, column });
      }
      column++;
    }
    return text;
  });
}

function glyphsOf({ terrain, monsters, items }: RuleSet): string[] {
  return [HERO_GLYPH, ...terrain, ...monsters.keys(), ...items.keys()];
}

export function printBoard(rows: readonly string[]): string {
  return `${rows.join('\n')}\n`;
}
