// Bots that are started as they are, by a bot.json or an interpreter.

import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { echo } from '../../../test/support/echo.ts';
import { c, expectToPlay, java, perl, ruby, written } from '../../../test/support/language-bots.ts';
import { lacksProgram } from '../../../test/support/needs.ts';
import { playEcho } from '../../../test/support/seats.ts';
import { prepareBot } from '../prepare.ts';
import { recipeForPath } from './recipe.ts';

const json = JSON.stringify;

afterEach(() => vi.unstubAllEnvs());

it.each([
  [['java', 'Bot'], { 'Bot.java': java(), 'Bot.class': '' }, /Bot\.class plays .* Bot\.java may be newer/],
  [['sh', 'go.sh'], { 'go.sh': 'exec ./a', a: '\x7fELF', 'a.c': c() }, /a plays .* a\.c may be newer/],
  [['sh', 'go.sh'], { 'go.sh': 'gcc a.c && ./a.out', 'a.c': c() }, /calls gcc .* read-only/],
  [['sh', 'go.sh'], { 'go.sh': '# gcc\nruby a.rb', 'a.rb': ruby() }, /^$/],
])('a manifest that runs %j with no build is warned of, case %#', (run, files, warning) => {
  const { warnings } = recipeForPath(written({ ...files, 'bot.json': json({ run }) }), true);
  expect(warnings.join()).toMatch(warning);
});

describe.skipIf(['bwrap', 'ruby', 'perl'].some(lacksProgram))('in the sandbox', () => {
  it("a build's home is its own, and does not stay", async () => {
    const build = ['sh', '-c', 'touch ~/cache && echo $HOME > home'];
    const folder = written({ 'bot.json': json({ build, run: ['b.pl'] }), 'b.pl': perl() });
    const [copy] = (await prepareBot(echo, folder, { sandbox: true })).launch.copies;
    expect(readFileSync(join(copy, 'home'), 'utf8')).toBe('/bot/.karst-home\n');
    expect(existsSync(join(copy, '.karst-home'))).toBe(false);
  });

  it('a script that starts itself keeps its #! line', async () => {
    const folder = written({
      'bot.json': json({ run: ['./bot.rb'] }),
      'bot.rb': perl('#!/usr/bin/env perl'),
    });
    chmodSync(join(folder, 'bot.rb'), 0o755);
    await expectToPlay(folder);
  });

  it.each([
    ['bot.rb', ruby('', '1', '')],
    ['bot.pl', perl('', '1', '')],
  ])('%s fails for a missing flush as it does at home', async (name, text) => {
    vi.stubEnv('PERLIO', ':unix');
    const bot = join(written({ [name]: text }), name);
    const games = [false, true].map((sandbox) => playEcho(bot, { confinement: { sandbox }, startUpMs: 500 }));
    expect(await Promise.all(games)).toMatchObject([{ status: 'timeout' }, { status: 'timeout' }]);
  });
});
