import { describe, expect, test } from 'vitest';
import { playBots, startMatch } from '../../../../test/support/games.ts';
import { kata, sitAt } from '../../../../test/support/rogue.ts';
import { manhattan } from '../../../core/grid.ts';
import { optionsForPeople } from '../../../core/options.ts';
import { rogue } from '../game.ts';

const start = (settings = {}, seed = 1) =>
  startMatch(rogue, { seed, settings: { rules: 'kata', ...settings } });
const viewOf = (settings = {}, seed = 1) => start(settings, seed).state.view(0);
const SEEDS = Array.from({ length: 30 }, (_, seed) => seed);
const FIELD = ['@'.padEnd(14, '.'), ...Array(7).fill('.'.repeat(14))].join(' ');

describe('the board', () => {
  test('is 28 by 14, or as wide and high as asked', () => {
    expect(viewOf().board.map((row) => row.length)).toEqual(Array(14).fill(28));
    expect(viewOf({ width: 9, height: 4 }).board.map((row) => row.length)).toEqual([9, 9, 9, 9]);
  });

  test('has floor, walls, one hero, monsters in capitals and items in small letters', () => {
    const glyphs = new Set(SEEDS.flatMap((seed) => [...viewOf({}, seed).board.join('')]));
    expect([...glyphs].sort().join('')).toBe('#.@DSadhp');
  });

  test('starts with three monsters and three items, or as many as asked, each on its own floor', () => {
    const census = (view) => [/@/g, /[SD]/g, /[hpda]/g].map((kind) => view.board.join('').match(kind).length);
    for (const seed of SEEDS) expect(census(viewOf({}, seed))).toEqual([1, 3, 3]);
    expect(census(viewOf({ monsters: 7, items: 12, width: 5, height: 4 }))).toEqual([1, 7, 12]);
    expect(() => start({ monsters: 8, items: 12, width: 5, height: 4 })).toThrow(/5 by 4 has no room/);
  });

  test('has the hero, with 10 HP, in the middle or on the floor nearest to it', () => {
    expect(viewOf({ walls: 'none' }).hero).toMatchObject({ row: 7, col: 14, hp: 10, maxHp: 10 });
    const middle = { row: 7, col: 14 };
    const displaced = SEEDS.map((seed) => viewOf({}, seed)).filter(({ terrain }) => terrain[7][14] === '#');
    expect(displaced.length).toBeGreaterThan(0);
    for (const { terrain, hero } of displaced) {
      const floor = terrain.flatMap((text, row) =>
        [...text].flatMap((glyph, col) => (glyph === '.' ? { row, col } : [])),
      );
      expect(manhattan(hero, middle)).toBe(Math.min(...floor.map((cell) => manhattan(cell, middle))));
    }
  });

  test('has walls that are random by default, or fixed, or none', () => {
    const layouts = (walls?: string) =>
      new Set(SEEDS.map((seed) => viewOf({ walls }, seed).terrain.join('')));
    expect(layouts().size).toBe(SEEDS.length);
    expect([...layouts('fixed')]).toEqual([expect.stringContaining('####')]);
    expect([...layouts('none')]).toEqual(['.'.repeat(28 * 14)]);
  });

  test('is taken from a map as it is drawn, with nothing added', () => {
    kata('S.#h .@#D', { roam: true, spawn: true }).expectBoard('S.#h .@#D');
  });
});

describe('the prompt', () => {
  test("begins with how to move and each monster's HP, and then says what happened", () => {
    const person = sitAt(kata('S@.D'));
    expect(person.messages().join(' ')).toMatch(
      /^Move with the arrow keys.* snake .* 2 HP.* dragon .* 25 HP/,
    );
    person.press('left');
    expect(person.messages().at(-1)).toBe(
      'The snake bites you for 2, leaving 8 HP. The snake dies. You go west.',
    );
  });

  test('announces each later monster with its HP', () => {
    const game = kata(FIELD, { spawn: true });
    const person = sitAt(game);
    while (game.view.monsters.length === 0) person.press('.');
    expect(person.messages().at(-1)).toMatch(new RegExp(`appears, with ${game.view.monsters[0].hp} HP`));
  });
});

test.each([
  ['up', '... .@. ...', 'N', '.@. ... ...', {}],
  ['down', '... .@. ...', 'S', '... ... .@.', {}],
  ['left', '... .@. ...', 'W', '... @.. ...', {}],
  ['right', '... .@. ...', 'E', '... ..@ ...', {}],
  ['the edge holds him and costs the turn', '.@ ..', 'NE', '.@ ..', { turn: 2 }],
  ['so does a wall', '@#', 'E', '@#', { turn: 1 }],
  ['unarmed, he steps on a snake and takes its damage', '@S.', 'E', '.@.', { hero: { hp: 8 }, score: 2 }],
  ['armed, he stays put', '@dS', 'EE', '.@S', { hero: { hp: 10 }, monsters: [{ hp: 1, damage: 1 }] }],
  ['a dagger deals 1', '@dD', 'EEE', '.@D', { monsters: [{ hp: 23, damage: 23 }] }],
  ['an axe deals 20', '@aD', 'EE', '.@D', { monsters: [{ hp: 5, damage: 5 }] }],
  ['an axe after a dagger is wielded', '@da', 'EE', '..@', { weapon: 'a', inventory: { a: 1, d: 1 } }],
  ['a dagger after an axe is not', '@ad', 'EE', '..@', { weapon: 'a', inventory: { a: 1, d: 1 } }],
  ['potions go to the inventory', '@Shh', 'EEE', '...@', { hero: { hp: 8 }, inventory: { h: 2 } }],
  ['a potion restores full HP', '@Sphh', 'EEEEh', '....@', { hero: { hp: 10 }, inventory: { h: 1 } }],
  ['poison costs 5 HP at once, and no more', '@p..', 'EEE', '...@', { hero: { hp: 5, statuses: [] } }],
  ['the score is the full HP of the killed', '@aD .S.', 'EEES', '.@. ...', { score: 27 }],
])('%s', (_, before, letters, after, view) => {
  const game = kata(before);
  game.play(letters);
  game.expectBoard(after);
  expect(game.view).toMatchObject(view);
});

