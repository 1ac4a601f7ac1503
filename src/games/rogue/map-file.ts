import { fileError, quote } from '../../core/errors.ts';
import { eachContentLine, firstContentLines, plural, type SourceFile } from '../../core/text.ts';
import type { Content, RuleSet } from './content/rule-set.ts';
import { type BoardFile, MAX_SIDE, type Options } from './schemas.ts';
import { HERO, UNSEEN } from './world/glyphs.ts';

export function parseBoard({ adventure, kata }: Content, file: SourceFile): BoardFile {
  const { name } = file;
  const lines = firstContentLines(file, MAX_SIDE + 1);
  if (lines.length === 0) throw fileError(name, 'the file is empty');
  const width = lines[0]!.text.length;
  const limit = `the limit is ${MAX_SIDE} by ${MAX_SIDE}`;
  if (lines.length > MAX_SIDE) {
    let rows = 0;
    for (const _ of eachContentLine(file)) rows++;
    throw fileError(name, `the board has ${plural(rows, 'row')}; ${limit}`, {
      line: lines[MAX_SIDE]!.number,
    });
  }
  const board = { name, lines };
  const glyphs = [...new Set([adventure, kata].flatMap(glyphsOf))];
  checkGlyphs(
    board,
    glyphs,
    (glyph) => `unknown character ${glyph}; a board is drawn in ${glyphs.join(' ')}`,
  );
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

/** The rows of a board, if the chosen rule set has all that is on it. */
export function boardOf(content: Content, chosen: Options['rules'], board: BoardFile): string[] {
  const glyphs = glyphsOf(content[chosen]);
  const other = chosen === 'kata' ? 'adventure' : 'kata';
  checkGlyphs(
    board,
    glyphs,
    (glyph) => `${glyph} belongs to rules=${other}; the ${chosen} has ${glyphs.join(' ')}`,
  );
  return board.lines.map(({ text }) => text);
}

function checkGlyphs(
  { name, lines }: BoardFile,
  glyphs: readonly string[],
  causeOf: (quoted: string) => string,
): void {
  for (const { number: line, text } of lines) {
    let column = 0;
    for (const glyph of text) {
      column++;
      if (!glyphs.includes(glyph)) throw fileError(name, causeOf(quote(glyph)), { line, column });
    }
  }
}

function glyphsOf({ terrain, monsters, items }: RuleSet): string[] {
  return [HERO, ...terrain.keys(), ...monsters.keys(), ...items.keys()].filter((glyph) => glyph !== UNSEEN);
}

export function printBoard(rows: readonly string[]): string {
  return `${rows.join('\n')}\n`;
}
