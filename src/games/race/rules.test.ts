import { describe, expect, test } from 'vitest';
import { playBots, startMatch } from '../../../test/support/games.ts';
import { gridDistances, manhattan } from '../../core/grid.ts';
import { Random } from '../../core/random.ts';
import { race } from './game.ts';
import { generateMaze } from './generate.ts';

const mapOf = (rows: string) => [
  `${rows.split(' ').length} ${rows.indexOf(' ')}\n${rows.replaceAll(' ', '\n')}`,
];

test.each([
  ['a step', '1*#* 2##O', 'move E', '*E?? H??O'],
  ['a wall', '1#** 2##O', 'move E', 'E#?? H??O'],
  ['the rival', '1*** 2##O', 'move S', 'E??? H??O'],
  ['no wrap to the west', '2**O 1***', 'move W', 'H??O E???'],
  ['no wrap to the north', '1*** **2O', 'rush N', 'E??? ??HO'],
  ['no wrap to the east', '***1 **2O', 'through E', '???E ??HO'],
  ['a rush to a wall', '1**#* 2###O', 'rush E', '**E#? H???O'],
  ['a rush to the rival', '1**2* ####O', 'rush E', '**EH? ????O'],
  ['a rush over the treasure', '1*O** 2####', 'rush E', '**O*E H????'],
  ['a rush that ends on it', '1*O#* 2####', 'rush E', '**E#? H????'],
  ['through an open cell', '1*** 2##O', 'through E', '*E?? H??O'],
  ['through a wall', '1#** 2##O', 'through E', '*#E? H??O'],
  ['through the rival', '12** ###O', 'through E', '*HE? ???O'],
  ['through two walls', '1##* 2##O', 'through E', 'E##? H??O'],
  ['through a wall at the edge', '#1** 2##O', 'through W', '#E?? H??O'],
])('%s', (_, before, move, after) => {
  const match = startMatch(race, { map: mapOf(before) });
  const [type, dir] = move.split(' ');
  match.submit({ type, dir });
  const { board, you } = match.state.view(0);
  expect(board.join(' ')).toBe(after);
  expect(you.specials).toBe(type === 'move' ? 4 : 3);
  expect(match.outcome?.scores).toEqual(after.includes('O') ? undefined : [1, 0]);
});

test('with rushStopsAtTreasure a rush takes it, and sees no further', () => {
  const match = startMatch(race, { map: mapOf('1*O** 2####'), settings: { rushStopsAtTreasure: true } });
  match.submit({ type: 'rush', dir: 'E' });
  expect([match.state.view(0).board[0], match.outcome.scores]).toEqual(['**E??', [1, 0]]);
});

test('a teleport tries every cell alike', () => {
  const { setup } = startMatch(race, { map: mapOf('1#* 2*O') });
  const counts = {};
  for (let seed = 0n; seed < 1200n; seed++) {
    const state = race.start(setup.options, seed, setup.map.value);
    state.act({ type: 'teleport' });
    const board = state.view(0).board.join(' ');
    counts[board] = (counts[board] ?? 0) + 1;
  }
  const shares = { 'E?? H?O': 2, 'E#? H?O': 1, '*?E H?O': 1, '*?? HEO': 1, '*?? H?E': 1 };
  expect(
    Object.fromEntries(Object.entries(counts).map(([board, n]) => [board, Math.round(n / 200)])),
  ).toEqual(shares);
});

test('failed special moves count, and a fifth is refused', () => {
  const match = startMatch(race, { map: mapOf('1#* 2#O') });
  for (let turn = 0; turn < 8; turn++) match.submit({ type: 'rush', dir: 'W' });
  for (const type of ['rush', 'through', 'teleport']) {
    expect(match.submit({ type, dir: 'E' }).refused).toMatch(/all 4 special moves are used up/);
  }
  expect([match.seat, match.state.view(0).you]).toEqual([0, { row: 0, col: 0, specials: 0 }]);
});

test('20 turns a cell make a draw', async () => {
  const map = mapOf('1##O 2###');
  const match = startMatch(race, { map });
  expect(match.state.options).toMatchObject({ height: 2, width: 4, maxTurns: 160 });
  while (!match.outcome) match.submit({ type: 'move', dir: 'N' });
  expect([match.actions.length, match.outcome.scores]).toEqual([160, [0.5, 0.5]]);
});

