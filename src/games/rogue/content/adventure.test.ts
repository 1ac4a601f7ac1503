import { describe, expect, test } from 'vitest';
import { startMatch } from '../../../../test/support/games.ts';
import { fight, scene } from '../../../../test/support/rogue.ts';
import { rogue } from '../game.ts';
import { MONSTERS } from './monsters.ts';

const wounds = ({ truth }) => truth.monsters.map(({ hp, maxHp }) => maxHp - hp);
const names = ({ statuses }) => statuses.map(({ name }) => name);

describe('weapons', () => {
  test.each([
    ['a dagger deals four times as much to a sleeper', '@O', '', true, '@O', [12]],
    ['any other weapon twice', '@O', 'a', true, '@O', [10]],
    ['a spear strikes from two cells away', '@.O', 's', false, '@O.', [4]],
    ['a spear runs through two', '@HO', 's', false, '@HO', [4, 4]],
    ['an axe hits all around', 'O#O #@O ##.', 'a', false, 'O#O #@O ##.', [5, 5, 5]],
    ['a maul slams a monster into a wall', '@H#', 'm', false, '@H#', [12]],
    ['a maul knocks a monster into a chasm', '@T:', 'm', false, '@.:', []],
    ['but not an ogre', '@O:', 'm', false, '@O:', [9]],
  ])('%s', (_, before, carries, asleep, after, dealt) => {
    const game = fight(before, { carries, asleep, hp: 99 });
    game.play('E');
    game.expectBoard(after);
    expect(wounds(game)).toEqual(dealt);
  });

  test('monsters move twice after a maul, but an announced attack still waits for a move', () => {
    const game = fight('R@O', { carries: 'm' });
    game.play('E');
    expect(game.view.hero.hp).toBe(24 - 2 * MONSTERS.get('R').damage);
    expect(game.view.monsters[1].aim).not.toEqual([]);
  });

  test('a frost blade freezes for two turns, and not again until the thaw is over', () => {
    const game = fight('@T', { carries: 'i', hp: 200 });
    const turns = [...'EEEEEEEEE'].map((letter) => game.play(letter).some(({ by }) => by?.glyph === 'T'));
    expect(turns.map(Number).join('')).toBe('001111100');
  });

  test('a frost blade in the hand of a kobold freezes the hero', () => {
    const game = fight('.@iK');
    game.play('..W');
    game.expectBoard('.@K.');
    expect(names(game.view.hero)).toEqual(['frozen']);
  });

  test('a found weapon is wielded only by choice, and keeps its own edge', () => {
    const game = scene('@sw');
    game.play('EE');
    expect(game.view.weapon).toBe('d');
    game.play('sw');
    expect(game.view).toMatchObject({ weapon: 's', sharpened: { s: 1 }, hero: { damage: 5 }, turn: 4 });
    game.play('d');
    expect(game.view.hero.damage).toBe(3);
  });
});

describe('poison', () => {
  test('takes 1 HP a move until 1 is left', () => {
    const game = fight('@p', { hp: 4 });
    const hps = [...'E.....'].map((letter) => game.play(letter) && game.view.hero.hp);
    expect(hps).toEqual([4, 3, 2, 1, 1, 1]);
    expect(game.view.hero.statuses).toEqual([]);
  });

  test.each([
    ['h', 24],
    ['e', 22],
  ])('ends with the potion %s', (potion, hp) => {
    const game = fight('@p', { carries: 'e' });
    game.play(`E..${potion}...`);
    expect(game.view.hero.hp).toBe(hp);
  });

  test('lies in wait for a monster too', () => {
    const game = fight('@..pH');
    game.play('..');
    game.expectBoard('@H...');
    expect([names(game.view.monsters[0]), wounds(game)]).toEqual([['poisoned'], [1]]);
  });
});

