import { expect, test } from 'vitest';
import { findGame } from '../../../test/support/games.ts';
import { gamesWithFate } from './games-by-fate.ts';

/** Each game is `ROUND ENDING NAME:SCORE...`. */
const rowsOf = (games: string[]) =>
  games.map((text, id) => {
    const [round, ending, ...seats] = text.split(' ');
    const seatOf = ([bot, score, status = 'ok']) => ({ bot, score: Number(score), status });
    return { id, round: Number(round), ending, seats: seats.map((seat) => seatOf(seat.split(':'))) };
  });

test.each([
  ['cavern', ['1 escaped a:5', '2 crushed a:0', '3 forfeit a:0:crash'], [[0], [1, 2], []]],
  ['race', ['1 treasure a:1 b:0', '1 treasure b:1 a:0', '2 draw b:0.5 a:0.5'], [[0], [1], [2]]],
  [
    'dig',
    ['1 found a:9 b:9', '1 found b:7 a:7', '2 found a:8 b:8', '2 missed b:37 a:37', '3 found b:1 a:1'],
    [[0, 1], [2, 3], []],
  ],
])('in %s, the games that a won, lost and tied', (id, games, ids) => {
  const found = ['won', 'lost', 'even'].map((fate) => gamesWithFate(findGame(id), rowsOf(games), fate, 'a'));
  expect(found.map((rows) => rows.map((row) => row.id))).toEqual(ids);
});
