import { fileError, quote } from '../../core/errors.ts';
import { firstContentLines, plural, type SourceFile, type SourceLine } from '../../core/text.ts';
import { MAX_SIDE } from './schemas.ts';

const MIN_SIDE = 2;
const MARKS = new Map([
  ['1', "the first player's start"],
  ['2', "the second player's start"],
  ['O', 'the treasure'],
]);

/** The rows of a maze, checked. */
export function parseMaze(file: SourceFile): string[] {
  // The header, the rows, and one too many.
  const [header, ...lines] = firstContentLines(file, MAX_SIDE + 2);
  if (!header) throw fileError(file.name, 'the file is empty');
  const [height, width] = parseSize(file, header);
  const seen = new Map<string, string>();

  const rows = lines.map(({ text, number: line }, index) => {
    const refuse = (column: number, cause: string): never => {
      throw fileError(file.name, cause, { line, column });
    };
    if (index === height) refuse(1, `the height is ${height}, but here is one more row`);
    const symbols = [...text.slice(0, 2 * MAX_SIDE).replaceAll('o', 'O')];
    symbols.forEach((symbol, col) => {
      if (col === width) refuse(col + 1, `the width is ${width}, but this row is longer`);
      if (symbol === '#' || symbol === '*') return;
      if (!MARKS.has(symbol))
        refuse(col + 1, `stray character ${quote(symbol)}; a maze is made of # * 1 2 O`);
      if (seen.has(symbol)) refuse(col + 1, `a second ${symbol}; the first is at ${seen.get(symbol)}`);
      seen.set(symbol, `line ${line}, column ${col + 1}`);
    });
    if (symbols.length < width) {
      refuse(symbols.length + 1, `the width is ${width}, but this row has ${plural(symbols.length, 'cell')}`);
    }
    return symbols.join('');
  });

  const last = lines.at(-1) ?? header;
  const end = { line: last.number, column: last.text.length + 1 };
  if (rows.length < height) {
    throw fileError(
      file.name,
      `the height is ${height}, but the maze ends after ${plural(rows.length, 'row')}`,
      end,
    );
  }
  for (const [mark, meaning] of MARKS) {
    if (!seen.has(mark)) throw fileError(file.name, `the maze ends with no ${mark} (${meaning})`, end);
  }
  return rows;
}

function parseSize(file: SourceFile, { text, number: line }: SourceLine): [number, number] {
  const [first, second, extra] = text.matchAll(/\S+/g);
  const parseSide = (name: string, word: RegExpExecArray | undefined): number => {
    const side = word && /^\d+$/.test(word[0]) ? Number(word[0]) : 0;
    if (side >= MIN_SIDE && side <= MAX_SIDE) return side;
    const found = word ? `not ${quote(word[0])}` : 'and is missing';
    const cause = `a maze begins with HEIGHT WIDTH; the ${name} must be from ${MIN_SIDE} to ${MAX_SIDE}, ${found}`;
    throw fileError(file.name, cause, { line, column: (word?.index ?? text.length) + 1 });
  };
  const size: [number, number] = [parseSide('height', first), parseSide('width', second)];
  if (extra) {
    throw fileError(file.name, `${quote(extra[0])} follows HEIGHT WIDTH`, { line, column: extra.index + 1 });
  }
  return size;
}

export function printMaze(rows: readonly string[]): string {
  return `${rows.length} ${rows[0]!.length}\n${rows.join('\n')}\n`;
}
