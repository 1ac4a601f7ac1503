import { expect } from 'vitest';
import { reviewGame } from '../../src/referee/review/review.ts';
import { startMatch, type World } from './games.ts';

export function matchAfter(game, world: World, actions: object[]) {
  const match = startMatch(game, world);
  for (const action of actions) expect(match.submit(action)).not.toHaveProperty('refused');
  return match;
}

export const reviewOf = (game, world: World, actions: object[], seat = 0) =>
  reviewGame(matchAfter(game, world, actions), seat);

export const faultsOf = ({ turns }) => turns.filter(({ verdict }) => /mistake|blunder/.test(verdict));
