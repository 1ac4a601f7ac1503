import { type Brush, clamp } from './brush.ts';

/** Draws within the square from 0 to 1. */
export type Design = (context: CanvasRenderingContext2D) => void;

const stamps = new WeakMap<Design, Map<number, HTMLCanvasElement>>();

/** Presses a small drawing onto a square. It is drawn once for each size that it is wanted at, and then copied. */
export function stamp({ context }: Brush, design: Design, x: number, y: number, size = 1): void {
  context.drawImage(imageOf(design, Math.abs(context.getTransform().d) * size), x, y, size, size);
}

/** For many tiles at once. It keeps to whole pixels, or seams would show between them. */
export function tiling(
  { context }: Brush,
  lay: (press: (design: Design, x: number, y: number) => void) => void,
): void {
  const { a: pixels, e: left, f: top } = context.getTransform();
  context.save();
  context.resetTransform();
  lay((design, x, y) => {
    const [across, down] = [Math.round(left + x * pixels), Math.round(top + y * pixels)];
    const [right, bottom] = [Math.round(left + (x + 1) * pixels), Math.round(top + (y + 1) * pixels)];
    context.drawImage(imageOf(design, pixels), across, down, right - across, bottom - down);
  });
  context.restore();
}

function imageOf(design: Design, pixels: number): HTMLCanvasElement {
  // A few sizes serve all scales, so that zooming does not draw everything anew each frame.
  const side = clamp(Math.ceil(2 ** (Math.ceil(2 * Math.log2(pixels)) / 2)), 4, 512);
  let sizes = stamps.get(design);
  if (!sizes) {
    sizes = new Map();
    stamps.set(design, sizes);
  }
  let image = sizes.get(side);
  if (!image) {
    image = Object.assign(document.createElement('canvas'), { width: side, height: side });
    const context = image.getContext('2d')!;
    context.scale(side, side);
    context.lineJoin = 'round';
    context.lineCap = 'round';
    design(context);
    sizes.set(side, image);
  }
  return image;
}
