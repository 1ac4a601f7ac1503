import { type Brush, grain, INK, type Spot } from './brush.ts';

interface Lettering {
  /** In the scene's units. */
  readonly size: number;
  readonly color?: string;
  /** Sets the text on a plate of this colour instead of outlining it. */
  readonly plate?: string;
  readonly alpha?: number;
}

export function paintText(brush: Brush, text: string, { x, y }: Spot, lettering: Lettering): void {
  const { context, scale } = brush;
  const { color = INK.plain, plate, alpha = 1 } = lettering;
  const pixels = Math.round(lettering.size * scale);
  context.save();
  // Browsers set type badly at a fraction of a pixel, however much it is then enlarged.
  context.translate(x, y);
  context.scale(1 / scale, 1 / scale);
  context.globalAlpha *= alpha;
  context.font = `700 ${pixels}px "Figtree Variable", system-ui, sans-serif`;
  context.textAlign = 'center';
  if (plate) {
    const height = pixels * 1.3;
    const width = Math.max(height, context.measureText(text).width + pixels * 0.6);
    context.fillStyle = plate;
    context.beginPath();
    context.roundRect(-width / 2, -height / 2, width, height, height / 2);
    context.fill();
  } else {
    context.strokeStyle = INK.outline;
    context.lineWidth = Math.max(2.5, pixels / 4);
    context.strokeText(text, 0, pixels * 0.35);
  }
  context.fillStyle = color;
  context.fillText(text, 0, pixels * 0.35);
  context.restore();
}

export interface Pen {
  readonly color: string;
  readonly width: number;
  readonly dash?: readonly number[];
  readonly alpha?: number;
  /** Lays a dark line under it, to stand out from any ground. */
  readonly isOutlined?: boolean;
}

export function strokePath({ context, scale }: Brush, path: Path2D, pen: Pen): void {
  context.save();
  context.globalAlpha *= pen.alpha ?? 1;
  context.setLineDash([...(pen.dash ?? [])]);
  if (pen.isOutlined) {
    Object.assign(context, { strokeStyle: INK.outline, lineWidth: pen.width + 3 / scale }).stroke(path);
  }
  Object.assign(context, { strokeStyle: pen.color, lineWidth: pen.width }).stroke(path);
  context.restore();
}

export function paintLines(brush: Brush, lines: Iterable<readonly Spot[]>, pen: Pen): void {
  const path = new Path2D();
  for (const line of lines) {
    line.forEach(({ x, y }, index) => {
      if (index === 0) path.moveTo(x, y);
      else path.lineTo(x, y);
    });
  }
  strokePath(brush, path, pen);
}

export function paintRing(brush: Brush, { x, y }: Spot, radius: number, pen: Pen): void {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  strokePath(brush, path, pen);
}

export function paintDisc({ context }: Brush, { x, y }: Spot, radius: number, color: string): void {
  context.fillStyle = color;
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fill();
}

export function paintCross(brush: Brush, { x, y }: Spot, radius: number, pen: Pen): void {
  const arm = (slope: number): Spot[] =>
    [-radius, radius].map((step) => ({ x: x + step, y: y + slope * step }));
  paintLines(brush, [arm(1), arm(-1)], pen);
}

/** What a hint means. It is round, so that more than its colour tells it from the pointer. */
export function paintHint(brush: Brush, spot: Spot, radius = 0.48): void {
  const width = Math.max(radius / 6, 2 / brush.scale);
  paintRing(brush, spot, radius, {
    color: INK.magic,
    width,
    dash: [0.45 * radius, 0.335 * radius],
    isOutlined: true,
  });
}

/** Four corners around the spot that the pointer is on. */
export function paintBrackets(brush: Brush, { x, y }: Spot, color: string, radius = 0.44): void {
  const reach = radius * (1 + 0.04 * Math.sin(brush.time * 5));
  const corners = [-1, 1].flatMap((across) =>
    [-1, 1].map((down) => [
      { x: x + across * reach * 0.5, y: y + down * reach },
      { x: x + across * reach, y: y + down * reach },
      { x: x + across * reach, y: y + down * reach * 0.5 },
    ]),
  );
  paintLines(brush, corners, { color, width: Math.max(radius / 7, 1.5 / brush.scale), isOutlined: true });
}

export function paintArrowhead(brush: Brush, from: Spot, tip: Spot, size: number, pen: Pen): void {
  const heading = Math.atan2(tip.y - from.y, tip.x - from.x);
  const barb = (turn: number): Spot => ({
    x: tip.x - size * Math.cos(heading + turn),
    y: tip.y - size * Math.sin(heading + turn),
  });
  paintLines(brush, [[barb(-0.75), tip, barb(0.75)]], pen);
}

/** Text that rises and fades as `progress` goes from 0 to 1. */
export function paintPuff(brush: Brush, text: string, { x, y }: Spot, color: string, progress: number): void {
  if (progress >= 1) return;
  const size = Math.max(0.36, 14 / brush.scale);
  paintText(
    brush,
    text,
    { x, y: y - 0.55 - 0.7 * Math.sqrt(progress) },
    { size, color, alpha: 1 - progress ** 3 },
  );
}

/** Sparks that fly outwards as `progress` goes from 0 to 1. */
export function paintBurst(brush: Brush, { x, y }: Spot, color: string, progress: number, reach = 1): void {
  if (progress >= 1) return;
  for (let spark = 0; spark < 16; spark++) {
    const angle = spark * 2.4;
    const flown = reach * Math.sqrt(progress) * (0.4 + 0.6 * grain(spark, 1));
    const spot = {
      x: x + flown * Math.cos(angle),
      y: y + flown * Math.sin(angle) + 0.3 * reach * progress ** 2,
    };
    paintDisc(brush, spot, (0.04 + 0.03 * reach) * (1 - progress), color);
  }
}

/** Dust that drifts in a lamp's light. */
export function paintMotes(brush: Brush, lamp: Spot, reach: number): void {
  const { time, context } = brush;
  for (let row = Math.floor(lamp.y - reach); row < lamp.y + reach; row++) {
    for (let col = Math.floor(lamp.x - reach); col < lamp.x + reach; col++) {
      const age = (time * 0.09 + grain(row, col, 3)) % 1;
      const spot = { x: col + grain(row, col, 4) + 0.15 * Math.sin(time * 0.7 + row), y: row + 1 - age };
      const nearness = 1 - Math.hypot(spot.x - lamp.x, spot.y - lamp.y) / reach;
      context.globalAlpha = Math.max(0, nearness) * Math.sin(age * Math.PI) * 0.8;
      paintDisc(brush, spot, 1.2 / brush.scale, '#ffe6b0');
    }
  }
  context.globalAlpha = 1;
}
