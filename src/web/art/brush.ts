/** A place in a scene's own units. The tile at a row and column spans x from col to col + 1. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

export interface Area {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** One frame's canvas, set up so that drawing is in the scene's units. */
export interface Brush {
  readonly context: CanvasRenderingContext2D;
  /** CSS pixels to a unit. */
  readonly scale: number;
  /** What the canvas shows. */
  readonly view: Area;
  /** In seconds, for flames and the like. It stays 0 where motion is unwanted. */
  readonly time: number;
  /** Where a thing is now, on its way to `to`. Further than `reach` it jumps. */
  glide(name: string, to: Spot, reach?: number): Spot;
  /** From 0 to 1 over `ms` after `stamp` has changed. 1 for what was so when the scene first showed. */
  progress(name: string, stamp: unknown, ms: number): number;
}

/** Canvas colours for the tones in styles/tokens.css. */
export const INK = {
  outline: '#140d13',
  plain: '#f3e9da',
  dim: '#b6a699',
  lamp: '#ffb648',
  gold: '#ffd964',
  rival: '#6fd0e8',
  danger: '#ff8672',
  good: '#92dc8f',
  magic: '#cfa6ff',
  frost: '#aee3ff',
  poison: '#bce04f',
} as const;

export function centerOf({ row, col }: { readonly row: number; readonly col: number }): Spot {
  return { x: col + 0.5, y: row + 0.5 };
}

export function tileAt({ x, y }: Spot): { row: number; col: number } {
  return { row: Math.floor(y), col: Math.floor(x) };
}

export function distanceBetween(a: Spot, b: Spot): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

export function between(a: Spot, b: Spot, share: number): Spot {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

export function shifted({ x, y }: Spot, right: number, down: number): Spot {
  return { x: x + right, y: y + down };
}

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

export function areaAround(spots: Iterable<Spot>, margin: number): Area {
  const area = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { x, y } of spots) {
    area.left = Math.min(area.left, x - margin);
    area.top = Math.min(area.top, y - margin);
    area.right = Math.max(area.right, x + margin);
    area.bottom = Math.max(area.bottom, y + margin);
  }
  return area;
}

export function isInView({ view }: Brush, { x, y }: Spot): boolean {
  return x > view.left - 1 && x < view.right + 1 && y > view.top - 1 && y < view.bottom + 1;
}

export function eachTileInView({ view }: Brush, visit: (row: number, col: number) => void): void {
  for (let row = Math.floor(view.top) - 1; row <= view.bottom; row++) {
    for (let col = Math.floor(view.left) - 1; col <= view.right; col++) visit(row, col);
  }
}

/** From 0 up to 1, always the same for the same place: what makes each rock unlike its neighbour. */
export function grain(a: number, b: number, salt = 0): number {
  let bits = Math.imul(a, 0x27d4eb2d) ^ Math.imul(b + 0x3c6e, 0x165667b1) ^ Math.imul(salt + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}