describe('ether', () => {
  test.each([
    ['lets the hero through a wall', '@##.', 'eEEE', '.##@'],
    ['but not off the board', '@#', 'eEEE', '.@'],
    ['and over a chasm', '@:.', 'eEE', '.:@'],
    ['wears off', '@#.', `e${'.'.repeat(12)}E`, '@#.'],
    ['sets him down on the nearest floor', '@####.', `eEEE${'.'.repeat(9)}`, '.####@'],
    ['but not in poison', '@####p', `eEEE${'.'.repeat(9)}`, '@####p'],
  ])('%s', (_, before, letters, after) => {
    const game = fight(before, { carries: 'e' });
    game.play(letters);
    game.expectBoard(after);
  });

  test('lasts while there is no floor to set him down on', () => {
    const game = fight('@#R', { carries: 'e', hp: 200 });
    const { world } = game.match.state;
    game.play('eE');
    world.terrain = world.terrain.with(0, world.terrain[1]);
    game.play('.'.repeat(20));
    expect(names(game.view.hero)).toEqual(['phasing']);
  });
});

describe('things to throw and blow', () => {
  test('a knife goes to the nearest monster, or where it is aimed', () => {
    const game = fight('O::@:O');
    game.play('k');
    expect(wounds(game)).toEqual([0, 5]);
    game.match.submit({ type: 'use', item: 'k', target: { row: 0, col: 0 } });
    expect([wounds(game), game.view.inventory.k]).toEqual([[5, 5], 1]);
  });

  test('no answer to a throw tells of a monster out of sight', () => {
    const target = { row: 0, col: 2 };
    for (const { match } of [fight('@#R'), fight('@#.')]) {
      expect(match.submit({ type: 'use', item: 'k' }).refused).toMatch(/no monster in sight/);
      expect(match.submit({ type: 'use', item: 'k', target }).refused).toMatch(/out of sight/);
    }
  });

  test('fire burns the thrower too', () => {
    const game = fight('@R', { carries: 'f', hp: 3 });
    game.play('f');
    expect(game.match.outcome.stats[0].killedBy).toBe('a stray fire flask');
  });

  test('a gale hurls and stuns', () => {
    const game = fight(':.H@H....', { carries: 'g' });
    game.play('g');
    game.expectBoard(':..@...H.');
    expect(names(game.view.monsters[0])).toEqual(['stunned']);
  });
});

describe('progress', () => {
  test('experience brings levels, HP and damage', () => {
    const game = fight('@T:', { carries: 'm' });
    expect(game.play('E')).toContainEqual({ type: 'level-up', level: 2 });
    expect(game.view).toMatchObject({
      score: 1032,
      hero: { level: 2, xp: 32, hp: 28, maxHp: 28, damage: 10 },
    });
  });

  test('new ground heals, and waiting or old ground does not', () => {
    const game = fight(`@${'.'.repeat(60)}`, { hp: 5 });
    game.play('.'.repeat(50));
    expect(game.view.hero.hp).toBe(5);
    game.play('E'.repeat(50));
    const { hp } = game.view.hero;
    expect(hp).toBeGreaterThan(5);
    game.play('W'.repeat(50));
    expect(game.view.hero.hp).toBe(hp);
  });

  test('stairs lead to the same level as a fall, which costs half his HP', () => {
    const [walked, fell] = [scene('@>'), scene('@:')];
    walked.play('E>');
    fell.play('E');
    expect(walked.view).toMatchObject({ depth: 2, score: 2000, hero: { hp: 24 } });
    expect(fell.view).toMatchObject({ depth: 2, board: walked.view.board, hero: { hp: 12 } });
  });

  test('the treasure wins the game', () => {
    const game = scene('@*');
    game.play('E');
    expect(game.match.outcome).toMatchObject({ ending: 'won', scores: [11_000] });
  });

  test('but not while a dragon lives', () => {
    const game = scene('@*#D');
    expect(game.play('E').at(-1).type).toBe('guarded');
    expect(game.match.outcome).toBeNull();
  });

  test('a bot has 20,000 turns', () => {
    expect(startMatch(rogue).state.options).toMatchObject({ rules: 'adventure', maxTurns: 20_000 });
  });

  test("the kata's options are refused, not ignored", () => {
    expect(() => startMatch(rogue, { settings: { walls: 'none' } })).toThrow(/"walls".*only with rules=kata/);
  });
});
