import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scratch } from '../../test/support/cli.ts';
import { countGame } from '../../test/support/count-game.ts';
import { damaged } from '../../test/support/damage.ts';
import { GameError } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import { readGameSource, runGameSource } from './game-source.ts';

async function load(folder: string, text: string) {
  writeFileSync(join(folder, 'game.ts'), text);
  return runGameSource(await readGameSource(folder));
}

test('a damaged module gives a game, or a mistake that names its file', async () => {
  const folder = scratch();
  await fc.assert(
    fc.asyncProperty(damaged(countGame()), (text) =>
      load(folder, text).then(
        (game) => typeof game.start === 'function',
        (error) => error instanceof GameError && error.message.startsWith(join(folder, 'game.ts')),
      ),
    ),
    { numRuns: 20 },
  );
});

test("a game's file may have 8 MiB, and no more", async () => {
  const folder = scratch();
  expect((await load(folder, countGame().padEnd(LIMITS.mapBytes))).id).toBe('count');
  await expect(load(folder, countGame().padEnd(LIMITS.mapBytes + 1))).rejects.toThrow(
    "the limit for a game's file is 8 MiB",
  );
});
