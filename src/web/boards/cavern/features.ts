import { manhattan, type Point } from '../../../core/grid.ts';
import { formatNumber } from '../../../core/text.ts';
import type { Tile } from '../../../games/cavern/schemas.ts';
import type { Network } from '../../../games/cavern/world/network.ts';
import { type Brush, between, centerOf, INK, type Spot, shifted } from '../../art/brush.ts';
import { GOLD, LADDER, ORB } from '../../art/cast.ts';
import { flicker, paintGlow } from '../../art/light.ts';
import { paintArrowhead, paintBrackets, paintHint, paintLines, paintText } from '../../art/marks.ts';
import { paintSprite } from '../../art/sprite.tsx';

/** In pixels to a tile: from where on there is room for these numbers. */
const WEIGHTS_FROM = 36;
const AMOUNTS_FROM = 44;
const HEAVY = 10;

/** Where the mouse and the hint would lead. */
export interface Pointing {
  readonly route?: readonly Point[];
  readonly note?: string;
  readonly isUnsafe?: boolean;
  /** Empty for leaving the cavern. */
  readonly hint?: readonly Point[];
}

export function paintPointing(brush: Brush, from: Spot, { route, note, isUnsafe, hint }: Pointing): void {
  const paintRoute = (tiles: readonly Point[], color: string): void => {
    paintLines(brush, [[from, ...tiles.map(centerOf)]], { color, width: 0.07, alpha: 0.85 });
  };
  if (hint) {
    paintRoute(hint, INK.magic);
    paintHint(brush, hint[0] ? centerOf(hint[0]) : from);
  }
  if (!route?.length) return;
  const [end, color] = [centerOf(route.at(-1)!), isUnsafe ? INK.danger : INK.plain];
  paintRoute(route, color);
  paintBrackets(brush, end, color);
  if (note)
    paintText(brush, note, shifted(end, 0, -0.5 - 10 / brush.scale), {
      size: 13 / brush.scale,
      color: INK.outline,
      plate: color,
    });
}

export function paintOrb(brush: Brush, spot: Spot): void {
  const size = Math.max(0.9, 20 / brush.scale);
  paintGlow(brush, spot, 1.8 * size * flicker(brush, 1) ** 2, '#9a62ff', 0.6);
  paintSprite(brush, ORB, spot, { size, lift: 0.04 });
}

export function paintExit(brush: Brush, spot: Spot): void {
  const size = Math.max(1, 22 / brush.scale);
  paintGlow(brush, spot, 2 * size, '#8fd0ff', 0.45);
  paintSprite(brush, LADDER, spot, { size });
  paintText(brush, 'EXIT', shifted(spot, 0, -0.62 * size), {
    size: Math.max(0.2, 10 / brush.scale),
    color: INK.outline,
    plate: INK.frost,
  });
}

export function paintGold(brush: Brush, spot: Spot, amount: number): void {
  const hasAmount = brush.scale >= AMOUNTS_FROM;
  const pile = amount < 300 ? 0 : amount < 700 ? 1 : 2;
  const isHoard = amount > 1000;
  if (isHoard) paintGlow(brush, spot, 1.2 * flicker(brush), INK.gold, 0.6);
  const size = (hasAmount ? 0.56 : 0.74) * (isHoard ? 1.35 : 1);
  paintSprite(brush, GOLD[pile], shifted(spot, 0, hasAmount ? -0.14 : -0.06), { size });
  if (hasAmount)
    paintText(brush, formatNumber(amount), shifted(spot, 0, 0.19), {
      size: Math.max(0.2, 10.5 / brush.scale),
      color: INK.gold,
    });
}

/** The weights of a tile's edges, and the one-way edges and tunnels of a hand-made cavern. */
export function paintEdges(brush: Brush, network: Network, tile: Tile, hasWeights: boolean): void {
  const from = centerOf(tile);
  for (const { to, weight } of tile.edges) {
    const other = network.tile(to);
    const isAlike = other.edges.some((back) => back.to === tile.id && back.weight === weight);
    if (isAlike && to < tile.id) continue;
    const length = Math.max(1, manhattan(tile, other));
    const place = between(from, centerOf(other), isAlike ? 0.5 : 0.3 / length);
    if (length > 1)
      paintLines(brush, [[from, centerOf(other)]], { color: INK.magic, width: 0.04, dash: [0.1, 0.14] });
    if (!other.edges.some((back) => back.to === tile.id))
      paintArrowhead(brush, from, between(from, centerOf(other), 0.5 / length), 0.12, {
        color: INK.plain,
        width: 0.04,
      });
    if (!hasWeights || brush.scale < WEIGHTS_FROM) continue;
    const look =
      weight >= HEAVY ? { color: '#ffd9cf', plate: '#5c1f1f' } : { color: '#e8dccf', plate: '#2c1f26b0' };
    paintText(brush, String(weight), place, { size: Math.max(0.17, 9 / brush.scale), ...look });
  }
}

/** A bar between two touching tiles that no edge joins. */
export function paintBarrier(brush: Brush, a: Tile, b: Tile | undefined): void {
  if (!b || a.edges.some(({ to }) => to === b.id) || b.edges.some(({ to }) => to === a.id)) return;
  const corner = { x: a.col + 1, y: a.row + 1 };
  paintLines(brush, [[{ x: b.col, y: b.row }, corner]], { color: '#5d4238', width: 0.12, isOutlined: true });
}
