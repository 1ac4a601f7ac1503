import { expect, test } from 'vitest';
import { drawnCavern } from '../../../../test/support/caverns.ts';
import { expectEditedTurnsToPlayOrBeRefused } from '../../../../test/support/edited-turns.ts';
import { startMatch } from '../../../../test/support/games.ts';
import { Imaginer } from '../../../referee/imagine.ts';
import { cavern } from '../game.ts';

/** The turn messages of a game with these moves, as JSON. */
function turnsOf(world, moves: number[]): string {
  const match = startMatch(cavern, world);
  const turns = [match.turnMessage()];
  for (const to of moves) turns.push(match.submit({ type: 'move', to }) && match.turnMessage());
  return JSON.stringify(turns);
}

const imagined = (turns: string) =>
  new Imaginer(cavern, { seat: 0, options: {} }).draw(JSON.parse(turns), 1n);

const {
  at: { id: DOOR },
  neighbors: [{ id: FIRST }],
} = startMatch(cavern, { seed: 42 }).state.view(0);
const SCRAM = turnsOf({ map: drawnCavern(['E1O3', '.#..']) }, [1, 2, 3]);

test.each([
  ['"to":3,"weight":1', '"to":3,"weight":-5', 'the edge from tile 2 to tile 3 has a negative weight'],
  ['"to":4,"weight"', '"to":9,"weight"', 'an edge leads to tile 9, which is not on the map'],
  ['"id":7,"row":1', '"id":6,"row":1', 'tile 6 is on the map twice'],
  ['"exit":0', '"exit":9', 'tile 9 is not on the map'],
  [/\[\{"type":"map".*?\]\}\]\}\]/, '[]', 'the first turn of the scram has no map event'],
  ['"gold":100', '"gold":-1', 'tile 1 has negative gold'],
  ['"distance":3', '"distance":4', 'no place for the Orb fits all the distances'],
])('turns with %s changed to %s are refused', (from, to, cause) => {
  expect(() => imagined(SCRAM.replace(from, to))).toThrow(cause);
});

test('the Orb may be 100,000 away and no more', () => {
  const turnsAt = (distance: number) =>
    turnsOf(
      { map: [`1:200000,trgt:1\n0,0,0,0,ENTRANCE=2-1\n2,0,1,0,FLOOR=1-1\n1,0,${distance + 1},0,ORB=`] },
      [],
    );
  expect(imagined(turnsAt(100_000)).state.view(0).neighbors[0].distance).toBe(100_000);
  expect(() => imagined(turnsAt(100_001))).toThrow('the Orb is too far away to list its places');
});

test.each([
  ['a generated cavern', turnsOf({ seed: 42 }, [FIRST, DOOR, FIRST])],
  ['both phases', SCRAM],
])(
  'with a number changed or the last ones cut off, turns of %s give a game that goes on, or an InputError',
  (_, turns) => {
    expectEditedTurnsToPlayOrBeRefused(turns, imagined);
  },
);
