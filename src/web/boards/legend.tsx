import type { VNode } from 'preact';
import { type Sprite, SpriteIcon } from '../art/sprite.tsx';

/** A small drawing, or a sample of a line or a ring. */
export type Sample = Sprite | { readonly color: string; readonly shape: keyof typeof SHAPES };

const SHAPES = {
  line: 'M3 16h26',
  dashes: 'M3 16h4m7 0h4m7 0h4',
  dots: 'M4 16h.1m8 0h.1m8 0h.1m8 0h.1',
  ring: 'M8 16a8 8 0 1 0 16 0 8 8 0 1 0-16 0',
  disc: 'M8 16a8 8 0 1 0 16 0 8 8 0 1 0-16 0m4 0a4 4 0 1 0 8 0 4 4 0 1 0-8 0h4',
  cross: 'M10 10l12 12m0-12L10 22',
} as const;

export function Legend({
  entries,
}: {
  readonly entries: readonly (readonly [Sample, string])[];
}): VNode | null {
  if (entries.length === 0) return null;
  return (
    <ul class="legend" aria-label="Legend">
      {entries.map(([sample, meaning]) => (
        <li key={meaning}>
          {'layers' in sample ? (
            <SpriteIcon sprite={sample} />
          ) : (
            <svg class="sprite" viewBox="0 0 32 32" aria-hidden="true">
              <path
                d={SHAPES[sample.shape]}
                fill="none"
                stroke={sample.color}
                stroke-width="4.5"
                stroke-linecap="round"
              />
            </svg>
          )}
          {meaning}
        </li>
      ))}
    </ul>
  );
}