test('1,000 mazes of all sizes have two fair entrances, each with a way to the treasure', () => {
  const random = new Random(1);
  const corners = [5, 6, 69, 70].flatMap((height) => [5, 6, 69, 70].map((width) => [height, width]));
  for (let index = 0; index < 1000; index++) {
    const [height, width] = corners[index] ?? [random.between(5, 70), random.between(5, 70)];
    const loops = random.pick([0, 0.1, 1]);
    const cells = generateMaze({ height, width, loops }, random).join('');
    const pointOf = (cell) => ({ row: Math.floor(cell / width), col: cell % width });
    const [first, second, treasure] = [...'12O'].map((mark) => cells.indexOf(mark));
    const distances = gridDistances(height, width, [treasure], (cell) => cells[cell] !== '#');
    const open = [...distances.keys()].filter((cell) => cells[cell] !== '#');
    const isBorder = ({ row, col }) => row % (height - 1) === 0 || col % (width - 1) === 0;
    const away = manhattan(pointOf(first), pointOf(treasure));
    const joins = open
      .filter((cell) => '*O'.includes(cells[cell]))
      .flatMap((cell) => [cell + 1, cell + width].filter((next) => '*O'.includes(cells[next])));
    expect({
      size: cells.length,
      marks: cells.replace(/[#*]/g, '').length,
      border: open.filter((cell) => isBorder(pointOf(cell))),
      isConnected: open.every((cell) => distances[cell] >= 0),
      away: manhattan(pointOf(second), pointOf(treasure)),
      isFar: away >= (height + width) / 3,
      isPerfect: loops > 0 || joins.length === open.length - 3,
    }).toEqual({
      size: height * width,
      marks: 3,
      border: [first, second].sort((a, b) => a - b),
      isConnected: true,
      away,
      isFar: true,
      isPerfect: true,
    });
  }
});

describe('maze files', () => {
  test("a seed's printed maze plays as the seed does", async () => {
    const world = { seed: 9, settings: { height: 8, width: 7 } };
    const { match } = await playBots(race, ['random', 'random'], world);
    const map = race.maps.print(match.setup.options, 9n);
    expect((await playBots(race, ['random', 'random'], { ...world, map })).match.state.reveal()).toEqual(
      match.state.reveal(),
    );
  });

  test.each([2, 70])('may be %i cells on a side, and have a small o', (side) => {
    const rows = ['12', 'o'].concat(Array(side - 2).fill('')).map((row) => row.padEnd(side, '*'));
    expect(startMatch(race, { map: mapOf(rows.join(' ')) }).state.view(0).treasure).toEqual({
      row: 1,
      col: 0,
    });
  });

  test.each([
    ['1 3\n12O', /line 1, column 1: .* height must be from 2 to 70, not "1"/],
    ['2 71\n', /line 1, column 3: .* width must be from 2 to 70, not "71"/],
    ['2\n12\nO*', /line 1, column 2: .* width .* is missing/],
    ['2 2 2\n12\nO*', /line 1, column 5: "2" follows HEIGHT WIDTH/],
    ['3 2\n12\nO*\n', /line 3, column 3: the height is 3, but the maze ends after 2 rows/],
    ['2 2\n12\nO*\n\n**', /line 5, column 1: the height is 2, but here is one more row/],
    [`70 2\n12\nO*${'\n**'.repeat(69)}`, /line 72, column 1: the height is 70, but here is one more row/],
    ['2 3\n12\nO**', /line 2, column 3: the width is 3, but this row has 2 cells/],
    ['2 2\n12\nO**', /line 3, column 3: the width is 2, but this row is longer/],
    ['2 3\n12*\nO.*', /line 3, column 2: stray character "\."/],
    ['2 3\n12*\nO*1', /line 3, column 3: a second 1; the first is at line 2, column 1/],
    ['2 3\n1**\nO**', /line 3, column 4: the maze ends with no 2/],
    ['2 3\n12*\n***', /line 3, column 4: the maze ends with no O/],
  ])('%j is refused', (text, error) => {
    expect(() => startMatch(race, { map: [text] })).toThrow(error);
  });
});
