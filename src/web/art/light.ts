import { type Brush, clamp, distanceBetween, type Spot } from './brush.ts';

/** What rock is multiplied by as the light grows in equal steps: black, a cold gloom, then the lamp's warmth. */
const RAMP = [
  [10, 8, 16],
  [78, 70, 116],
  [152, 122, 138],
  [226, 180, 150],
  [255, 240, 212],
] as const;

/** Fewer pixels than this between samples would cost time and show nothing. */
const SAMPLE_PIXELS = 11;

const lightMap = document.createElement('canvas');

/** Shades all that is drawn so far. `brightnessAt` gives 0 for black and 1 for full lamplight. */
export function paintLight({ context, view, scale }: Brush, brightnessAt: (spot: Spot) => number): void {
  // Samples keep their places in the scene, or the light would crawl as the camera moves.
  const step = 2 ** Math.ceil(Math.log2(Math.max(SAMPLE_PIXELS / scale, 1 / 32)));
  const [left, top] = [(Math.floor(view.left / step) - 1) * step, (Math.floor(view.top / step) - 1) * step];
  const [width, height] = [
    Math.ceil((view.right - left) / step) + 1,
    Math.ceil((view.bottom - top) / step) + 1,
  ];
  const image = new ImageData(width, height);
  for (let sample = 0; sample < width * height; sample++) {
    const spot = {
      x: left + ((sample % width) + 0.5) * step,
      y: top + (Math.floor(sample / width) + 0.5) * step,
    };
    const level = clamp(brightnessAt(spot), 0, 0.999) * (RAMP.length - 1);
    const [low, high] = [RAMP[Math.floor(level)]!, RAMP[Math.floor(level) + 1]!];
    for (let channel = 0; channel < 3; channel++) {
      image.data[4 * sample + channel] = low[channel]! + (high[channel]! - low[channel]!) * (level % 1);
    }
    image.data[4 * sample + 3] = 255;
  }
  Object.assign(lightMap, { width, height }).getContext('2d')!.putImageData(image, 0, 0);
  context.globalCompositeOperation = 'multiply';
  context.drawImage(lightMap, left, top, width * step, height * step);
  context.globalCompositeOperation = 'source-over';
}

/** Near 1, and never quite steady. */
export function flicker({ time }: Brush, phase = 0): number {
  return 1 + 0.025 * Math.sin(time * 7 + phase) + 0.02 * Math.sin(time * 11.3 + 2 * phase);
}

/** How much of a lamp's light reaches a spot: 1 beside it, 0 from `reach` on. */
export function lamplight(lamp: Spot, spot: Spot, reach: number): number {
  const share = Math.max(0, 1 - distanceBetween(lamp, spot) / reach);
  return share * share * (3 - 2 * share);
}

/** A value for each tile, blended between the tiles' centres. */
export function blended({ x, y }: Spot, valueAt: (row: number, col: number) => number): number {
  const [col, row] = [Math.floor(x - 0.5), Math.floor(y - 0.5)];
  const [across, down] = [x - 0.5 - col, y - 0.5 - row];
  const along = (line: number): number => valueAt(line, col) * (1 - across) + valueAt(line, col + 1) * across;
  return along(row) * (1 - down) + along(row + 1) * down;
}

/** A halo in the air. `color` is `#rrggbb`. */
export function paintGlow(
  { context }: Brush,
  { x, y }: Spot,
  radius: number,
  color: string,
  strength: number,
): void {
  const gradient = context.createRadialGradient(x, y, 0, x, y, radius);
  gradient.addColorStop(0, color);
  gradient.addColorStop(0.35, `${color}66`);
  gradient.addColorStop(1, `${color}00`);
  context.save();
  context.globalCompositeOperation = 'lighter';
  context.globalAlpha = strength;
  context.fillStyle = gradient;
  context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
  context.restore();
}
