import { join } from 'node:path';
import { expect, test } from 'vitest';
import { describeGame } from '../../test/support/game-suite.ts';
import { findGame, GAMES } from '../../test/support/games.ts';

for (const game of GAMES) {
  const { default: cases } = await import(`./${game.id}/suite-cases.ts`);
  describeGame(game, cases, join(import.meta.dirname, game.id));
}

test('an unknown game is refused with the choices', () => {
  expect(() => findGame('chess')).toThrow(/unknown game "chess"/);
});
