import { type Brush, eachTileInView, grain } from './brush.ts';
import { type Design, tiling } from './stamps.ts';

const PUFFS: readonly Design[] = Array.from({ length: 8 }, (_, variant) => (context) => {
  context.fillStyle = '#17152a';
  context.fillRect(0, 0, 1, 1);
  context.fillStyle = ['#242240', '#272545', '#22203c'][variant % 3]!;
  context.beginPath();
  context.roundRect(0.035, 0.035, 0.93, 0.93, 0.16);
  context.fill();
  context.fillStyle = '#34325a66';
  context.beginPath();
  for (let wisp = 0; wisp < 1 + (variant % 2); wisp++) {
    const [x, y] = [0.12 + 0.3 * grain(variant, wisp), 0.2 + 0.3 * wisp + 0.2 * grain(variant, wisp, 1)];
    context.roundRect(x, y, 0.42, 0.09, 0.05);
    context.roundRect(x + 0.12, y - 0.07, 0.2, 0.12, 0.06);
  }
  context.fill();
});

/** Covers the tiles that nobody has seen. */
export function paintFog(brush: Brush, isFogged: (row: number, col: number) => boolean): void {
  tiling(brush, (press) =>
    eachTileInView(brush, (row, col) => {
      if (isFogged(row, col)) press(PUFFS[Math.floor(grain(row, col, 9) * PUFFS.length)]!, col, row);
    }),
  );
}
