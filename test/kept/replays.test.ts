// These files are as the first release wrote them, and must never be made again.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { karst, scratch } from '../support/cli.ts';

const kept = (name: string) => join(import.meta.dirname, 'files', name);
const actionsIn = (path: string) => JSON.parse(readFileSync(path, 'utf8')).actions;

test.each([
  ['cavern--2768345660179580053.json', 'escaped; greedy scores 21,860.'],
  ['dig-1.json', 'found; champion scores 10, champion scores 10.'],
  ['hunt-9007199254740993.json', 'won; champion scores 1.'],
  ['race-3.json', 'treasure; champion scores 1, pathfinder scores 0.'],
  ['race-6.json', 'forfeit; quitter.mjs scores 0, pathfinder scores 1.'],
  ['rogue-4.json', 'won; champion scores 21,217.'],
  ['rogue-5.json', 'died; champion scores 50.'],
])('the replay %s of format 1 verifies and plays to its end', async (name, ending) => {
  const path = kept(`replays-v1/${name}`);
  expect(await karst(['replay', path, '--verify'])).toMatchObject({ code: 0, stderr: '' });
  expect((await karst(['replay', path])).stdout).toContain(`Ending: ${ending}`);
});

test('a Rogue save of format 1 goes on where it was left', async () => {
  const [save, later] = [kept('rogue-save-v1.json'), join(scratch(), 'later.json')];
  const { code, stdout } = await karst(['play', 'rogue', '--resume', save, '--save', later], {
    input: 'up\n',
  });
  expect(code).toBe(0);
  expect(stdout).toMatch(/HP 25\/32 .* depth 3 {2}score 3064/);
  expect(actionsIn(later)).toEqual([...actionsIn(save), { type: 'move', dir: 'N' }]);
});
