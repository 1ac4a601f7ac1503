import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import * as hunt from '../dist/hunt.js';
import * as race from '../dist/race.js';
import { karst, ROOT, scratch } from './support/cli.ts';
import { fixturePath, lacksFixtures } from './support/needs.ts';

const node = (args: string[], input = '') =>
  execFileSync(process.execPath, args, { cwd: ROOT, input, encoding: 'utf8' });

describe.skipIf(lacksFixtures())('the recorded games', () => {
  const recorded = [
    ['hunt', 'example', 'json'],
    ['race', 'example-a', 'maze'],
    ['race', 'example-b', 'maze'],
    ['race', 'through-blocked', 'maze'],
  ];
  const read = (game: string, file: string) => readFileSync(fixturePath(game, file), 'utf8');

  describe.each(['\n', '\r\n'])('with lines that end in %j', (lineEnd) => {
    test.each(recorded)('%s %s matches byte for byte', async (game, name, extension) => {
      const cwd = scratch({ map: read(game, `${name}.${extension}`).replaceAll('\n', lineEnd) });
      const input = read(game, `${name}.stdin`).replaceAll('\n', lineEnd);
      const { code, stdout } = await karst(['play', game, '--classic', '--map', 'map'], { cwd, input });
      expect(stdout).toBe(read(game, `${name}.stdout`));
      expect(code).toBe(0);
    });
  });

  test.each(recorded.slice(1))('%s %s is the same through MazeRace', (game, name) => {
    const lines = read(game, `${name}.stdin`).split('\n');
    const output = [];
    new race.MazeRace(read(game, `${name}.maze`)).start({
      write: (text) => output.push(text),
      readLine: () => lines.shift(),
    });
    expect(output.join('')).toBe(read(game, `${name}.stdout`));
  });
});

test('the entry points export the classes and their errors, and no more', () => {
  expect(Object.keys(hunt).sort().join(' ')).toBe(
    'Cave Console EndOfInput IndexError KeyError Narrator Player Room ValueError',
  );
  expect(Object.keys(race).sort().join(' ')).toBe('Cell EndOfInput InputError Maze MazeRace Player Position');
});

test('without a random source, each run of a program gets another cave', () => {
  const program = `import { Cave } from 'karst/hunt';
    const cave = new Cave();
    console.log(Array.from({ length: 30 }, () => cave.randomRoom().number).join());`;
  const run = () => node(['--input-type=module', '-e', program]);
  expect(run()).not.toBe(run());
});

test('in the variant with springs, a soaked bow cannot shoot until it dries', () => {
  const play = (moves: string) =>
    node([join('examples', 'hunt-variant', 'springs.mjs'), '1'], moves.replaceAll(' ', '\n'));
  expect(play('m 15 m 16 m 18 s 19 m 16 m 17 m 7 s 8 ')).toMatch(
    /trickling.*is soaked!.*too wet to draw.*has dried.*YOU KILLED THE GUARD/s,
  );
  expect(play('')).toMatch(/You leave the cave\.\n$/);
});
