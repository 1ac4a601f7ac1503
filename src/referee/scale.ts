import type { Setup } from './setup.ts';

/** The scores that intervals and verdicts allow for, although no game may have shown them yet. */
export interface Scale {
  readonly low: number;
  readonly high: number;
  /** Whether only the games themselves can show how good a score may be. */
  readonly isOpen: boolean;
}

/** From a loss to a win. */
export const SHARES: Scale = { low: 0, high: 1, isOpen: false };

/** What the game declares. Where it is silent, the seat's forfeit is the worst score and its rival's the best. */
export function scaleOf({ game, options, map }: Setup, seat: number): Scale {
  const { min, max, great } = game.scoreRange?.(options, seat, map?.value) ?? {};
  const afterForfeit = (loser: number): number =>
    game.start(options, 0n, map?.value).forfeit(loser).scores[seat]!;
  const isHighBetter = game.seats[seat]!.better === 'high';
  const worst = (isHighBetter ? min : max) ?? afterForfeit(seat);
  const declaredBest = (isHighBetter ? max : min) ?? great;
  const best = declaredBest ?? (game.seats.length === 2 ? afterForfeit(1 - seat) : worst);
  return {
    low: Math.min(worst, best),
    high: Math.max(worst, best),
    isOpen: declaredBest === undefined && best === worst,
  };
}

/** The scale of the mean of a seed's two games, or of the one that decides. */
export function swappedScaleOf(setup: Setup): Scale {
  const { decidingSeat } = setup.game;
  if (decidingSeat !== undefined) return scaleOf(setup, decidingSeat);
  const [first, second] = [scaleOf(setup, 0), scaleOf(setup, 1)];
  return {
    low: (first.low + second.low) / 2,
    high: (first.high + second.high) / 2,
    isOpen: first.isOpen || second.isOpen,
  };
}

/** The scale of the match points that a seed gives when it is played both ways round. */
export function pointsScaleOf(setup: Setup): Scale {
  if (setup.game.decidingSeat !== undefined) return SHARES;
  const { low, high, isOpen } = swappedScaleOf(setup);
  return { low: 2 * low, high: 2 * high, isOpen };
}
