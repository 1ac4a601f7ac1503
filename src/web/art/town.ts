import { type Brush, clamp, eachTileInView, grain, INK, type Spot } from './brush.ts';
import { paintGlow } from './light.ts';
import { paintDisc, paintLines, paintRing } from './marks.ts';
import { type Design, tiling } from './stamps.ts';

const STREET = '#1c1824';
const ROOFS = [
  ['#6a4048', '#4d2f3a'],
  ['#4b4a68', '#373650'],
  ['#74503e', '#553a31'],
  ['#45596a', '#324250'],
] as const;

/** A block between four streets, from above at night: each of its corners has a house or a tree. */
const BLOCKS: readonly Design[] = Array.from({ length: 24 }, (_, variant) => (context) => {
  const fill = (color: string, ...box: [number, number, number, number, number?]): void => {
    context.fillStyle = color;
    context.beginPath();
    context.roundRect(...box);
    context.fill();
  };
  fill(STREET, 0, 0, 1, 1);
  fill('#3a3242', 0.14, 0.14, 0.72, 0.72, 0.07);
  fill('#292a2e', 0.165, 0.165, 0.67, 0.67, 0.05);
  for (let lot = 0; lot < 4; lot++) {
    const dice = (salt: number): number => grain(variant, lot, salt);
    const [x, y] = [0.2 + 0.32 * (lot % 2), 0.2 + 0.32 * (lot >> 1)];
    if (dice(0) < 0.3) {
      fill('#15141b', x + 0.04, y + 0.06, 0.23, 0.22, 0.12);
      fill('#2f4a3e', x + 0.02, y + 0.01, 0.24, 0.24, 0.12);
      fill('#41604a', x + 0.04, y + 0.025, 0.15, 0.14, 0.08);
      continue;
    }
    const [lit, shaded] = ROOFS[Math.floor(dice(1) * ROOFS.length)]!;
    fill('#1a1620', x + 0.012, y + 0.1, 0.256, 0.18);
    fill(shaded, x, y, 0.28, 0.2, 0.012);
    if (dice(2) < 0.5) fill(lit, x, y, 0.28, 0.1, 0.012);
    else fill(lit, x, y, 0.14, 0.2, 0.012);
    for (const window of [0, 1, 2]) {
      fill(dice(3 + window) < 0.4 ? '#e9b357' : '#302a3a', x + 0.04 + window * 0.078, y + 0.22, 0.042, 0.036);
    }
  }
});

/** A town of `width` by `height` blocks, whose crossings are the whole-numbered spots. */
export function paintTown(brush: Brush, width: number, height: number): void {
  const { context, view } = brush;
  context.fillStyle = '#110e16';
  context.fillRect(view.left, view.top, view.right - view.left, view.bottom - view.top);
  context.fillStyle = STREET;
  context.beginPath();
  context.roundRect(-0.14, -0.14, width + 0.28, height + 0.28, 0.14);
  context.fill();
  tiling(brush, (press) =>
    eachTileInView(brush, (row, col) => {
      if (row < 0 || col < 0 || row >= height || col >= width) return;
      press(BLOCKS[Math.floor(grain(row, col) * BLOCKS.length)]!, col, row);
    }),
  );
  // Small houses are only clutter, and the streets are what matters.
  context.globalAlpha = clamp(1 - brush.scale / 70, 0, 0.6);
  context.fillRect(0, 0, width, height);
  context.globalAlpha = 1;
  if (brush.scale < 18) return;
  const across = Array.from({ length: height + 1 }, (_, y) => [
    { x: 0, y },
    { x: width, y },
  ]);
  const down = Array.from({ length: width + 1 }, (_, x) => [
    { x, y: 0 },
    { x, y: height },
  ]);
  paintLines(brush, [...across, ...down], {
    color: '#6a5e74',
    width: Math.max(0.014, 0.8 / brush.scale),
    dash: [0.05, 0.075],
  });
  eachTileInView(brush, (y, x) => {
    if (x >= 0 && y >= 0 && x <= width && y <= height)
      paintDisc(brush, { x, y }, Math.max(0.035, 1.5 / brush.scale), '#b3a5b2');
  });
}

/** Stretches of tunnel, lit from within. */
export function paintTunnel(brush: Brush, stretches: readonly (readonly Spot[])[]): void {
  const width = Math.max(0.17, 3 / brush.scale);
  for (const [color, widths, alpha] of [
    [INK.lamp, 4.4, 0.06],
    [INK.lamp, 3, 0.08],
    [INK.lamp, 2, 0.14],
    ['#7a4420', 1.3, 1],
    ['#f39c30', 1, 1],
    ['#ffe2a0', 0.36, 1],
  ] as const) {
    paintLines(brush, stretches, { color, width: width * widths, alpha });
  }
}

export function probeRadius({ scale }: Brush): number {
  return Math.max(0.16, Math.min(0.36, 8 / scale));
}

/** A bore hole: filled with light if it struck the tunnel, and hollow if not. */
export function paintProbe(brush: Brush, spot: Spot, isHit: boolean): void {
  const radius = probeRadius(brush);
  if (isHit && brush.scale > 14) paintGlow(brush, spot, 0.8, INK.lamp, 0.3);
  paintDisc(brush, spot, radius, isHit ? '#fff0c4' : '#0b0910');
  paintRing(brush, spot, radius, { color: isHit ? '#7a4420' : '#8fa3bf', width: radius / 4.5 });
}
