import { expect, test } from 'vitest';
import { stubStorage } from '../../../test/web/storage.ts';
import { describeSave, FINISHED_KEPT, readSave, savedGames, writeSave } from './saves.ts';

const storageOf = (room?: number) => stubStorage('localStorage', {}, room);

const linkOf = (seed: number) => `#/play/hunt?seed=${seed}`;
const save = (seed: number, isOver: boolean, text = 'replay') =>
  writeSave({ link: linkOf(seed), game: 'hunt', seed: String(seed), turns: 1, isOver }, text);

test('past the limit the oldest finished game goes, and never a paused one', () => {
  storageOf();
  for (let seed = 1; seed <= 2 * FINISHED_KEPT; seed++) save(seed, seed % 2 === 0);
  save(101, false);
  expect(savedGames()).toHaveLength(2 * FINISHED_KEPT + 1);
  save(102, true);
  expect([1, 2, 4].map((seed) => readSave(linkOf(seed)))).toEqual(['replay', null, 'replay']);
});

test.each([
  ['rogue?seed=5&players=person&rules=kata', 'seed 5, rules kata, paused on turn 1,200'],
  ['dig/try-2?seed=5&players=champion,person', 'seed 5, against champion, paused on turn 1,200'],
  [
    'race/from-3-1?seed=5&players=person,person',
    'seed 5, two players, taken over on turn 3, paused on turn 1,200',
  ],
])('%s is told from other games', (link, text) => {
  expect(describeSave({ link: `#/play/${link}`, game: '', seed: '5', turns: 1200, isOver: false })).toBe(
    text,
  );
});

test('a full store gives up finished games, but never a paused one', () => {
  storageOf(2500);
  const long = 'x'.repeat(1000);
  expect([save(1, false, long), save(2, true, long), save(3, false, long), save(4, false, long)]).toEqual([
    true,
    true,
    true,
    false,
  ]);
  expect(savedGames().map(({ seed }) => seed)).toEqual(['3', '1']);
});

test("a game taken over from a replay takes no other game's place, in the index or in a full store", () => {
  const entry = { link: '#/play/hunt/from-4-1?seed=1', game: 'hunt', seed: '1', turns: 3, isOver: false };
  storageOf(10_000);
  for (let seed = 1; seed <= FINISHED_KEPT; seed++) save(seed, seed === 5);
  expect([writeSave(entry, 'x'.repeat(10_000)), writeSave(entry, 'replay')]).toEqual([false, true]);
  save(7, false);
  expect(savedGames().filter(({ link }) => readSave(link) === 'replay')).toHaveLength(FINISHED_KEPT + 1);
});

test.each(['{', 'null', '{"format":1,"games":[null,{"link":"javascript:1"}]}'])(
  'the index %s is mended',
  (text) => {
    storageOf().set('karst.games', text);
    save(1, false);
    expect(savedGames().map(({ seed }) => seed)).toEqual(['1']);
  },
);

test('the index of a newer Karst is left as it is', () => {
  const items = storageOf().set('karst.games', '{"format":2}');
  expect([save(1, false), readSave(linkOf(1)), items.get('karst.games')]).toEqual([
    true,
    'replay',
    '{"format":2}',
  ]);
});
