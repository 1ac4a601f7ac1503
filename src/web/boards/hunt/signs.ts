import type { Hazard } from '../../../games/hunt/schemas.ts';
import { BAT, GUARD, PIT } from '../../art/cast.ts';
import { oval, type Sprite, spriteOf } from '../../art/sprite.tsx';

function badge(ground: string, ink: string, path: string): Sprite {
  return spriteOf([ground, oval(16, 16, 14)], [ink, path]);
}

const fume = (x: number): string => `M${x} 7q-4 4.5-1 9t-.5 9h2.7q3.5-4.5.5-9t1-9z`;
const ripple = (x: number, half: number): string =>
  `M${x} ${16 - half}q${half} ${half} 0 ${2 * half}l1.8 1.5q${half + 1.5} ${-half - 1.5} 0 ${-2 * half - 3}z`;

/** Each hazard, and the sign of sensing it from next door, which must not be taken for the thing itself. */
export const HAZARD_LOOKS = {
  bats: {
    sprite: BAT,
    tone: 'magic',
    sense: 'rustling',
    means: 'Bats',
    sign: badge('#cfa6ff', '#2c1850', oval(8.5, 16, 2) + ripple(11.5, 3.5) + ripple(16.5, 7)),
  },
  guard: {
    sprite: GUARD,
    tone: 'danger',
    sense: 'stench',
    means: 'Guard',
    sign: badge('#ff8672', '#45120f', fume(10) + fume(15.5) + fume(21)),
  },
  pit: {
    sprite: PIT,
    tone: 'frost',
    sense: 'wind',
    means: 'A pit',
    sign: badge(
      '#aee3ff',
      '#12304a',
      'M6 12h12a1.5 1.5 0 1 0-1.4-2l-2.3-.8A4 4 0 1 1 18 14.5H6zM6 17h16a4 4 0 1 1-3.7 5.3l2.3-.8a1.5 1.5 0 1 0 1.4-2H6zM8 22h7v2.4H8z',
    ),
  },
} as const satisfies Record<Hazard, unknown>;
