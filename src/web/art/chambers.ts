import { type Brush, between, distanceBetween, grain, type Spot } from './brush.ts';
import { strokePath } from './marks.ts';
import { SANDSTONE } from './rocks.ts';
import { paintTerrain } from './terrain.ts';

export interface Chamber extends Spot {
  /** Gives it its own shape. */
  readonly number: number;
  readonly radius: number;
}

type Passage = readonly [Spot, Spot];

const PASSAGE_WIDTH = 0.34;
const RISE = 0.12;

/** Rooms and the passages between them, cut into rock that fills the view. */
export function paintChambers(
  brush: Brush,
  chambers: readonly Chamber[],
  passages: readonly Passage[],
): void {
  const { context } = brush;
  const { floor, slab, pebble, rim, face } = SANDSTONE.palette;
  paintTerrain(brush, SANDSTONE, () => true);
  const [rooms, ways] = [new Path2D(), new Path2D()];
  for (const chamber of chambers) rooms.addPath(outlineOf(chamber, 1));
  for (const passage of passages) wind(ways, passage);
  const cut = (color: string, grown: number, down: number, alpha = 1): void => {
    context.save();
    context.translate(0, down);
    strokePath(brush, ways, { color, width: PASSAGE_WIDTH + grown, alpha });
    strokePath(brush, rooms, { color, width: 0.1 + grown, alpha });
    Object.assign(context, { fillStyle: color, globalAlpha: alpha }).fill(rooms);
    context.restore();
  };
  cut(rim, 0.5, -RISE / 2, 0.22);
  cut(rim, 0.17, -RISE);
  cut(rim, 0.17, 0);
  cut(face[2]!, 0.05, -RISE);
  cut(face[0]!, 0.05, -RISE / 3);
  cut(floor, 0, 0.03);
  for (const chamber of chambers) {
    Object.assign(context, { fillStyle: slab }).fill(outlineOf(chamber, 0.86));
    context.fillStyle = pebble;
    for (let stone = 0; stone < 5; stone++) {
      const [angle, out] = [
        7 * grain(chamber.number, stone, 3),
        chamber.radius * (0.45 + 0.35 * grain(chamber.number, stone, 4)),
      ];
      context.beginPath();
      context.ellipse(
        chamber.x + out * Math.cos(angle),
        chamber.y + out * Math.sin(angle),
        0.04,
        0.025,
        0,
        0,
        7,
      );
      context.fill();
    }
  }
}

function outlineOf({ x, y, number, radius }: Chamber, share: number): Path2D {
  const outline = new Path2D();
  for (let corner = 0; corner < 13; corner++) {
    const angle = ((corner + 0.5 * grain(number, corner)) * 2 * Math.PI) / 13;
    const out = share * radius * (0.9 + 0.18 * grain(number, corner, 1));
    outline.lineTo(x + out * Math.cos(angle), y + 0.92 * out * Math.sin(angle));
  }
  outline.closePath();
  return outline;
}

function wind(path: Path2D, [from, to]: Passage): void {
  const bends = Math.min(40, Math.ceil(distanceBetween(from, to) * 1.6));
  path.moveTo(from.x, from.y);
  for (let bend = 1; bend <= bends; bend++) {
    const { x, y } = between(from, to, bend / bends);
    const stray = (salt: number): number => (grain(Math.round(x * 8), Math.round(y * 8), salt) - 0.5) * 0.16;
    path.lineTo(x + stray(0), y + stray(1));
  }
}
