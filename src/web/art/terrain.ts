import { type Brush, eachTileInView, grain } from './brush.ts';
import { type Design, tiling } from './stamps.ts';

interface Palette {
  readonly floor: string;
  readonly slab: string;
  readonly pebble: string;
  readonly top: string;
  readonly rim: string;
  /** The wall's face, from its foot up. */
  readonly face: readonly string[];
  /** From 0 for masonry to 1 for raw rock. */
  readonly roughness: number;
}

export interface Rock {
  readonly palette: Palette;
  readonly floors: readonly Design[];
  /** By which of the four tiles around a corner are rock, then by variant. */
  readonly corners: readonly (readonly Design[])[];
}

const VARIANTS = 5;
/** A wall is seen a little from the south: its top is drawn this much higher, and its foot this much lower. */
const RISE = 0.13;
/** Below this many pixels to a tile, detail is only noise. */
export const PLAIN_BELOW = 10;

export function rockOf(palette: Palette): Rock {
  const variants = (count: number, design: (variant: number) => Design): Design[] =>
    Array.from({ length: count }, (_, variant) => design(variant));
  return {
    palette,
    floors: variants(12, (variant) => floorDesign(palette, variant)),
    corners: Array.from({ length: 16 }, (_, mask) =>
      variants(mask === 15 ? 5 * VARIANTS : VARIANTS, (variant) => cornerDesign(palette, mask, variant)),
    ),
  };
}

export type TileTest = (row: number, col: number) => boolean;

/** Fills the view with floor and rock. `floorAt` may give a tile the floor of another kind of rock. */
export function paintTerrain(
  brush: Brush,
  rock: Rock,
  isRock: TileTest,
  floorAt: (row: number, col: number) => Rock = () => rock,
): void {
  const { context, view } = brush;
  const isPlain = brush.scale < PLAIN_BELOW;
  context.fillStyle = isPlain ? rock.palette.top : rock.palette.floor;
  context.fillRect(view.left, view.top, view.right - view.left, view.bottom - view.top);
  if (isPlain) {
    eachTileInView(brush, (row, col) => {
      if (isRock(row, col)) return;
      context.fillStyle = floorAt(row, col).palette.slab;
      context.fillRect(col, row, 1.05, 1.05);
    });
    return;
  }
  const anyOf = (designs: readonly Design[], row: number, col: number): Design =>
    designs[Math.floor(grain(row, col) * designs.length)]!;
  tiling(brush, (press) => {
    eachTileInView(brush, (row, col) => {
      if (!isRock(row, col)) press(anyOf(floorAt(row, col).floors, row, col), col, row);
    });
    // Rock is laid half a tile off the grid, where sixteen pieces make every outline.
    eachTileInView(brush, (row, col) => {
      const mask =
        +isRock(row, col) |
        (+isRock(row, col + 1) << 1) |
        (+isRock(row + 1, col + 1) << 2) |
        (+isRock(row + 1, col) << 3);
      if (mask > 0) press(anyOf(rock.corners[mask]!, row, col), col + 0.5, row + 0.5);
    });
  });
}

function floorDesign({ floor, slab, pebble, roughness }: Palette, variant: number): Design {
  return (context) => {
    const dice = (salt: number): number => grain(variant, salt, 7);
    context.fillStyle = floor;
    context.fillRect(0, 0, 1, 1);
    context.fillStyle = slab;
    context.globalAlpha = 0.6 + 0.4 * dice(0);
    context.beginPath();
    const radii = [1, 2, 3, 4].map((salt) => 0.06 + 0.26 * roughness * dice(salt));
    context.roundRect(0.03, 0.03, 0.94, 0.94, radii);
    context.fill();
    context.globalAlpha = 1;
    for (let stone = 0; stone < variant % 4; stone++) {
      const [x, y, size] = [
        0.15 + 0.7 * dice(10 + stone),
        0.2 + 0.65 * dice(20 + stone),
        0.018 + 0.03 * dice(30 + stone),
      ];
      for (const [color, lift] of [[floor, 0] as const, [pebble, 0.018] as const]) {
        context.fillStyle = color;
        context.beginPath();
        context.ellipse(x, y - lift, size * 1.4, size, 0, 0, 2 * Math.PI);
        context.fill();
      }
    }
  };
}

