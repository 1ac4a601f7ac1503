import { join } from 'node:path';
import { expect, test } from 'vitest';
import { describeGame } from '../../test/support/game-suite.ts';
import { BUILT_IN_GAMES } from './index.ts';

for (const game of BUILT_IN_GAMES.games) {
  const { default: cases } = await import(`./${game.id}/suite-cases.ts`);
  describeGame(game, cases, join(import.meta.dirname, game.id));
}

test('an unknown game is refused with the choices', () => {
  expect(() => BUILT_IN_GAMES.find('chess')).toThrow(/unknown game "chess"/);
});
