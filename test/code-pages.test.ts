import { describe, expect, test } from 'vitest';
import { karst, scratch } from './support/cli.ts';
import { countGame } from './support/count-game.ts';
import { findGame } from './support/games.ts';
import { kitFolder } from './support/kits.ts';
import { lacksProgram } from './support/needs.ts';

const ansi = (text: string) => Buffer.from(text, 'latin1');
const NOTE = 'some of its letters cannot be read; save it as UTF-8';
const BOT = 'export default () => ({ view }) => ({ type: "move", room: view.exits[0] });';

describe('a file in a Windows code page', () => {
  const run = (files: object, line: string) => karst(line.split(' '), { cwd: scratch(files) });

  test('loads without a word where its accents are in comments', async () => {
    const rubric = ansi(
      '# Qualité\nsecret: a long enough secret\ntests: [{ name: A, seeds: [1], thresholds: [{ atLeast: 1, points: 2 }] }]',
    );
    const { stdout, stderr } = await run(
      { 'r.yaml': rubric },
      'grade hunt careful --rubric r.yaml --no-sandbox -j 1',
    );
    expect([JSON.parse(stdout).score, stderr]).toEqual([2, '']);
  });

  test('loads, and is named, where a name loses a letter', async () => {
    const files = { 'b/bot.json': ansi('{"name": "José", "run": ["bot.mjs"]}'), 'b/bot.mjs': BOT };
    const { code, stdout, stderr } = await run(files, 'run hunt --bot b -s 1 --json');
    expect([code, JSON.parse(stdout).summary[0].forfeits, stderr]).toEqual([0, 0, `b/bot.json: ${NOTE}\n`]);
  });

  test.each([
    ['// Qualité', ''],
    ["console.assert('Qualité');", `g/game.ts: ${NOTE}\n`],
  ])('loads as a game with %s', async (top, note) => {
    const { code, stderr } = await run({ 'g/game.ts': ansi(countGame({ top })) }, 'list ./g');
    expect([code, stderr]).toEqual([0, note]);
  });

  test('is refused by its cause where the file to run loses one', async () => {
    const files = { 'b/bot.json': ansi('{"run": ["node", "josé.mjs"]}'), 'b/josé.mjs': BOT };
    const { code, stderr } = await run(files, 'run hunt --bot b -s 1');
    expect([code, stderr]).toEqual([2, expect.stringMatching(/bot\.json, line 1: .*save the file as UTF-8/)]);
  });

  test.skipIf(lacksProgram('javac'))('still compiles where a Java name has an accent', async () => {
    const cwd = kitFolder(findGame('hunt'), 'java', {
      'Bot.java': (text: string) => ansi(text.replace(/}\s*$/, 'int größe = 1; }')),
    });
    const { code, stdout, stderr } = await karst('run hunt --bot . -s 1 --json'.split(' '), { cwd });
    expect([code, JSON.parse(stdout).summary[0].forfeits, stderr]).toEqual([0, 0, `Bot.java: ${NOTE}\n`]);
  });
});
