import { type Brush, between, clamp, INK, isInView, type Spot, shifted } from '../../art/brush.ts';
import { CHEST, EXPLORER } from '../../art/cast.ts';
import { paintGlow } from '../../art/light.ts';
import { paintBurst, paintLines, paintPuff, paintRing, paintText } from '../../art/marks.ts';
import { paintSprite } from '../../art/sprite.tsx';
import { paintProbe, probeRadius } from '../../art/town.ts';
import { paintCaver } from '../../art/walker.ts';

interface Probe {
  readonly spot: Spot;
  readonly round: number;
  readonly isHit: boolean;
}

/** The share of a round's showing in which the last probe begins. The first begins at once. */
const STAGGER = 0.5;
/** The share of a probe's own time in which the drill comes down. */
const DROP = 0.3;
/** More words than this would cover the town. */
const MOST_PUFFS = 12;

/** From 0 to 1, for the probe at `index` of the latest round's `count`. */
export function ownProgress(drilling: number, index: number, count: number): number {
  return clamp((drilling - (STAGGER * index) / count) / (1 - STAGGER), 0, 1);
}

/** From 0 to 1 as what the probe has struck comes to light. */
export function lightOf(progress: number): number {
  return clamp((progress - DROP) / 0.4, 0, 1);
}

export function paintDrilling(
  brush: Brush,
  { spot, round, isHit }: Probe,
  progress: number,
  count: number,
): void {
  if (progress === 0 || !isInView(brush, spot)) return;
  const radius = probeRadius(brush);
  if (progress < DROP) {
    const tip = shifted(spot, 0, -0.9 * (1 - progress / DROP) ** 2);
    paintLines(brush, [[shifted(tip, 0, -0.45), tip]], {
      color: INK.frost,
      width: radius / 2,
      isOutlined: true,
    });
    return;
  }
  paintProbe(brush, spot, isHit);
  const size = radius * 1.25;
  if (size * brush.scale >= 9)
    paintText(brush, String(round), spot, { size, color: isHit ? INK.outline : '#c3d2e8', plate: '#0000' });
  if (progress === 1) return;
  const after = (progress - DROP) / (1 - DROP);
  const color = isHit ? INK.lamp : INK.frost;
  paintRing(brush, spot, 0.2 + 0.7 * after, { color, width: 0.05, alpha: 1 - after });
  paintBurst(brush, spot, isHit ? INK.gold : INK.dim, after, isHit ? 0.8 : 0.4);
  if (isHit && count <= MOST_PUFFS) paintPuff(brush, 'Hit!', shifted(spot, 0, 0.3), INK.gold, after);
}

/** The guess is put to the test: someone walks the true tunnel with a lamp, and finds the chest if it was right. */
export function paintWalkThrough(
  brush: Brush,
  course: readonly Spot[],
  isRight: boolean,
  progress: number,
): void {
  const last = course.at(-1);
  if (!last) return;
  const walked = Math.min(1, progress / 0.7) * (course.length - 1);
  const [from, to] = [course[Math.floor(walked)]!, course[Math.ceil(walked)]!];
  const at = between(from, to, walked % 1);
  const color = isRight ? INK.gold : INK.danger;
  const size = Math.max(0.55, 22 / brush.scale);
  paintLines(brush, [[...course.slice(0, Math.floor(walked) + 1), at]], { color, width: 0.4, alpha: 0.22 });
  if (isRight) {
    paintGlow(brush, last, 1.2, INK.gold, 0.4);
    paintSprite(brush, CHEST, shifted(last, 0.75 * size, 0), { size: 0.85 * size });
  }
  const lift = 0.06 * Math.abs(Math.sin(Math.PI * 2 * walked));
  paintCaver(brush, EXPLORER, { at, lift, isFlipped: to.x < from.x }, size, color);
  if (progress > 0.7) paintBurst(brush, last, color, (progress - 0.7) / 0.3, isRight ? 2 : 0.7);
}
