import { type Brush, type Spot, shifted } from './brush.ts';
import { paintArrowhead } from './marks.ts';
import { paintSprite, type Sprite } from './sprite.tsx';

/** Points from the edge of a close view to something that lies beyond it. */
export function paintBearing(brush: Brush, goal: Spot, sprite: Sprite, color: string): void {
  const { view, scale } = brush;
  const middle = { x: (view.left + view.right) / 2, y: (view.top + view.bottom) / 2 };
  const [across, down] = [goal.x - middle.x, goal.y - middle.y];
  const [halfWidth, halfHeight] = [view.right - middle.x, view.bottom - middle.y];
  if (Math.abs(across) < halfWidth && Math.abs(down) < halfHeight) return;
  const inset = (pixels: number): Spot => {
    const share = Math.min(
      (halfWidth - pixels / scale) / Math.abs(across),
      (halfHeight - pixels / scale) / Math.abs(down),
    );
    return shifted(middle, across * share, down * share);
  };
  paintSprite(brush, sprite, inset(34), { size: 28 / scale, alpha: 0.85 });
  paintArrowhead(brush, middle, inset(8), 11 / scale, {
    color,
    width: 3 / scale,
    isOutlined: true,
  });
}
