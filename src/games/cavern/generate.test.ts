import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { playBots } from '../../../test/support/games.ts';
import { fixturePath, lacksFixtures } from '../../../test/support/needs.ts';
import { sha256Hex } from '../../core/hash.ts';
import { nextSeed } from '../../core/seeds.ts';
import { cavern } from './game.ts';
import { generateWorld } from './generate.ts';
import { printWorld } from './map-file.ts';
import { surveyOf } from './world/network.ts';
import { budgetOf } from './world/scoring.ts';

describe.skipIf(lacksFixtures())("against Cornell's engine", () => {
  test('all 206 recorded seeds give the same caverns, budget, next seed and depth-first walk', async () => {
    const lines = readFileSync(fixturePath('cavern/seeds.jsonl'), 'utf8').trim().split('\n');
    expect(lines).toHaveLength(206);
    for (const recorded of lines.map((line) => JSON.parse(line))) {
      const seed = BigInt(recorded.seed);
      const world = generateWorld(seed);
      const [findSha, scramSha] = printWorld(world).map((text) => sha256Hex(text).slice(0, 16));
      const { result } = await playBots(cavern, ['greedy'], { seed });
      expect(result.ending).toBe('escaped');
      expect({
        seed: recorded.seed,
        nextSeed: String(nextSeed(seed)),
        rows: world.find.rows,
        cols: world.find.cols,
        entrance: world.find.start,
        orb: world.find.target,
        exit: world.scram.target,
        minFind: result.seats[0].stats.minFind,
        minScram: surveyOf(world.scram).cheapest,
        budget: budgetOf(world.scram),
        findSha,
        scramSha,
        greedySteps: result.seats[0].stats.steps,
      }).toEqual(recorded);
    }
  });
});
