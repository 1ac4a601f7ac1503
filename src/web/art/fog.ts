import { type Brush, eachTileInView, grain } from './brush.ts';
import { type Design, stamp, tiling } from './stamps.ts';
import { PLAIN_BELOW, type TileTest } from './terrain.ts';

const GROUND = '#252338';

/** From thin mist to thick. */
const SHADES = ['#2b2940', '#2f2d47', '#34324e', '#3a3856'];

const TILES: readonly (readonly Design[])[] = SHADES.map((shade) =>
  Array.from({ length: 6 }, (_, variant) => (context) => {
    context.fillStyle = GROUND;
    context.fillRect(0, 0, 1, 1);
    context.fillStyle = shade;
    context.beginPath();
    context.roundRect(0.03, 0.03, 0.94, 0.94, 0.18);
    context.fill();
    if (variant > 1) return;
    const [x, y] = [0.16 + 0.2 * variant, 0.6 - 0.22 * variant];
    context.fillStyle = '#a5a0d028';
    context.beginPath();
    context.roundRect(x, y, 0.48, 0.11, 0.06);
    context.roundRect(x + 0.1, y - 0.09, 0.22, 0.16, 0.08);
    context.fill();
  }),
);

/** Billows that show from under the fog's outermost tiles. */
const BILLOWS: Design = (context) => {
  for (const [color, radius] of [['#5c5884', 0.135] as const, [GROUND, 0.115] as const]) {
    context.fillStyle = color;
    context.beginPath();
    for (const x of [0.2, 0.4, 0.6, 0.8]) {
      for (const y of [0.2, 0.4, 0.6, 0.8])
        context.roundRect(x - radius, y - radius, 2 * radius, 2 * radius, radius);
    }
    context.fill();
  }
};

/** Covers the tiles that nobody has seen. Fog that can be seen through has no billows. */
export function paintFog(brush: Brush, isFogged: TileTest, alpha = 1): void {
  if (alpha === 0) return;
  brush.context.globalAlpha = alpha;
  if (brush.scale < PLAIN_BELOW) paintPlainly(brush, isFogged);
  else {
    if (alpha === 1) paintBillows(brush, isFogged);
    paintTiles(brush, isFogged);
  }
  brush.context.globalAlpha = 1;
}

function paintPlainly(brush: Brush, isFogged: TileTest): void {
  const { context } = brush;
  context.fillStyle = SHADES[1]!;
  context.beginPath();
  eachTileInView(brush, (row, col) => {
    if (!isFogged(row, col) || (col > brush.view.left && isFogged(row, col - 1))) return;
    let length = 1;
    while (col + length < brush.view.right && isFogged(row, col + length)) length++;
    context.rect(col, row, length, 1);
  });
  context.fill();
}

function paintBillows(brush: Brush, isFogged: TileTest): void {
  eachTileInView(brush, (row, col) => {
    if (!isFogged(row, col)) return;
    const isInner =
      isFogged(row - 1, col) && isFogged(row + 1, col) && isFogged(row, col - 1) && isFogged(row, col + 1);
    if (!isInner) stamp(brush, BILLOWS, col - 0.19, row - 0.19, 1.38);
  });
}

function paintTiles(brush: Brush, isFogged: TileTest): void {
  tiling(brush, (press) =>
    eachTileInView(brush, (row, col) => {
      if (!isFogged(row, col)) return;
      const swell = Math.sin(row * 0.8 + col * 0.35 + brush.time * 0.25) + Math.sin(col * 0.6 - row * 0.3);
      const shades = TILES[Math.floor(((swell + 2) / 4.01) * SHADES.length)]!;
      press(shades[Math.floor(grain(row, col, 9) * shades.length)]!, col, row);
    }),
  );
}
