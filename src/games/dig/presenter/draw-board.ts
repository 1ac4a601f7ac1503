import type { Point } from '../../../core/grid.ts';
import { bold, type Line, type Span, span, type Tone } from '../../../core/picture.ts';
import type { Edge, Vertex } from '../schemas.ts';
import { allVertices, edgeKey, vertexKey, verticesAround } from '../world/edges.ts';
import type { Notebook } from '../world/notebook.ts';

/** What a person has pencilled in, but not yet played. */
interface Pencil {
  readonly cursor?: Vertex;
  readonly marks?: readonly Vertex[];
  readonly edges?: readonly Edge[];
}

interface Stroke {
  readonly tone: Tone;
  readonly across: string;
  readonly up: string;
  /** By the ways that the line leaves a vertex: 1 north, 2 east, 4 south, 8 west. */
  readonly joints: string;
}

export const STROKES = {
  found: { tone: 'gold', across: '━', up: '┃', joints: ' ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋' },
  drawn: { tone: 'hero', across: '─', up: '│', joints: ' ╵╶└╷│┌├╴┘─┴┐┤┬┼' },
  wrong: { tone: 'danger', across: '╌', up: '╎', joints: ' ╎╌╰╎╎╭├╌╯╌┴╮┤┬┼' },
} as const satisfies Record<string, Stroke>;

export const SPOTS = {
  plain: { text: '·', tone: 'dim' },
  marked: { text: '?', tone: 'lamp', bold: true },
  miss: { text: '×', tone: 'frost' },
  hit: { text: '●', tone: 'gold', bold: true },
} as const satisfies Record<string, Span>;

const MARGIN = 5;
const BLANK: Span = { text: ' ' };

/** Characters from one intersection to the next. */
function pitchOf(isCompact: boolean): Point {
  return isCompact ? { row: 1, col: 2 } : { row: 2, col: 4 };
}

export function placeOf([x, y]: Vertex, n: number, isCompact: boolean): Point {
  const pitch = pitchOf(isCompact);
  return { row: (n - y) * pitch.row, col: MARGIN + x * pitch.col };
}

/** The street grid, with row n at the top. A compact one has no lines between its rows. */
export function drawBoard(notebook: Notebook, pencil: Pencil, isCompact: boolean): Line[] {
  const { n } = notebook.options;
  const strokes = strokesByEdge(notebook, pencil);
  const probed = new Set(notebook.rounds.flat().map(vertexKey));
  const marked = new Set(pencil.marks?.map(vertexKey));
  const corner = placeOf([n, 0], n, isCompact);
  const cells = Array.from({ length: corner.row + 1 }, () => new Array<Span>(corner.col + 2).fill(BLANK));

  for (const vertex of allVertices(n)) {
    const [x, y] = vertex;
    const { row, col } = placeOf(vertex, n, isCompact);
    const around = verticesAround(vertex).map((next) => strokes.get(edgeKey([vertex, next])));
    const [north, east] = around;
    const joint = jointOf(around);
    let spot = joint ?? SPOTS.plain;
    if (probed.has(vertexKey(vertex)) && !around.includes(STROKES.found)) spot = SPOTS.miss;
    else if (probed.has(vertexKey(vertex)) && !isCompact) spot = SPOTS.hit;
    cells[row]![col] = marked.has(vertexKey(vertex)) ? SPOTS.marked : spot;
    if (east && x < n) {
      cells[row]!.fill({ text: east.across, tone: east.tone }, col + 1, col + pitchOf(isCompact).col);
    }
    if (north && y < n && !isCompact) cells[row - 1]![col] = { text: north.up, tone: north.tone };
    if (x === 0) cells[row]!.splice(0, 3, ...[...String(y).padStart(3)].map((digit) => span(digit, 'dim')));
  }
  if (pencil.cursor) drawCursor(cells, placeOf(pencil.cursor, n, isCompact), isCompact);
  return [...cells, columnLabels(n, isCompact)];
}

function strokesByEdge({ tunnel, found, guess }: Notebook, pencil: Pencil): Map<string, Stroke> {
  const layers: [readonly Edge[] | null | undefined, Stroke][] = [
    [guess, STROKES.wrong],
    [tunnel, STROKES.drawn],
    [pencil.edges, STROKES.drawn],
    [found, STROKES.found],
  ];
  return new Map(layers.flatMap(([edges, stroke]) => edges?.map((edge) => [edgeKey(edge), stroke]) ?? []));
}

function jointOf(around: readonly (Stroke | undefined)[]): Span | undefined {
  const stroke = [STROKES.drawn, STROKES.found, STROKES.wrong].find((known) => around.includes(known));
  const ways = around.reduce((sum, way, index) => sum + (way ? 1 << index : 0), 0);
  return stroke && span(stroke.joints[ways]!, stroke.tone);
}

function drawCursor(cells: Span[][], { row, col }: Point, isCompact: boolean): void {
  const line = cells[row]!;
  line[col] = { ...line[col]!, inverse: true };
  if (isCompact && line[col - 1] !== BLANK) return;
  if (isCompact && line[col + 1] !== BLANK) return;
  line[col - 1] = bold('[', 'lamp');
  line[col + 1] = bold(']', 'lamp');
}

function columnLabels(n: number, isCompact: boolean): Line {
  const every = isCompact && n > 9 ? 2 : 1;
  const labels = Array.from({ length: Math.floor(n / every) + 1 }, (_, index) =>
    String(index * every).padEnd(every * pitchOf(isCompact).col),
  );
  return [span(' '.repeat(MARGIN) + labels.join('').trimEnd(), 'dim')];
}
