// What the commands read themselves, tried in this process.
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as autograder from '../src/cli/autograder.ts';
import * as check from '../src/cli/check.ts';
import { Journal } from '../src/cli/check-journal.ts';
import * as doctor from '../src/cli/doctor.ts';
import { whole } from '../src/cli/flags.ts';
import * as grade from '../src/cli/grade.ts';
import { idOf } from '../src/cli/new-game.ts';
import { ReplayFolder } from '../src/cli/report/replay-folder.ts';
import * as review from '../src/cli/review.ts';
import * as run from '../src/cli/run.ts';
import * as similar from '../src/cli/similar.ts';
import * as sweep from '../src/cli/sweep.ts';
import * as tournament from '../src/cli/tournament.ts';
import { GRADESCOPE } from '../src/course/marking/autograder/autograder.ts';
import { canonicalJson, printReplay, recordReplay } from '../src/referee/replay.ts';
import { writeFile } from '../src/system/files.ts';
import { scratch } from './support/cli.ts';
import { damaged, expectToSurviveDamage } from './support/damage.ts';
import { findGame, startMatch } from './support/games.ts';

const ANY = Number.MAX_SAFE_INTEGER;

test.each([
  ['--minutes', 1, GRADESCOPE.mostMinutes, autograder],
  ['--patience', 1, 3600, check],
  ['--patience', 1, 3600, doctor],
  ['--deadline', 1, 86_400, grade],
  ['--top', 0, ANY, review],
  ['--inspect-brk', 0, 65_535, run],
  ['--turn', 1, ANY, run],
  ['--rules-version', 1, ANY, run],
  ['--top', 1, ANY, similar],
  ['--fresh', 1, 10_000_000, sweep],
  ['--swiss', 1, 10_000, tournament],
])('%s goes from %i to %i', (flag, least, most, { define }) => {
  const command = new Command();
  define(command);
  const { parseArg } = command.options.find(({ long }) => long === flag);
  for (const value of [least, most]) expect(parseArg(`${value}`)).toBe(value);
  for (const value of [least - 1, most + 1])
    expect(() => parseArg(`${value}`)).toThrow(`${flag} takes a whole number`);
});

test('a damaged number is read as it stands, or refused', () => {
  const { parseArg } = whole('--turn <n>', '', 1);
  expectToSurviveDamage('1234', (text) =>
    expect(`${parseArg(text)}`).toBe(text.trim().replace(/^\+?0*/, '')),
  );
});

test("a damaged folder's name gives a game's id, or is refused", () => {
  expectToSurviveDamage("Zoë's 2nd game", (name) => expect(idOf(name)).toMatch(/^[a-z][\w-]{0,39}$/));
  expect([40, 41].map((length) => idOf('x'.repeat(length)).length)).toEqual([40, 40]);
});

test("the check's journal gives the actions that fit it whole", () => {
  const read = (bytes: number, actions: unknown[]) => {
    const journal = new Journal(new SharedArrayBuffer(bytes));
    journal.write({ seed: 7n, actions });
    return journal.read().actions;
  };
  // Eight bytes of counts, two for the seed and seven for this line.
  expect([17, 16].map((bytes) => read(bytes, [123_456]))).toEqual([[123_456], []]);
  const actions = fc.array(fc.record({ say: fc.string({ unit: 'grapheme' }) }, { noNullPrototype: true }));
  const property = fc.property(fc.integer({ min: 10, max: 200 }), actions, (bytes, written) => {
    const found = read(bytes, written);
    expect(found).toEqual(written.slice(0, found.length));
  });
  fc.assert(property);
});

test('--replays keeps a damaged file that is in the way, unless it still says the same', () => {
  const replay = recordReplay(startMatch(findGame('hunt'), {}), ['ann']);
  const folder = scratch();
  const name = `hunt-${replay.seed}.json`;
  const property = fc.property(damaged(printReplay(replay)), (text) => {
    for (const file of readdirSync(folder)) rmSync(join(folder, file));
    writeFile(join(folder, name), text);
    new ReplayFolder(folder, () => {}).write(replay, '');
    const read = (file: string) => readFileSync(join(folder, file), 'utf8');
    expect(readdirSync(folder).map(read)).toContain(text);
    expect(canonicalJson(JSON.parse(read(name).replaceAll('\0', '')))).toBe(canonicalJson(replay));
  });
  fc.assert(property, { numRuns: 25 });
});
