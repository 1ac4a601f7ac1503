import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { bruteForceGold, openHall, tangledCavern, worldOf } from '../../../../test/support/caverns.ts';
import { startMatch } from '../../../../test/support/games.ts';
import { fixturePath, lacksFixtures } from '../../../../test/support/needs.ts';
import { Random } from '../../../core/random.ts';
import { cavern } from '../game.ts';
import { generateWorld } from '../generate.ts';
import { Effort } from '../solver/effort.ts';
import { solveExactly, twoWayEdges } from '../solver/exact/solve.ts';
import { haulOf, trimmed } from '../solver/scram-problem.ts';
import { surveyOf } from '../world/network.ts';
import { budgetOf } from '../world/scoring.ts';
import { branchAndCut } from './branch-and-cut.ts';
import { problemOf } from './index.ts';

/** Par, once its actions are seen to be a whole game that brings out `best`. The clock runs out after `looks`. */
async function checkedPar(world, looks = Infinity) {
  let left = looks;
  const par = await cavern.par.solve(
    {},
    BigInt(world.seed ?? 0),
    world.map && worldOf(world.map),
    () => left--,
  );
  const match = startMatch(cavern, world);
  expect(par.actions.map((action) => match.submit(action)).filter(({ refused }) => refused)).toEqual([]);
  expect(match.outcome).toMatchObject({ ending: 'escaped', stats: [{ multiplier: 1.3, gold: par.best }] });
  return { ...par, looksAfterDeadline: -left };
}

describe.each([
  ['two-way', true],
  ['one-way', false],
])('on small caverns with %s edges', (_, isTwoWay) => {
  const cases = Array.from({ length: 120 }, (_, seed) => {
    const map = tangledCavern(new Random(seed), isTwoWay);
    const { scram } = worldOf(map);
    return { map, scram, optimum: bruteForceGold(scram, budgetOf(scram)) };
  });

  test('par agrees with brute force', async () => {
    for (const { map, optimum } of cases) {
      expect(await checkedPar({ map })).toMatchObject({ best: optimum, bound: optimum });
    }
  });

  test('so does branch and cut alone', async () => {
    for (const { scram, optimum } of cases) {
      const { network, way } = surveyOf(scram);
      const problem = trimmed(problemOf(scram));
      if (problem.graph.head.length === 0) continue;
      const known = haulOf(
        problem,
        way.map((id) => network.nodeOf(id)),
      );
      const gold = optimum - network.tile(scram.start).gold;
      const found = await branchAndCut(problem, { ...known, bound: Infinity }, () => false);
      expect(found).toMatchObject({ gold, bound: gold });
    }
  });
});

test('the two exact methods agree on generated caverns', async () => {
  for (const seed of [6n, 11n, 15n, 19n, 24n]) {
    const problem = trimmed(problemOf(generateWorld(seed).scram));
    const { gold } = solveExactly(problem, twoWayEdges(problem.graph), new Effort(Infinity));
    const found = await branchAndCut(problem, { walk: [], gold: 0, bound: Infinity }, () => false);
    expect(found).toMatchObject({ gold, bound: gold });
  }
});

test('wherever the deadline falls, the optimum lies between best and bound', async () => {
  const { best: optimum } = await checkedPar({ seed: 2 });
  const pars = [];
  for (const looks of [0, 1, 3, 10, 20, 25, 30, 35, 40, 45]) pars.push(await checkedPar({ seed: 2 }, looks));
  expect(pars.filter(({ best, bound }) => best > optimum || bound < optimum)).toEqual([]);
  expect(pars[0].best).toBeLessThan(optimum);
});

test('a huge cavern stops soon after the deadline, with a legal walk', async () => {
  const { best, bound, looksAfterDeadline } = await checkedPar({ map: openHall(200, () => 9) }, 60);
  expect(best).toBeGreaterThan(bound / 3);
  expect(looksAfterDeadline).toBeGreaterThan(0);
  expect(looksAfterDeadline).toBeLessThan(20);
});

describe.skipIf(lacksFixtures())('against the recorded optima', () => {
  test('seeds 1 to 100 are all proven, within the recorded bounds', async () => {
    const lines = readFileSync(fixturePath('cavern/optimum.jsonl'), 'utf8').trim().split('\n');
    expect(lines).toHaveLength(100);
    for (const recorded of lines.map((line) => JSON.parse(line))) {
      const { best, bound } = await checkedPar({ seed: Number(recorded.seed) });
      expect(best).toBe(bound);
      expect(best).toBeGreaterThanOrEqual(recorded.best);
      expect(best).toBeLessThanOrEqual(recorded.bound);
    }
  });
});
