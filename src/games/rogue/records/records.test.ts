import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { playBots } from '../../../../test/support/games.ts';
import { actionsOfRecord, printRecord } from '../../../../test/support/rogue-record.ts';
import { underRules } from '../../../core/catalog.ts';
import { rogue } from '../game.ts';

// Whole games, which between them meet every monster and item. A new row is played once by its bot.
// From then on its actions are only repeated: a better bot changes no record, and nor does `vitest -u`.
const RECORDS = [
  [1, 'adventure', 2, 'champion'],
  [1, 'adventure', 3, 'champion'],
  [1, 'adventure', 4, 'champion'],
  [1, 'adventure', 9, 'champion'],
  [1, 'adventure', 13, 'champion'],
  [1, 'adventure', 28, 'champion'],
  [1, 'kata', 1, 'champion'],
  [1, 'kata', 2, 'champion'],
  [1, 'kata', 130, 'random'],
] as const;

const pathOf = (version: number, rules: string, seed: number) =>
  join(import.meta.dirname, `version-${version}-${rules}-${seed}.txt`);
const read = (path: string) => readFileSync(path, 'utf8').replaceAll('\r\n', '\n');

test.each(RECORDS)(
  'rules version %i plays its recorded %s of seed %i to the end',
  async (version, rules, seed, bot) => {
    const [game, world, path] = [
      underRules(rogue, version),
      { seed, settings: { rules } },
      pathOf(version, rules, seed),
    ];
    if (existsSync(path)) {
      const record = read(path);
      expect(printRecord(game, world, actionsOfRecord(record))).toBe(record);
    } else {
      const { match } = await playBots(game, [bot], world);
      await expect(printRecord(game, world, match.actions)).toMatchFileSnapshot(path);
    }
  },
);

test.each(['adventure', 'kata'])('the records of the present %s meet all its monsters and items', (rules) => {
  const rows = RECORDS.filter((row) => row[0] === rogue.rulesVersion && row[1] === rules);
  const met = rows
    .flatMap(([version, , seed]) => read(pathOf(version, rules, seed)).match(/(?<= met )\S*/g))
    .join('');
  const { monsters, items } = rogue.content[rules];
  expect([...monsters.keys(), ...items.keys()].filter((glyph) => !met.includes(glyph))).toEqual([]);
});
