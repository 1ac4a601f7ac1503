import type { Point } from './grid.ts';

/** What a piece of text means. The terminal and the browser each choose its colour. */
export type Tone =
  | 'plain'
  | 'dim'
  | 'wall'
  | 'floor'
  | 'moss'
  | 'lamp'
  | 'gold'
  | 'hero'
  | 'rival'
  | 'danger'
  | 'good'
  | 'magic'
  | 'frost'
  | 'poison';

/** Each character of `text` is one column wide. */
export interface Span {
  readonly text: string;
  readonly tone?: Tone;
  readonly bold?: boolean;
  readonly inverse?: boolean;
}

export type Line = readonly Span[];

/** One frame, from top to bottom: the status, the board with the panel to its right, the messages. */
export interface Picture {
  readonly status: readonly Line[];
  /** Scrolls if it is larger than its share of the window. */
  readonly board: readonly Line[];
  /** The character of the board that scrolling keeps in sight. */
  readonly focus?: Point;
  readonly panel?: readonly Line[];
  /** Oldest first. Long ones wrap, and the newest stay where room is short. */
  readonly messages: readonly Line[];
}

/** The room for a picture, in characters. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** What a terminal of 80 by 24 leaves beside its line of help. */
export const USUAL_SIZE: Size = { width: 80, height: 23 };

export function span(text: string, tone: Tone = 'plain'): Span {
  return { text, tone };
}

export function bold(text: string, tone: Tone = 'plain'): Span {
  return { text, tone, bold: true };
}

/** One span for each run of cells that look alike. */
export function joinAlike(cells: readonly Span[]): Line {
  const line: Span[] = [];
  for (const cell of cells) {
    const last = line.at(-1);
    const isAlike =
      last && last.tone === cell.tone && last.bold === cell.bold && last.inverse === cell.inverse;
    if (isAlike) line[line.length - 1] = { ...last, text: last.text + cell.text };
    else line.push(cell);
  }
  return line;
}

export function lineText(line: Line): string {
  return line.map(({ text }) => text).join('');
}

/** A picture without its colours or layout, as tests and playthroughs show it. */
export function pictureText({ status, board, panel = [], messages }: Picture): string {
  return [...status, ...board, ...panel, ...messages].map((line) => lineText(line).trimEnd()).join('\n');
}
