import { expect, test } from 'vitest';
import { startMatch } from '../../../test/support/games.ts';
import { FULL } from '../../core/simulation.ts';
import { cavern } from './game.ts';

const BOARD = 7 * 25 * 40;

function encoderAtEntrance(find: string) {
  const match = startMatch(cavern, { map: [find] });
  const encoder = cavern.encoding.start(match.startMessage(0));
  encoder.observe(match.turnMessage());
  return encoder;
}

test.each([
  [24, 39, 999],
  [25, 39, -1],
  [23, 40, -1],
])('the board is cut off after 25 rows and 40 columns: row %i, column %i is at %i', (row, col, place) => {
  const find = `99:99,trgt:1\n0,${row},${col},0,ENTRANCE=1-1\n1,90,90,0,ORB=0-1`;
  expect(encoderAtEntrance(find).observation.slice(-BOARD).indexOf(FULL)).toBe(place);
});

test.each([
  [3, [1, 2, 3]],
  [4, [1, 2, 3, 4]],
  [5, [1, 2, 3, 4]],
])('of %i tunnels, those to %j are offered', (count, offered) => {
  const ids = Array.from({ length: count }, (_, index) => index + 1);
  const spokes = ids.map((id) => `${id},${id},${id},0,FLOOR=0-1\n`).join('');
  const encoder = encoderAtEntrance(`9:9,trgt:1\n0,0,0,0,ENTRANCE=${ids.map((id) => `${id}-1`)}\n${spokes}`);
  expect([...encoder.mask].flatMap((isOpen, choice) => (isOpen ? encoder.choose(choice).to : []))).toEqual(
    offered,
  );
});
