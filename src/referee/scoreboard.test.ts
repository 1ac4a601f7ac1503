import { expect, test } from 'vitest';
import { findGame } from '../../test/support/games.ts';
import { Scoreboard } from './scoreboard.ts';

const over = (...scores: number[]) => ({ ending: 'over', scores });

test('like seats: each game is a match, and a seed is one value', () => {
  const board = new Scoreboard<string>(findGame('race'));
  board.add('1', ['a', 'b'], over(1, 0), over(0.5, 0.5));
  board.add('2', ['a', 'b'], { ...over(0, 1), forfeit: { seat: 0, status: 'crash' } }, over(1, 0));
  const a = board.of('a');
  expect([a.scores.count, a.seeds.count, a.seeds.mean, a.points.sum, a.forfeits]).toEqual([
    4, 2, 0.375, 1.5, 1,
  ]);
  expect(a.against.get('b')).toEqual({ wins: 1, ties: 1, losses: 2 });
  expect(Object.fromEntries(a.endings)).toEqual({ over: 3, crash: 1 });
  expect(a.worst.items).toEqual([{ seed: '2', score: 0, forfeit: 'crash' }]);
  expect([board.of('b').points.sum, board.of('b').forfeits]).toEqual([2.5, 0]);
});

test('unlike seats: a match takes both games, and goes by the score in the seat that decides', () => {
  const board = new Scoreboard<string>(findGame('dig'));
  board.add('1', ['a', 'b'], over(9, 9));
  expect(board.of('a').points.count).toBe(0);
  board.add('2', ['a', 'b'], over(9, 9), over(7, 7));
  expect(['a', 'b'].map((side) => [board.of(side).seeds.latest, board.of(side).points.sum])).toEqual([
    [7, 1],
    [9, 0],
  ]);
});

test('a game in which nobody scores is shared evenly', () => {
  const board = new Scoreboard<string>(findGame('race'));
  board.add('1', ['a', 'b'], over(0, 0), over(0, 0));
  expect(board.of('a').share.mean).toBe(0.5);
});
