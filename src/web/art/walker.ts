import { type Brush, distanceBetween, INK, type Spot, shifted } from './brush.ts';
import { flicker, paintGlow } from './light.ts';
import { paintSprite, type Sprite } from './sprite.tsx';

export interface Walker {
  readonly at: Spot;
  readonly isFlipped: boolean;
  readonly lift: number;
}

const facingLeft = new WeakMap<CanvasRenderingContext2D, Map<string, boolean>>();

/** Someone on the way to `to`, who hops along and keeps facing the way that they last went. */
export function walkerOf(brush: Brush, name: string, to: Spot, reach?: number): Walker {
  const at = brush.glide(name, to, reach);
  const facings = facingLeft.get(brush.context) ?? new Map<string, boolean>();
  facingLeft.set(brush.context, facings);
  if (Math.abs(to.x - at.x) > 0.05) facings.set(name, to.x < at.x);
  const lift = 0.12 * Math.abs(Math.sin(Math.PI * distanceBetween(at, to)));
  return { at, isFlipped: facings.get(name) ?? false, lift };
}

/** Someone with a lantern. They stay large enough to find, however far off the camera is. */
export function paintCaver(
  brush: Brush,
  sprite: Sprite,
  walker: Walker,
  size = 1,
  glow: string = INK.lamp,
): void {
  const { at, isFlipped, lift } = walker;
  const shown = Math.max(size, 22 / brush.scale);
  const lantern = shifted(at, (isFlipped ? -0.31 : 0.31) * shown, 0.14 * shown - lift);
  paintGlow(brush, at, 1.7 * shown * flicker(brush), glow, 0.2);
  paintSprite(brush, sprite, shifted(at, 0, -0.1 * shown), { size: shown, isFlipped, lift });
  paintGlow(brush, lantern, 0.42 * shown * flicker(brush, 2) ** 3, INK.lamp, 0.55);
}
