import { expect, test } from 'vitest';
import { playBots, startMatch } from '../../../../test/support/games.ts';
import { Random } from '../../../core/random.ts';
import { findBuiltIn } from '../../../referee/seat.ts';
import { race } from '../game.ts';

const mapOf = (rows: string) => [
  `${rows.split(' ').length} ${rows.indexOf(' ')}\n${rows.replaceAll(' ', '\n')}`,
];

/** The bot moves first, against a rival who only ever walks into the top edge. */
function playAlone(bot: string, world) {
  const match = startMatch(race, world);
  const policy = findBuiltIn(race, bot).start(match.startMessage(0));
  while (!match.outcome) {
    const answer = match.submit(match.seat === 0 ? policy(match.turnMessage()) : { type: 'move', dir: 'N' });
    expect(answer).not.toHaveProperty('refused');
  }
  const moves = match.actions.filter((_, turn) => turn % 2 === 0).map(({ type, dir }) => `${type} ${dir}`);
  return { score: match.outcome.scores[0], moves };
}

test.each([
  ['rushes where that gains two steps', '###2 1**O', ['rush E']],
  ['walks where a rush would overshoot', '####2 1*O**', ['move E', 'move E']],
  ['jumps a wall once it has met it', '####2 1#O**', ['move E', 'through E']],
  ['jumps the rival', '12O** *****', ['through E']],
])('pathfinder %s', (_, rows, moves) => {
  expect(playAlone('pathfinder', { map: mapOf(rows) }).moves).toEqual(moves);
});

test('the champion takes 70% of the points from pathfinder over 20 games', async () => {
  let points = 0;
  for (let seed = 1; seed <= 20; seed++) {
    const seat = seed % 2;
    const { result } = await playBots(race, ['pathfinder', 'pathfinder'].with(seat, 'champion'), { seed });
    points += result.seats[seat].score;
  }
  expect(points).toBeGreaterThanOrEqual(14);
});

test.each([
  { height: 5, width: 6 },
  { height: 12, width: 9, loops: 0 },
  { loops: 1, rushStopsAtTreasure: true },
  { height: 33, width: 34 },
])('the champion finds the treasure with %j', (settings) => {
  expect(playAlone('champion', { settings }).score).toBe(1);
});

test('the champion finds the treasure in mazes that no generator made', () => {
  const random = new Random(2);
  for (let game = 0; game < 6; game++) {
    const rows = Array.from({ length: 7 }, () =>
      Array.from({ length: 8 }, () => random.pick([...'#**'])).join(''),
    );
    const open = rows
      .map((row) => `*${row.slice(1)}`)
      .with(0, '1#2#####')
      .with(6, '*****O**');
    expect(playAlone('champion', { map: mapOf(open.join(' ')) }).score).toBe(1);
  }
});

test('the champion walks round a rival who stands in its way', () => {
  const match = startMatch(race, { map: mapOf('1*2*O *###* *****') });
  for (let turn = 0; turn < 4; turn++) {
    match.submit({ type: 'rush', dir: 'N' });
    match.submit({ type: 'move', dir: 'N' });
  }
  const policy = findBuiltIn(race, 'champion').start(match.startMessage(0));
  while (!match.outcome)
    match.submit(match.seat === 0 ? policy(match.turnMessage()) : { type: 'move', dir: 'N' });
  expect(match.outcome.scores).toEqual([1, 0]);
  expect(policy.explain()).toBe('Step north: it takes the treasure.');
});