test('without an inventory, a potion is drunk as it is picked up', () => {
  const game = kata('@ph', { inventory: false });
  game.play('EE');
  game.expectBoard('..@');
  expect([game.view.hero.hp, game.view.inventory]).toEqual([10, {}]);
});

test('a potion that he does not have is refused, and so is a choice of weapon', () => {
  const game = kata('@da');
  game.play('EE');
  expect(game.match.submit({ type: 'use', item: 'h' })).toEqual({ refused: 'you carry no potion' });
  expect(game.match.submit({ type: 'use', item: 'd' })).toEqual({
    refused: 'you always wield your best weapon',
  });
});

describe('roaming', () => {
  test.each([
    ['a dragon that is near gives chase', '@.....D', '..', '@...D..', 10],
    ['it goes round a wall', '@#D ...', '..', '@#. .D.', 10],
    ["it moves on the hero's bump too", '@...D', 'W', '@..D.', 10],
    ['it does not step on another monster', 'DD..@', '.', 'D.D.@', 10],
    ['an axe blow leaves it 5 HP, and its answer costs 5', '@a.D', 'EE', '.@D.', 5],
    ['the second blow kills it', '@a.D', 'EEE', '.@..', 5],
  ])('%s', (_, before, letters, after, hp) => {
    const game = kata(before, { roam: true });
    game.play(letters);
    game.expectBoard(after);
    expect(game.view.hero.hp).toBe(hp);
  });

  test('a dragon that is far away wanders', () => {
    const columns = SEEDS.map((seed) => {
      const game = kata('@......D.', { roam: true }, seed);
      game.play('.');
      return game.view.monsters[0].col;
    });
    expect(new Set(columns)).toEqual(new Set([6, 7, 8]));
  });

  test('snakes wander a step at a time, and keep off walls, the edge and each other', () => {
    const game = kata('@#S.S ##.#S ##S..', { roam: true });
    const visited = new Set();
    for (let turn = 0; turn < 100; turn++) {
      const before = game.view.monsters;
      game.play('.');
      expect(game.view.board.join('').match(/S/g)).toHaveLength(4);
      for (const { id, row, col } of game.view.monsters) {
        expect(
          manhattan(
            { row, col },
            before.find((old) => old.id === id),
          ),
        ).toBeLessThanOrEqual(1);
        visited.add(game.view.terrain[row][col] + row + col);
      }
    }
    expect([...visited].sort()).toEqual(['.02', '.03', '.04', '.12', '.14', '.22', '.23', '.24']);
  });

  test('a snake that would step on the hero deals its damage and stays put', () => {
    const game = kata('@S', { roam: true });
    while (game.view.hero.hp === 10) game.play('.');
    game.expectBoard('@S');
    expect(game.view.hero.hp).toBe(8);
  });

  test('is on by default, and nothing moves without it', () => {
    expect(start().state.options.roam).toBe(true);
    const game = kata('S@.D');
    game.play('.'.repeat(20));
    game.expectBoard('S@.D');
  });
});

describe('spawning', () => {
  test('adds monsters and items up to a cap, on free floor, and no monster within 5 steps', () => {
    const game = kata(FIELD, { spawn: true });
    game.play('.'.repeat(600));
    const { board, monsters, items, hero } = game.view;
    expect([monsters.length, items.length]).toEqual([8, 8]);
    expect(board.join('').replaceAll('.', '')).toHaveLength(17);
    expect(Math.min(...monsters.map((monster) => manhattan(monster, hero)))).toBeGreaterThan(5);
  });

  test('adds no monster where all floor is too near', () => {
    const game = kata('@.....#', { spawn: true });
    game.play('.'.repeat(300));
    expect([game.view.monsters.length, game.view.items.length]).toEqual([0, 5]);
  });

  test('is on by default, and nothing appears without it', () => {
    expect(start().state.options.spawn).toBe(true);
    const game = kata(FIELD);
    game.play('.'.repeat(200));
    game.expectBoard(FIELD);
  });
});

describe('the end', () => {
  test.each([
    ['at 0 HP', '@pp', 'EE', '..@', 'poison'],
    ['below 0 HP, and the monster lives', '@D', 'E', '@D', 'a dragon'],
  ])('the hero dies %s', (_, before, letters, after, killedBy) => {
    const game = kata(before);
    game.play(letters);
    game.expectBoard(after);
    expect(game.match.outcome).toMatchObject({ ending: 'died', scores: [0], stats: [{ killedBy }] });
  });

  test("a person's death starts the kata again, but not the adventure", () => {
    const restarts = (rules, ending) => rogue.presenter.restarts({ rules }, { ending });
    expect(restarts('kata', 'died')).toBe(true);
    expect([restarts('kata', 'out-of-turns'), restarts('adventure', 'died')]).toEqual([false, false]);
  });

  test('a bot has 1,000 turns, and a person any number', async () => {
    const { result } = await playBots(rogue, ['random'], {
      settings: { rules: 'kata', spawn: false },
      map: ['@.'],
    });
    expect(result).toMatchObject({ turns: 1000, ending: 'out-of-turns' });
    expect(start(optionsForPeople(rogue, {})).state.options.maxTurns).toBeNull();
  });
});
