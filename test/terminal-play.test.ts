import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { dailySeed } from '../src/core/daily-seed.ts';
import { printReplay, recordReplay } from '../src/referee/replay.ts';
import { karst, scratch } from './support/cli.ts';
import { contrastOf, rgbOf } from './support/contrast.ts';
import { lacksProgram } from './support/needs.ts';
import { poisonedByASnake } from './support/rogue.ts';
import { karstInTerminal } from './support/terminal.ts';

describe.skipIf(lacksProgram('tmux'))('playing in a terminal', () => {
  let data: string;
  beforeEach(() => {
    data = scratch();
    vi.stubEnv('KARST_DATA_DIR', data);
    return () => vi.unstubAllEnvs();
  });
  const saves = () => readdirSync(join(data, 'saves')).filter((name) => name.endsWith('.json'));
  const turnsSaved = () =>
    saves().map((name) => JSON.parse(readFileSync(join(data, 'saves', name), 'utf8')).actions.length);
  const hasSaved = (...turns: number[]) =>
    expect.poll(() => turnsSaved().sort((a, b) => a - b), { timeout: 60_000 }).toEqual(turns);

  test('a killed game is not lost, and two windows on one save keep both', async () => {
    const killed = karstInTerminal(['play', 'rogue', '-s', '3']);
    await killed.shows('turn 0');
    killed.press('..');
    await hasSaved(2);
    killed.signal('SIGKILL');

    const [older, idle, newer] = [0, 1, 2].map(() => karstInTerminal(['play', 'rogue', '--resume']));
    for (const window of [older, idle, newer]) await window.shows('turn 2 ');
    newer.press('.'.repeat(23), 'q');
    await newer.endsWith(0);
    idle.press('q');
    await idle.endsWith(0);
    older.press('Right', 'Right', 'Right');
    await older.shows('kept apart');
    older.press('q');
    expect(await older.endsWith(0)).toMatch(
      /other one goes on with: .*rogue-3\.json\n[\s\S]*--resume .*rogue-3-2\.json/,
    );
    await hasSaved(5, 25);
  });

  test('the number pad moves, and poison is shown', async () => {
    const folder = scratch({
      map: '.....\n.@...\n.....',
      'bitten.json': printReplay(recordReplay(poisonedByASnake(), ['person'])),
    });
    const save = join(folder, 'save.json');
    const terminal = karstInTerminal(['play', 'rogue', '--map', join(folder, 'map'), '--save', save]);
    await terminal.shows('turn 0');
    for (const [key, turn] of [
      ['KP2', 1],
      ['KP5', 2],
      ['KP9', 4],
      ['Home', 6],
      ['End', 8],
      ['PageDown', 10],
    ]) {
      terminal.press(key);
      await terminal.shows(`turn ${turn} `);
    }
    terminal.press('q');
    await terminal.endsWith(0);
    expect(
      JSON.parse(readFileSync(save, 'utf8'))
        .actions.map(({ dir = '.' }) => dir)
        .join(''),
    ).toBe('S.NENWSWSE');

    const bitten = karstInTerminal(['play', 'rogue', '--resume', join(folder, 'bitten.json')]);
    expect(await bitten.shows('Poison is draining your health')).toMatch(/^Depth 1 .* POISONED/);
    bitten.press('q');
    await bitten.endsWith(0);
  });

  test("the kata's death is shown, and keys that were meant for it are not played in the next game", async () => {
    const map = join(scratch({ map: '@D' }), 'map');
    const terminal = karstInTerminal([
      'play',
      'rogue',
      '--set',
      'rules=kata',
      '--set',
      'roam=false',
      '--map',
      map,
    ]);
    await terminal.shows('turn 0');
    terminal.press('Right', 'Left', 'Left');
    expect(await terminal.shows(/A\s+new\s+game\s+begins/)).toContain('turn 0');
    terminal.press('q');
    await terminal.endsWith(0);
    await hasSaved(0);
  });

  test.each([
    ['#ffffff', [255, 255, 255]],
    ['#000000', [0, 0, 0]],
  ])('on a ground of %s every colour can be read', async (ground, rgb) => {
    const terminal = karstInTerminal(['play', 'hunt', '-s', '6'], [], ground);
    expect(await terminal.shows('q save and quit')).toMatch(
      /Track the guard[\s\S]*Signs on the map[\s\S]*Tip: You sense nothing/,
    );
    const weakest = () =>
      Math.min(
        ...[...terminal.colouredScreen().matchAll(/38;5;(\d+)/g)].map(([, code]) =>
          contrastOf(rgbOf(Number(code)), rgb),
        ),
      );
    await expect.poll(weakest, { timeout: 60_000 }).toBeGreaterThanOrEqual(4.5);
    terminal.press('-');
    // The terminal's answer about its ground is full of letters that are moves.
    expect(await terminal.shows(/^(?![\s\S]*Tip:)/)).toContain('0 turns');
    expect(JSON.parse(readFileSync(join(data, 'tips.json'), 'utf8')).learned).toContain('hunt.stench');
    terminal.press('q');
    await terminal.endsWith(0);
  });

  test("today's Dig keeps its marks and its secret, is lost in plain words, and goes on with the roles swapped", async () => {
    const days = [dailySeed(new Date())];
    const first = karstInTerminal(['play', 'dig', '--daily']);
    await first.shows('Round 1 of 3');
    first.press('Space');
    await first.shows('1 marked');
    first.press('q');
    await first.endsWith(0);
    days.push(dailySeed(new Date()));
    expect(days.map((day) => `dig-${day}.json`)).toContain(saves()[0]);

    const save = join(data, 'saves', saves()[0]);
    const { stdout } = await karst(['replay', save]);
    expect([stdout.includes('1. champion moves'), stdout.includes('"edges"')]).toEqual([true, false]);
    expect(await karst(['review', save, '--seat', '0'])).toMatchObject({ code: 2, stdout: '' });
    const asTunneler = ['play', 'dig', '--from', save, '--seat', '0', '--vs', 'champion'];
    expect((await karst(asTunneler)).stderr).toContain('still secret');
    const viewer = karstInTerminal(['replay', save]);
    viewer.press('End', 'v', 'v', 'b');
    expect(await viewer.shows('only what its player has seen')).toContain("detector's view");

    const second = karstInTerminal(['play', 'dig', '--resume']);
    await second.shows('1 marked');
    second.press(...Array(7).fill('Enter'));
    expect(await second.shows('s swap roles')).toMatch(
      /YOU LOSE[\s\S]*Karst Dig \d{4}-\d\d-\d\d ✗ missed the tunnel/,
    );
    second.press('s', 'Space', 'Up', 'Up', 'Up', 'Up', 'Up', 'Enter');
    await second.shows('The match goes to champion');
    second.press('q');
    await second.endsWith(0);
  });
});
