import { type Line, lineText, type Span } from '../core/picture.ts';

/** The characters from `start` up to `end`, with their colours. */
export function sliceLine(line: Line, start: number, end: number): Line {
  const spans: Span[] = [];
  let offset = 0;
  for (const span of line) {
    if (offset >= end) break;
    const text = span.text.slice(Math.max(0, start - offset), end - offset);
    if (text !== '') spans.push({ ...span, text });
    offset += span.text.length;
  }
  return spans;
}

/** Breaks at spaces, or inside a word that is longer than a line. */
export function wrapLine(line: Line, width: number): Line[] {
  const text = lineText(line).trimEnd();
  const room = Math.max(1, width);
  const lines: Line[] = [];
  let start = 0;
  while (text.length - start > room) {
    const space = text.lastIndexOf(' ', start + room);
    const end = space > start ? space : start + room;
    lines.push(sliceLine(line, start, end));
    start = end;
    while (text[start] === ' ') start++;
  }
  return [...lines, sliceLine(line, start, text.length)];
}

export function wrapText(text: string, width: number): string[] {
  return wrapLine([{ text }], width).map(lineText);
}
