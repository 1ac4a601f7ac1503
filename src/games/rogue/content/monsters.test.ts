import { expect, test } from 'vitest';
import { fight } from '../../../../test/support/rogue.ts';
import { MONSTERS } from './monsters.ts';

const kind = (glyph: string) => MONSTERS.get(glyph);
const blow = (glyph: string) => kind(glyph).damage;
const special = (glyph: string) => kind(glyph).special.damage;

test.each([
  ['a rat walks up and bites', '@..R', '...', '@R..', blow('R')],
  ['rats go round each other to surround the hero', '@RR ...', '...', '@R. R..', 3 * blow('R')],
  ['a bat bites and flits away', '@B.', '.', '@.B', blow('B')],
  ['a bat bites a hero who waits two steps away', '.@.B', '.', '.@B.', blow('B')],
  ['a bat comes too late for one who backs off to three', '.@.B', 'W', '@B..', 0],
  ['a bat crosses a chasm', '@::B', '.', '@B:.', 0],
  ['a rat does not', '@::R', '.', '@::R', 0],
  ['a hound takes two steps, but one bite', '@...H', '...', '@H...', 2 * blow('H')],
  ['a snake misses a hero who steps away', '.@S', '.W', '@.S', 0],
  ['an archer shoots along a row', '@....A', '.', '@....A', kind('A').shoots.damage],
  ['an archer lines up first', '@.... ....A', '.', '@...A .....', 0],
  ['an archer comes close to one who waits round a corner', '@#### ....A', '....', '@#### A....', 0],
  ['an archer does not shoot through a friend', '@...RA', '.', '@..RA.', 0],
  ['a puffball bursts over the hero and a rat', '@P #R', '..', '@. #.', special('P')],
  ['a puffball bursts when it is killed', '@P', 'E', '@.', special('P')],
  ['a boar runs into the hero', '@....C', '..', '@C....', special('C')],
  ['a boar runs past one who sidesteps', '.@..C .....', '.S', 'C.... .@...', 0],
  ['a boar runs off an edge', ':@..C .....', '.S', ':.... .@...', 0],
  ['an ogre reaches one who steps back', '.@O', '.W', '@.O', special('O')],
  ['an ogre misses one who steps aside, and hits a rat', 'R@O #.#', '.S', '..O #@#', blow('R')],
  ['a ghost comes through the wall', '@###G', '....', '@G##.', blow('G')],
  ['a necromancer keeps its distance and raises a skeleton', '@....N', '..', '@..Z.N', 0],
  ['a dragon breathes along a line', '@.....D', '..', '@.....D', special('D')],
])('%s', (_, before, letters, after, lost) => {
  const game = fight(before, { hp: 50 });
  game.play(letters);
  game.expectBoard(after);
  expect(50 - game.view.hero.hp).toBe(lost);
});

test('an announced attack shows its cells, and a miss leaves the ogre open', () => {
  const game = fight('..@O ....');
  expect(game.play('.')).toMatchObject([{ type: 'aim', who: { glyph: 'O' } }]);
  expect(game.view.monsters[0].aim).toEqual([
    { row: 0, col: 2 },
    { row: 0, col: 1 },
  ]);
  game.play('SNE');
  expect(game.view.monsters[0].hp).toBe(kind('O').hp - 4 * game.view.hero.damage);
});

test("backing away does not bring on the dragon's next breath", () => {
  const game = fight('.......@D .........', { hp: 99 });
  game.play('.S.WWWW');
  game.play('.');
  expect(game.view.hero.hp).toBe(99 - blow('D'));
});

test('neither gale nor venom troubles the dragon', () => {
  const game = fight('@.D', { carries: 'vg', hp: 99 });
  game.play('v..g');
  expect(game.view.monsters[0]).toMatchObject({ hp: kind('D').hp, statuses: [] });
});

test('a snake poisons a hero who stays', () => {
  const game = fight('@S');
  game.play('..');
  expect(game.view.hero.statuses).toEqual([{ name: 'poisoned', turns: null }]);
});

test('a kobold takes a weapon, hits harder with it, and drops it', () => {
  const game = fight('@.Ka', { hp: 99 });
  game.play('....');
  game.expectBoard('@K..');
  expect(game.view.monsters[0]).toMatchObject({ weapon: 'a', damage: blow('K') + 3 });
  expect(game.view.hero.hp).toBe(99 - blow('K') - 3);
  while (game.view.monsters.length > 0) game.play('E');
  game.expectBoard('@a..');
});

test('a kobold takes a potion, and drinks it when it is hurt', () => {
  const game = fight('@hK', { hp: 99 });
  game.play('.');
  expect(game.view.items).toEqual([]);
  const events = game.play('EEE');
  expect(events).toContainEqual(
    expect.objectContaining({ type: 'use', item: 'h', who: expect.objectContaining({ glyph: 'K' }) }),
  );
  expect(game.view.monsters[0]).toMatchObject({ hp: kind('K').hp, potions: 0 });
});

test('a jelly splits its HP under a blow, but not under fire', () => {
  const game = fight('@J ..', { carries: 'f', hp: 99 });
  game.play('E');
  game.expectBoard('@J J.');
  const total = () => game.view.monsters.reduce((sum, { hp }) => sum + hp, 0);
  expect(total()).toBe(kind('J').hp - 3);
  const burnt = fight('@..J ....', { carries: 'f' });
  burnt.play('f');
  expect(burnt.view.monsters).toMatchObject([{ hp: kind('J').hp - 14 }]);
});

test('skeletons fall with their master', () => {
  const game = fight('@....N', { carries: 'ff' });
  game.play('.');
  game.match.state.world.monsters[0].hp = 1;
  game.match.submit({ type: 'use', item: 'k', target: { row: 0, col: 5 } });
  game.expectBoard('@.....');
  expect(game.view.hero.xp).toBe(kind('N').xp);
});

test('a troll heals, unless it is poisoned', () => {
  const [healing, poisoned] = [fight('@:::T'), fight('@:::T', { carries: 'v' })];
  healing.play('k..');
  poisoned.play('vk.');
  expect([healing, poisoned].map(({ view }) => kind('T').hp - view.monsters[0].hp)).toEqual([0, 5 + 3]);
});

test('a sleeper out of sight sleeps on, and one that wakes spends a turn on it', () => {
  const hidden = fight('@#R', { asleep: true });
  hidden.play('.'.repeat(100));
  expect(hidden.truth.monsters[0].state).toBe('asleep');
  const seen = fight('@R', { asleep: true });
  while (seen.view.monsters[0].state === 'asleep') seen.play('.');
  expect(seen.view.hero.hp).toBe(24);
});
