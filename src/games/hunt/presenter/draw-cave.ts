import type { Point } from '../../../core/grid.ts';
import { type Line, lineText, type Size, type Span, span, type Tone } from '../../../core/picture.ts';
import { type Edge, graphOf, routesFrom } from '../world/graph.ts';
import { layoutOf } from '../world/layout.ts';

export interface CaveDrawing {
  readonly here: number;
  /** Undefined for a room that is not shown. */
  label(room: number): Line | undefined;
  tunnelTone(a: number, b: number): Tone | undefined;
}

/** A larger cave is drawn only around the player. */
const MAX_ROOMS = 64;
const NEARBY_ROOMS = 24;
/** The characters that a room and its tunnels need to be legible. */
const AREA_A_ROOM = 36;
const MARGIN = 4;

/** Tunnels are lines of Braille dots, two across and four down to a character. */
const BRAILLE = 0x2800;
const DOT_BITS = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];

/** The cave as text, at least `size` large, and where the player is in it. */
export function drawCave(
  allEdges: readonly Edge[],
  content: CaveDrawing,
  size: Size,
): { board: Line[]; focus: Point } {
  const edges = edgesAround(allEdges, content);
  const layout = layoutOf(edges);
  const zoom = Math.max(1, Math.sqrt((layout.size * AREA_A_ROOM) / (size.width * size.height)));
  const [width, height] = [Math.floor(size.width * zoom), Math.floor(size.height * zoom)];
  const cells = Array.from({ length: height }, () => new Array<Span>(width).fill(span(' ')));

  const places = new Map<number, Point>();
  for (const [room, { x, y }] of layout) {
    const wanted = {
      row: Math.round(y * (height - 1)),
      col: MARGIN + Math.round(x * (width - 1 - 2 * MARGIN)),
    };
    places.set(room, freePlace(wanted, [...places.values()], { width, height }));
  }
  for (const [a, b] of edges) {
    const tone = content.tunnelTone(a, b);
    if (tone) drawTunnel(cells, places.get(a)!, places.get(b)!, tone);
  }
  for (const room of [...places.keys(), content.here]) {
    const label = content.label(room);
    if (label) write(cells, places.get(room)!, label);
  }
  return { board: cells, focus: places.get(content.here)! };
}

function edgesAround(edges: readonly Edge[], { here, label }: CaveDrawing): readonly Edge[] {
  const graph = graphOf(edges);
  if (graph.numbers.length <= MAX_ROOMS) return edges;
  const isShown = (room: number): boolean => label(graph.numbers[room]!) !== undefined;
  const near = routesFrom(graph, graph.indexOf.get(here)!, isShown).order.slice(0, NEARBY_ROOMS);
  return near.flatMap((a) =>
    near
      .filter((b) => a < b && graph.exits[a]!.includes(b))
      .map((b): Edge => [graph.numbers[a]!, graph.numbers[b]!]),
  );
}

/** The nearest row on which a label would cover no other. */
function freePlace(wanted: Point, taken: readonly Point[], { height }: Size): Point {
  const rows = Array.from({ length: height }, (_, row) => row);
  const isFree = (row: number): boolean =>
    taken.every((other) => other.row !== row || Math.abs(other.col - wanted.col) > MARGIN + 2);
  const [row = wanted.row] = rows
    .filter(isFree)
    .sort((a, b) => Math.abs(a - wanted.row) - Math.abs(b - wanted.row));
  return { row, col: wanted.col };
}

function drawTunnel(cells: Span[][], from: Point, to: Point, tone: Tone): void {
  const [across, down] = [2 * (to.col - from.col), 4 * (to.row - from.row)];
  const dots = Math.max(1, Math.abs(across), Math.abs(down));
  for (let dot = 0; dot <= dots; dot++) {
    const x = 2 * from.col + Math.round((across * dot) / dots);
    const y = 4 * from.row + 2 + Math.round((down * dot) / dots);
    const line = cells[y >> 2];
    const before = line?.[x >> 1];
    if (!before) continue;
    const bits = Math.max(0, before.text.charCodeAt(0) - BRAILLE) | DOT_BITS[2 * (y & 3) + (x & 1)]!;
    line[x >> 1] = span(String.fromCharCode(BRAILLE + bits), tone);
  }
}

function write(cells: Span[][], { row, col }: Point, label: Line): void {
  const line = cells[row]!;
  const { length } = lineText(label);
  let at = Math.max(0, Math.min(col - (length >> 1), line.length - length));
  for (const part of label) for (const text of part.text) line[at++] = { ...part, text };
}
