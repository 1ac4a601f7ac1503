import { expect, test } from 'vitest';
import { startMatch } from '../../../../test/support/games.ts';
import { fight, rowsOf, scene } from '../../../../test/support/rogue.ts';
import { Random } from '../../../core/random.ts';
import { strongestBot } from '../../../referee/seat.ts';
import { rogue } from '../game.ts';
import { fieldOfView } from './field-of-view.ts';
import { Grid } from './grid.ts';

const seenOf = ({ view }) => view.board.map((row) => row.replaceAll(' ', '?'));

test.each([
  ['a wall hides what is behind it', '@.#h.', '', '@.#??'],
  ['sight reaches 8 cells', '@..........', '', '@........??'],
  ['a pillar casts a shadow', '...... @.#... ......', '', '.....? @.#??? .....?'],
  ['a door hides a room', '@+.h', '', '@+??'],
  ['until it is opened', '@+.h', 'EW', "@'.h"],
  ['so does fungus', '@".h', 'EW', '@,.h'],
  ['a chasm hides nothing', '@::h', '', '@::h'],
  ['terrain and items are remembered', 'h@. ##. ##. ...', 'ESSSWW', 'h.. ##. ##. @..'],
])('%s', (_, before, letters, seen) => {
  const game = scene(before);
  game.play(letters);
  expect(seenOf(game)).toEqual(rowsOf(seen));
});

test('monsters are not remembered, and an item stays in memory after it is taken', () => {
  const game = fight('K..h.....@. ##########. ##########.');
  game.match.state.world.monsters[0].statuses = [{ name: 'stunned', turns: 3 }];
  game.play('WEES....');
  expect(seenOf(game)[0]).toMatch(/^\.\.\.h\.+$/);
  expect(game.truth.items).toEqual([]);
});

test('of any two clear cells, each sees the other or neither does', () => {
  const grid = new Grid(20, 14);
  const random = new Random(1);
  const lopsided = [];
  let pairs = 0;
  for (let board = 0; board < 40; board++) {
    const walls = Array.from({ length: grid.size }, () => random.chance(board / 80));
    const fields = walls.map((isWall, eye) =>
      isWall ? null : fieldOfView(grid, eye, 8, (cell) => walls[cell]),
    );
    for (const [eye, field] of fields.entries()) {
      for (const cell of field ?? []) {
        pairs++;
        if (fields[cell]?.has(eye) === false) lopsided.push([board, eye, cell]);
      }
    }
  }
  expect(lopsided).toEqual([]);
  expect(pairs).toBeGreaterThan(100_000);
});

test('through a whole game, no view or event shows what the hero has not seen', () => {
  const match = startMatch(rogue, { seed: 3 });
  const policy = strongestBot(rogue).start(match.startMessage(0));
  const leaks = [];
  let [seen, depth, hidden, earlier] = [new Set(), 0, 0, ''];
  while (!match.outcome) {
    const turn = match.turnMessage(0);
    const { view } = turn;
    const truth = match.state.reveal();
    const grid = Grid.of(truth.terrain);
    const ground = truth.terrain.join('');
    const litOn = (glyphs) =>
      fieldOfView(grid, grid.cell(view.hero), 8, (cell) => '#+"'.includes(glyphs[cell]));
    const lit = litOn(ground);
    if (view.depth !== depth) [seen, depth, earlier] = [new Set(), view.depth, ground];
    // The hero also looks before the monsters move. Tall fungus that he saw then may be out of sight once trodden.
    for (const cell of [...lit, ...(earlier === ground ? [] : litOn(earlier))]) seen.add(cell);
    earlier = ground;

    const shown = view.board.join('');
    for (let cell = 0; cell < grid.size; cell++)
      if (shown[cell] !== ' ' && !seen.has(cell)) leaks.push([view.turn, cell]);
    const live = [...view.monsters, ...view.monsters.flatMap(({ aim }) => aim)];
    const told = turn.events
      .flatMap(({ who, by, from, cells = [] }) => [who, by, from, ...cells])
      .filter(Boolean);
    leaks.push(...live.filter((place) => !lit.has(grid.cell(place))));
    leaks.push(...[...view.items, ...told].filter((place) => !seen.has(grid.cell(place))));
    hidden += truth.monsters.length - view.monsters.length;
    match.submit(policy(turn));
  }
  expect(leaks).toEqual([]);
  expect(depth).toBeGreaterThan(4);
  expect(hidden).toBeGreaterThan(1000);
});
