import { type Direction, manhattan, type Point } from '../../../core/grid.ts';
import { bold, type Size, type Span, span } from '../../../core/picture.ts';
import type { Tile } from '../schemas.ts';
import { directionBetween } from '../world/exits.ts';
import type { Network } from '../world/network.ts';
import { Canvas, type Drawing } from './canvas.ts';
import { HERO, ROCK, smallCell } from './draw-find.ts';

/** A cavern that is known whole. */
export interface WholeCavern {
  readonly rows: number;
  readonly cols: number;
  readonly network: Network;
  readonly here: Tile;
  readonly target: number;
  readonly targetName: 'EXIT' | 'ORB';
  /** The ids after `here` on the way to mark. */
  readonly way: readonly number[];
  readonly trodden?: ReadonlySet<number>;
  goldAt(id: number): number;
}

export const ARROWS: Readonly<Record<Direction, string>> = { N: '↑', E: '→', S: '↓', W: '←' };
const RICH = 500;

/** Two characters a tile, which fits any generated cavern's width on a screen. */
export function drawOverview(cavern: WholeCavern, frame: Size): Drawing {
  const canvas = new Canvas(smallCell(cavern.here), frame);
  const tiles = cavern.network.tiles.filter((tile) => canvas.shows(smallCell(tile)));
  const isInside = ({ row, col }: Point): boolean =>
    row >= 0 && col >= 0 && row < cavern.rows && col < cavern.cols;
  for (const { row, col } of tiles) {
    for (const down of [-1, 0, 1]) {
      for (const across of [-1, 0, 1]) {
        const beside = { row: row + down, col: col + across };
        if (isInside(beside)) canvas.write(smallCell(beside), ROCK);
      }
    }
  }
  const nextOnWay = stepsOf(cavern);
  for (const tile of tiles) canvas.write(smallCell(tile), smallGlyph(tile, cavern, nextOnWay.get(tile.id)));
  return canvas.finish('drawing');
}

function smallGlyph(tile: Tile, cavern: WholeCavern, next: number | undefined): Span {
  if (tile === cavern.here) return HERO;
  if (tile.id === cavern.target)
    return cavern.targetName === 'ORB' ? bold('O ', 'magic') : bold('E ', 'good');
  const gold = cavern.goldAt(tile.id);
  if (next !== undefined) {
    const direction = directionBetween(tile, cavern.network.tile(next));
    return span(`${direction ? ARROWS[direction] : '◊'}${gold > 0 ? '$' : ' '}`, 'good');
  }
  const tunnel = hasTunnel(tile, cavern) ? '◊' : '';
  if (gold >= RICH) return bold(`$${tunnel || '$'}`, 'gold');
  if (gold > 0) return span(`$${tunnel || ' '}`, 'gold');
  if (tunnel) return span('◊ ', 'magic');
  return cavern.trodden?.has(tile.id) ? span('· ', 'lamp') : span('  ', 'floor');
}

const TILE_WIDTH = 4;
const PITCH = 8;

function largeCell({ row, col }: Point): Point {
  return { row: row * 2, col: col * PITCH };
}

/** Every tile with its gold, and every edge with its weight. The marked way is drawn in double lines. */
export function drawDetail(cavern: WholeCavern, frame: Size): Drawing {
  const { network, here } = cavern;
  const centre = largeCell(here);
  const canvas = new Canvas({ row: centre.row, col: centre.col + 1 }, frame);
  const tiles = network.tiles.filter((tile) => canvas.shows(largeCell(tile)));
  const nextOnWay = stepsOf(cavern);
  // Where two edges share a gap, the one drawn last stays: the one that leads away from the player.
  for (const tile of tiles.sort((a, b) => manhattan(b, here) - manhattan(a, here))) {
    const cell = largeCell(tile);
    canvas.write(cell, largeGlyph(tile, cavern));
    if (hasTunnel(tile, cavern))
      canvas.write({ row: cell.row + 1, col: cell.col + TILE_WIDTH }, bold('◊', 'magic'));
    for (const { to, weight } of tile.edges) {
      const other = network.tile(to);
      const direction = directionBetween(tile, other);
      if (!direction) continue;
      const isEven = other.edges.some((back) => back.to === tile.id && back.weight === weight);
      const isOnWay = nextOnWay.get(tile.id) === to || nextOnWay.get(to) === tile.id;
      drawEdge(canvas, cell, direction, weight, { isEven, isOnWay });
    }
  }
  return canvas.finish('drawing');
}

function drawEdge(
  canvas: Canvas,
  { row, col }: Point,
  direction: Direction,
  weight: number,
  { isEven, isOnWay }: { isEven: boolean; isOnWay: boolean },
): void {
  const paint = (text: string): Span => (isOnWay ? bold(text, 'good') : span(text, 'floor'));
  const label = abbreviate(weight);
  const arrow = isEven ? '' : ARROWS[direction];
  if (direction === 'N' || direction === 'S') {
    const text = `${isOnWay ? '║' : '│'}${label}${arrow}`;
    canvas.write({ row: row + (direction === 'S' ? 1 : -1), col: col + 1 }, paint(text));
    return;
  }
  const gap = PITCH - TILE_WIDTH;
  const line = isOnWay ? '═' : '─';
  const text = `${line}${label}${arrow}`.padEnd(gap, line).slice(-gap);
  canvas.write({ row, col: direction === 'E' ? col + TILE_WIDTH : col - gap }, paint(text));
}

function largeGlyph(tile: Tile, cavern: WholeCavern): Span {
  if (tile === cavern.here)
    return { ...bold(tile.id === cavern.target ? ' @E ' : ' @  ', 'hero'), inverse: true };
  if (tile.id === cavern.target) return { ...bold(cavern.targetName, 'good'), inverse: true };
  const gold = cavern.goldAt(tile.id);
  if (gold === 0) return span(' ·  ', 'floor');
  return { ...span(`$${abbreviate(gold)}`.padEnd(TILE_WIDTH), 'gold'), bold: gold >= RICH };
}

/** At most three characters. */
function abbreviate(amount: number): string {
  if (amount < 1000) return String(amount);
  return amount < 100_000 ? `${Math.floor(amount / 1000)}k` : 'big';
}

function stepsOf({ here, way }: WholeCavern): Map<number, number> {
  return new Map(way.map((id, index) => [way[index - 1] ?? here.id, id]));
}

function hasTunnel(tile: Tile, { network }: WholeCavern): boolean {
  return tile.edges.some(({ to }) => manhattan(tile, network.tile(to)) > 1);
}
