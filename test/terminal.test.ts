import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { karst, scratch } from './support/cli.ts';
import { countGame } from './support/count-game.ts';
import { GAMES } from './support/games.ts';
import { lacksProgram } from './support/needs.ts';
import { karstInTerminal } from './support/terminal.ts';

const savedIn = (path: string) => JSON.parse(readFileSync(path, 'utf8'));

describe.skipIf(lacksProgram('tmux'))('in a terminal', () => {
  test.each(GAMES.map(({ id }) => id))(
    '%s has colour, help and a hint, and saves on quitting',
    async (game) => {
      const terminal = karstInTerminal(['play', game, '-s', '3']);
      await terminal.shows('q save and quit');
      expect(terminal.colouredScreen()).toContain('[38;5;');
      terminal.press('?');
      await terminal.shows('key back');
      terminal.press('x', '!');
      await terminal.shows(/Hint: \S/);
      terminal.press('q');
      expect(await terminal.endsWith(0)).toContain(`Go on with: karst play ${game} --resume\n`);
    },
  );

  const endings = [
    ['Ctrl-C', (terminal) => terminal.press('C-c'), 130],
    ['Ctrl-D', (terminal) => terminal.press('C-d'), 0],
    ['SIGTERM', (terminal) => terminal.signal('SIGTERM'), 143],
    ['a crash', (terminal) => terminal.signal('SIGUSR2'), 1],
  ] as const;

  test.each(endings)('%s restores the terminal and loses no move', async (_, end, code) => {
    const folder = scratch({ 'crash.cjs': "process.on('SIGUSR2', () => { throw new Error('boom'); });" });
    const save = join(folder, 'my game.json');
    const terminal = karstInTerminal(
      ['play', 'cavern', '-s', '42', '--save', save],
      ['-r', join(folder, 'crash.cjs')],
    );
    await terminal.shows('Steps 0');
    terminal.press('Down', 'Down');
    await terminal.shows('Steps 2');
    end(terminal);
    await terminal.endsWith(code);
    expect(savedIn(save).actions).toHaveLength(2);
    const resumed = karstInTerminal(['play', 'cavern', '--resume', save]);
    await resumed.shows('Steps 2');
    resumed.press('q');
    await resumed.endsWith(0);
  });

  test('a board larger than the window scrolls, and follows a resize', async () => {
    const terminal = karstInTerminal(['play', 'dig', '--set', 'n=40', '--set', 'k=60']);
    await terminal.shows(/[↑↓←→]/);
    terminal.resize(50, 12);
    await terminal.shows(/^(.{0,50}\n){11}.*q save and quit\s*$/);
    terminal.resize(100, 30);
    await terminal.shows(/^(.*\n){29}.*q save and quit\s*$/);
  });

  test('a game ends with its seed and a replay to watch', async () => {
    const map = join(scratch({ 'maze.txt': '2 3\n1O2\n***\n' }), 'maze.txt');
    const terminal = karstInTerminal(['play', 'race', '--map', map, '-s', '-77', '--vs', 'random']);
    await terminal.shows('q save and quit');
    terminal.press('Right');
    await terminal.shows(/Seed -77\.[\s\S]*r watch the replay/);
    terminal.press('r');
    await terminal.shows(/1\/1 {2}paused/);
    terminal.press('q');
    await terminal.shows('r watch the replay');
    terminal.press('q');
    const [, path] = (await terminal.endsWith(0)).match(/karst replay (\S+)/);
    expect((await karst(['replay', path, '--verify'])).code).toBe(0);
  });

  test("in a game of one's own for two, the mover sees the result before the screen is covered", async () => {
    const game = scratch({ 'game.ts': countGame({ seats: 2, view: '{ version: 70 + scores.length }' }) });
    const terminal = karstInTerminal(['play', game]);
    await terminal.shows('{"version":70}');
    terminal.press('{"say":4}', 'Enter');
    expect(await terminal.shows('Press enter to hide this')).toMatch(/view of first\s+\{"version":71\}/);
    terminal.press('Space', 'Enter');
    expect(await terminal.shows('Hand the keyboard to the second')).not.toContain('version');
    terminal.press('Space');
    await terminal.shows('The view of second');
  });

  test('a watched game pauses, steps, jumps and changes view; the results stay on screen', async () => {
    const terminal = karstInTerminal(['run', 'cavern', '--bot', 'greedy', '-s', '42', '-n', '2', '--watch']);
    await terminal.shows(/ [1-9]\d*\/170 {2}8 a second/);
    terminal.press('+');
    await terminal.shows('16 a second');
    terminal.press('Home', 'Right', 'Right', 'Right', 'Left');
    await terminal.shows(' 2/170  paused · all shown');
    terminal.press('v', 'End');
    await terminal.shows(/greedy scores 24,497[\s\S]*explorer's view/);
    terminal.press('n');
    await terminal.shows('game 2/2');
    terminal.press('q');
    const screen = await terminal.endsWith(0);
    expect(screen).toMatch(/^seed 42 .*\nseed -5025562857975149833 .*\n\ngreedy: mean/);
    expect(screen).not.toMatch(/[█░]/);
  });

  test('a long batch shows the time left, and Ctrl-C ends it', async () => {
    const terminal = karstInTerminal(['run', 'cavern', '--bot', 'greedy', '-n', '1000000', '--quiet']);
    await terminal.shows(/░ [\d,]+ of 1,000,000 games, .+ left/);
    terminal.press('C-c');
    await terminal.endsWith(130);
  });
});
