import { expect, test } from 'vitest';
import { expectEditedTurnsToPlayOrBeRefused } from '../../../../test/support/edited-turns.ts';
import { scene, unpackActions } from '../../../../test/support/rogue.ts';
import { Imaginer } from '../../../referee/imagine.ts';
import { rogue } from '../game.ts';

/** The turn messages of an adventure with these actions, as JSON. */
function turnsOf(drawing: string, letters: string): string {
  const { match } = scene(drawing);
  const turns = [match.turnMessage()];
  for (const action of unpackActions(letters)) turns.push(match.submit(action) && match.turnMessage());
  return JSON.stringify(turns);
}

const imagined = (turns: string) => new Imaginer(rogue, { seat: 0, options: {} }).draw(JSON.parse(turns), 1n);

const RAT = turnsOf('@R.', '');

test.each([
  ['"depth":1', '"depth":11', 'there is no depth 11'],
  ['"hero":{"row":0', '"hero":{"row":1', 'row 1, column 0 is off the board'],
  ['"col":1', '"col":3', 'row 0, column 3 is off the board'],
])('turns with %s changed to %s are refused', (from, to, cause) => {
  expect(() => imagined(RAT.replace(from, to))).toThrow(cause);
});

test('a monster drops no more potions than the floor has room for', () => {
  const match = imagined(RAT.replace('"potions":0', `"potions":${2 ** 40}`));
  match.submit({ type: 'use', item: 'k' });
  // The hero picks up the one that falls at his feet.
  expect(match.state.view(0)).toMatchObject({ board: ['@hh'], inventory: { h: 2 } });
});

test('with a number changed or the last ones cut off, turns give a game that goes on, or an InputError', () => {
  const turns = turnsOf('@.h..# .+"S.# .:#.>#', 'EE.');
  expectEditedTurnsToPlayOrBeRefused(turns, imagined);
});
