import { expect, test } from 'vitest';
import { playBots, startMatch } from '../../../test/support/games.ts';
import { rogue } from './game.ts';

const load = (text: string, rules = 'adventure') => startMatch(rogue, { settings: { rules }, map: [text] });
const square = (rows: number, cols: number, fill = '.') =>
  `@${Array(rows).fill(fill.repeat(cols)).join('\n').slice(1)}`;

test.each([
  ['\n \n', 'map1.txt: the file is empty'],
  ['...', 'map1.txt: there is no hero'],
  ['@..\n\n.@.', 'line 3, column 2: a second hero; the first @ is on line 1'],
  ['@..\n..', 'line 2: the row has 2 columns, but the first has 3'],
  ['@.?', 'line 1, column 3: unknown character "?"'],
  ['@ .', 'line 1, column 2: unknown character " "'],
  ['@🐍', 'line 1, column 2: unknown character "🐍"'],
  [square(201, 1), 'line 201: the board has 201 rows; the limit is 200 by 200'],
  [square(1, 201), 'line 1: the row has 201 columns; the limit is 200 by 200'],
])('a bad board is refused: %#', (text, message) => {
  expect(() => load(text)).toThrow(message);
});

test("the kata refuses the adventure's glyphs", () => {
  expect(() => load('@.\n.O', 'kata')).toThrow('line 2, column 2: "O" belongs to rules=adventure');
});

test.each(['kata', 'adventure'])('%s is played on boards from 1 by 1 to 200 by 200', async (rules) => {
  for (const map of [square(1, 1), square(200, 200)]) {
    const { result } = await playBots(rogue, ['champion'], { settings: { rules, maxTurns: 20 }, map: [map] });
    expect(result).toMatchObject({ turns: 20, seats: [{ status: 'ok' }] });
  }
});

test('generated boards have the same limit', () => {
  const start = (width: number) => startMatch(rogue, { settings: { rules: 'kata', width, height: 200 } });
  expect(start(200).state.view(0).board[199]).toHaveLength(200);
  expect(() => start(201)).toThrow('"width" must be at most 200');
});

test.each(['kata', 'adventure'])("a printed %s board gives its seed's own game", async (rules) => {
  const world = { seed: 9, settings: { rules, maxTurns: 150 } };
  const map = rogue.maps.print(startMatch(rogue, world).setup.options, 9n);
  const [generated, loaded] = await Promise.all(
    [world, { ...world, map }].map((each) => playBots(rogue, ['champion'], each)),
  );
  expect(loaded.match.state.reveal()).toEqual(generated.match.state.reveal());
});