function cornerDesign(palette: Palette, mask: number, variant: number): Design {
  return (context) => {
    const outline = outlineOf(mask, variant, palette.roughness);
    context.translate(0, RISE);
    context.strokeStyle = 'rgb(20 8 20 / 16%)';
    for (const width of [0.3, 0.14]) {
      context.lineWidth = width;
      context.stroke(outline);
    }
    for (const color of palette.face) {
      context.fillStyle = color;
      context.fill(outline);
      context.translate(0, (-2 * RISE) / palette.face.length);
    }
    context.fillStyle = palette.top;
    context.fill(outline);
    context.clip(outline);
    context.strokeStyle = palette.rim;
    for (const [width, alpha] of [[0.42, 0.2] as const, [0.22, 0.25] as const, [0.07, 1] as const]) {
      Object.assign(context, { lineWidth: width, globalAlpha: alpha }).stroke(outline);
    }
    paintFacets(context, palette, variant + mask * VARIANTS);
  };
}

/** Flat stones, each lit from above. */
function paintFacets(context: CanvasRenderingContext2D, { rim }: Palette, salt: number): void {
  for (let facet = 0; facet < salt % 3; facet++) {
    const dice = (index: number): number => grain(salt, facet, index);
    const size = facet === 0 ? 0.1 + 0.3 * dice(2) ** 2 : 0.05 + 0.08 * dice(2);
    const [x, y] = [size + (1 - 2 * size) * dice(0), RISE + size + (0.95 - 2 * size) * dice(1)];
    for (const [color, alpha, drop] of [['#000', 0.13, 0.05] as const, [rim, 0.17, 0] as const]) {
      Object.assign(context, { fillStyle: color, globalAlpha: alpha }).beginPath();
      for (let corner = 0; corner < 6; corner++) {
        const angle = ((corner + 0.8 * dice(3 + corner)) * Math.PI) / 3;
        context.lineTo(x + size * Math.cos(angle), y + drop + 0.7 * size * Math.sin(angle));
      }
      context.fill();
    }
  }
}

/**
 * The rock around one corner of the grid; the bits of `mask` go clockwise from the top left. Outlines cross the
 * piece's edges at their middles and run on beyond them, so that any two pieces meet.
 */
function outlineOf(mask: number, variant: number, roughness: number): Path2D {
  const outline = new Path2D(mask === 15 ? 'M-1-1H2V2H-1z' : '');
  for (let turn = 0; turn < 4; turn++) {
    const turned = ((mask >> turn) | (mask << (4 - turn))) & 15;
    const rough = (salt: number): number => (grain(mask, variant, 4 * salt + turn) - 0.5) * 0.17 * roughness;
    const bevel = 0.03 + 0.08 * roughness;
    const bend = (side: number): string => {
      const [near, far] = [0.5 + side * bevel * (1 + rough(0) * 6), 0.5 + side * (0.06 + 0.2 * roughness)];
      const points = [`${0.5 + rough(1) / 2} ${far}`, `${near} ${near}`, `${far} ${0.5 + rough(2) / 2}`];
      return `.5 ${0.5 + side * 0.36} ${points.join(' ')} ${0.5 + side * 0.4} .5`;
    };
    const ledge = [0.8, 0.6, 0.4, 0.2]
      .map((x, index) => `${x + rough(index)} ${0.5 + rough(index + 4)}`)
      .join(' ');
    const shape = {
      1: `M-1-1H.5L${bend(-1)}H-1z`,
      5: `M-1-1H.5L${bend(-1)}H-1z`,
      3: `M-1-1H2V.5H.95L${ledge} .05 .5H-1z`,
      11: `M-1-1V2H.5L${bend(1)}H2V-1z`,
    }[turned];
    if (shape) {
      outline.addPath(
        new Path2D(shape),
        new DOMMatrix()
          .translate(0.5, 0.5)
          .rotate(90 * turn)
          .translate(-0.5, -0.5),
      );
    }
  }
  return outline;
}
