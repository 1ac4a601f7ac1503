import { type Brush, grain, INK, type Spot } from '../art/brush.ts';
import { BAT, CHEST, EXPLORER, GOLD, ORB } from '../art/cast.ts';
import type { Scene } from '../art/easel.ts';
import { flicker, paintGlow } from '../art/light.ts';
import { paintLines, paintMotes } from '../art/marks.ts';
import { paintSprite } from '../art/sprite.tsx';
import { paintCaver } from '../art/walker.ts';

const HEIGHT = 10;
const WATER = 8;

/** From far to near: the rock in lamplight, the same in shadow, and how far it reaches into the hall. */
const CURTAINS = [
  { lit: '#b9703a', dark: '#231a2e', roof: 2.6, spike: 3.2, width: 0.55 },
  { lit: '#874628', dark: '#1b1424', roof: 1.6, spike: 3, width: 0.8 },
  { lit: '#4d2622', dark: '#140f1b', roof: 0.7, spike: 2.6, width: 1.1 },
] as const;

/** A hall of dripstone over a lake, seen from the side. Its height is fixed, and it runs on to either side. */
export const PANORAMA: Scene = {
  bounds: { left: 0, top: 0, right: 1, bottom: HEIGHT },
  zoom: { least: 0, close: 0, most: Infinity },
  paint(brush) {
    const { context, view, time } = brush;
    const width = view.right - view.left;
    const lamp = { x: view.left + width * (width > 24 ? 0.68 : 0.36), y: 6.6 };
    const orb = { x: lamp.x + Math.min(8.5, width * 0.46), y: 6.3 };
    const radiance = (inner: string, outer: string, reach: number): CanvasGradient => {
      const gradient = context.createRadialGradient(
        lamp.x,
        lamp.y,
        0.5,
        lamp.x,
        lamp.y,
        reach * flicker(brush),
      );
      gradient.addColorStop(0, inner);
      gradient.addColorStop(1, outer);
      return gradient;
    };
    context.fillStyle = radiance('#f2b05a', '#2a2038', 10.5);
    context.fillRect(view.left, 0, width, HEIGHT);
    CURTAINS.forEach((curtain, layer) => {
      context.fillStyle = radiance(curtain.lit, curtain.dark, 11);
      paintDripstone(brush, lamp, layer, 0, 1);
      paintDripstone(brush, lamp, layer, WATER + 0.4, -0.55);
    });

    context.fillStyle = radiance('#6a4238', '#100f20', 8);
    context.fillRect(view.left, WATER, width, HEIGHT - WATER);
    paintRipples(brush, lamp.x + 0.7, INK.lamp);
    paintRipples(brush, orb.x, '#b58aff');
    paintIsland(brush, { x: lamp.x + 0.4, y: 7.75 }, 3.6, '#b9793f');
    paintIsland(brush, { x: orb.x, y: 7.3 }, 1.5, '#7a5ab0');

    paintGlow(brush, orb, 4.5 * flicker(brush, 1), '#7a48e0', 0.55);
    paintSprite(brush, ORB, orb, { size: 2.2 });
    paintSprite(brush, CHEST, { x: lamp.x + 2.6, y: 7.2 }, { size: 1.7 });
    paintSprite(brush, GOLD[1], { x: lamp.x + 1.65, y: 7.6 }, { size: 0.9 });
    paintCaver(brush, EXPLORER, { at: { x: lamp.x - 0.5, y: 6.85 }, isFlipped: false, lift: 0 }, 3);
    for (let bat = 0; bat < 3; bat++) {
      const x = lamp.x + 2.2 + 1.5 * bat + 0.5 * Math.sin(time * 0.8 + bat * 2);
      const y = 4 - 0.9 * (bat % 2) + 0.3 * Math.sin(time * 2.1 + bat * 3);
      paintSprite(brush, BAT, { x, y }, { size: 1.15 - 0.2 * bat });
    }
    paintMotes(brush, lamp, 4);
  },
};

/** A row of spikes that hang from `base`, or with a negative `reach` stand on it. They part around the lamp. */
function paintDripstone(
  { context, view }: Brush,
  lamp: Spot,
  layer: number,
  base: number,
  reach: number,
): void {
  const { roof, spike, width } = CURTAINS[layer]!;
  const salt = 2 * layer + (reach < 0 ? 1 : 0);
  const opening = (index: number): number => Math.min(1.25, 0.45 + Math.abs(index * width) / 11);
  const root = (index: number): number =>
    base + reach * roof * opening(index) * (0.8 + 0.4 * grain(index, salt, 1));
  context.beginPath();
  context.moveTo(view.left - 2, base);
  for (
    let index = Math.floor((view.left - lamp.x) / width) - 1;
    index * width + lamp.x < view.right + 1;
    index++
  ) {
    const x = lamp.x + index * width;
    const length = reach * spike * opening(index) * grain(index, salt) ** 2.2;
    const tip = root(index) + length + 0.15 * reach;
    context.lineTo(x, root(index));
    context.quadraticCurveTo(x + width * 0.34, root(index) + length * 0.2, x + width * 0.44, tip);
    context.quadraticCurveTo(x + width * 0.5, tip + 0.12 * reach, x + width * 0.56, tip);
    context.quadraticCurveTo(x + width * 0.66, root(index + 1) + length * 0.2, x + width, root(index + 1));
  }
  context.lineTo(view.right + 2, base);
  context.fill();
}

function paintRipples(brush: Brush, x: number, color: string): void {
  for (let ripple = 0; ripple < 7; ripple++) {
    const y = WATER + 0.55 + ripple * 0.2;
    const middle = x + (grain(ripple, 5) - 0.5) * 1.2 + 0.2 * Math.sin(brush.time * 1.3 + ripple * 1.9);
    const half = (1.5 - ripple * 0.14) * (0.5 + grain(ripple, 6));
    paintLines(
      brush,
      [
        [
          { x: middle - half, y },
          { x: middle + half, y },
        ],
      ],
      { color, width: 0.06, alpha: 0.55 - ripple * 0.06 },
    );
  }
}

function paintIsland({ context }: Brush, { x, y }: Spot, half: number, color: string): void {
  const slab = (fill: string, points: readonly (readonly [number, number])[]): void => {
    context.fillStyle = fill;
    context.beginPath();
    for (const [across, down] of points) context.lineTo(x + across * half, down);
    context.fill();
  };
  const foot = WATER + 0.45;
  slab('#21151d', [
    [-1.2, foot],
    [-1, y + 0.1],
    [1, y + 0.1],
    [1.25, foot],
  ]);
  slab('#3b2427', [
    [-0.75, foot],
    [-0.6, y],
    [0.1, y],
    [-0.1, foot],
    [0.5, foot],
    [0.45, y],
    [0.8, y],
    [0.9, foot],
  ]);
  slab(color, [
    [-1, y + 0.1],
    [-0.8, y - 0.25],
    [0.75, y - 0.25],
    [1, y + 0.1],
    [0.5, y + 0.28],
    [-0.5, y + 0.3],
  ]);
}
