import type { VNode } from 'preact';
import { type Brush, INK, type Spot } from './brush.ts';
import { type Design, stamp } from './stamps.ts';

/** Filled SVG paths in a box of 32 by 32, back to front. One dark outline goes around them all. */
export type Layers = readonly (readonly [color: string, path: string])[];

export interface Sprite {
  readonly layers: Layers;
  readonly design: Design;
}

const BOX = 32;
const OUTLINE = 2;

export function spriteOf(...drawn: Layers): Sprite {
  // Each shape is filled alone, or two that are wound opposite ways would cut a hole where they overlap.
  const layers = drawn.flatMap(([color, paths]) =>
    paths.split(/(?=M)/).map((path) => [color, path] as const),
  );
  const design: Design = (context) => {
    context.scale(1 / BOX, 1 / BOX);
    context.strokeStyle = INK.outline;
    context.lineWidth = OUTLINE;
    for (const [, path] of layers) context.stroke(new Path2D(path));
    for (const [color, path] of layers) Object.assign(context, { fillStyle: color }).fill(new Path2D(path));
  };
  return { layers, design };
}

export function oval(x: number, y: number, across: number, down = across): string {
  return `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`;
}

interface Pose {
  readonly size?: number;
  readonly isFlipped?: boolean;
  /** How far above its shadow it is. Without it there is no shadow. */
  readonly lift?: number;
  readonly alpha?: number;
}

export function paintSprite(brush: Brush, sprite: Sprite, { x, y }: Spot, pose: Pose = {}): void {
  const { context } = brush;
  const { size = 1, isFlipped, lift, alpha = 1 } = pose;
  context.save();
  context.globalAlpha *= alpha;
  context.translate(x, y);
  if (lift !== undefined) {
    context.fillStyle = 'rgb(15 6 18 / 35%)';
    context.beginPath();
    context.ellipse(0, size * 0.41, size * 0.3, size * 0.09, 0, 0, 2 * Math.PI);
    context.fill();
  }
  if (isFlipped) context.scale(-1, 1);
  stamp(brush, sprite.design, -size / 2, -size / 2 - (lift ?? 0), size);
  context.restore();
}

/** The same drawing in the page. */
export function SpriteIcon({ sprite: { layers } }: { readonly sprite: Sprite }): VNode {
  return (
    <svg class="sprite" viewBox={`0 0 ${BOX} ${BOX}`} aria-hidden="true">
      <path
        d={layers.map(([, path]) => path).join('')}
        fill="none"
        stroke={INK.outline}
        stroke-width={OUTLINE}
        stroke-linejoin="round"
      />
      {layers.map(([color, path]) => (
        <path key={path + color} d={path} fill={color} />
      ))}
    </svg>
  );
}
