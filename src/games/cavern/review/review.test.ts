import { expect, test } from 'vitest';
import { bruteForceGold, drawnCavern, tangledCavern, worldOf } from '../../../../test/support/caverns.ts';
import { playBots, startMatch } from '../../../../test/support/games.ts';
import { faultsOf, reviewOf } from '../../../../test/support/reviews.ts';
import { Random } from '../../../core/random.ts';
import { reviewGame } from '../../../referee/review/review.ts';
import { cavern } from '../game.ts';
import { budgetOf } from '../world/scoring.ts';

const to = (id: number) => ({ type: 'move', to: id });
const walk = (...path: number[]) => ({ type: 'walk', path });
const LEAVE = { type: 'leave' };

/** The sum of the losses in the scram, and the gold that was brought out. */
function scramOf(match) {
  const { steps, gold } = match.outcome.stats[0];
  const turns = reviewGame(match, 0).turns.slice(steps);
  const lost = turns.reduce((sum, { loss }) => sum + loss, 0);
  return {
    lost,
    isProven: turns.every(({ exact }) => exact),
    gold: match.outcome.ending === 'escaped' ? gold : 0,
  };
}

test.each([true, false])("a scram's losses add up to the gap to brute force (two-way: %s)", (isTwoWay) => {
  const endings = new Set();
  for (let seed = 0; seed < 40; seed++) {
    const random = new Random(seed);
    const map = tangledCavern(random, isTwoWay);
    const { scram } = worldOf(map);
    const match = startMatch(cavern, { map });
    for (let at = scram.start; !match.outcome; ) {
      const view = match.state.view(0);
      if (view.phase === 'find') match.submit(to(random.pick(view.neighbors).id));
      else if (random.chance(at === scram.target ? 0.5 : 0.02)) match.submit(LEAVE);
      else {
        at = random.pick(scram.tiles.find(({ id }) => id === at).edges).to;
        match.submit(to(at));
      }
    }
    const { lost, gold, isProven } = scramOf(match);
    // The exact search needs edges that go both ways, as those of every generated cavern do.
    if (!isProven && !isTwoWay) continue;
    expect(isProven).toBe(true);
    expect(lost, `seed ${seed}`).toBe(bruteForceGold(scram, budgetOf(scram)) - gold);
    endings.add(match.outcome.ending);
  }
  expect(endings.size).toBeGreaterThan(1);
});

test("on a seed's own cavern they add up to the gap to par", async () => {
  const { match } = await playBots(cavern, ['greedy'], { seed: 1 });
  const par = await cavern.par.solve({}, 1n, undefined, () => 1);
  const { lost, gold, isProven } = scramOf(match);
  expect([lost, isProven]).toEqual([par.best - gold, true]);
  expect(lost).toBeGreaterThan(0);
});

const SMALL = { map: drawnCavern(['9#E.O', '....1']) };
const FOUND = [to(3), to(4)];

test('leaving with time to spare names the gold that was left', () => {
  expect(faultsOf(reviewOf(cavern, SMALL, [...FOUND, walk(3, 2), LEAVE]))).toMatchObject([
    { turn: 4, kind: 'left-early', loss: 1000, why: expect.stringMatching(/enough for 1,000 more gold/) },
  ]);
});

test('of a walk, the step that put a pile out of reach is named', () => {
  const dawdling = Array.from({ length: 14 }, (_, step) => (step % 2 ? 4 : 9));
  const [fault] = faultsOf(reviewOf(cavern, SMALL, [...FOUND, walk(...dawdling)]));
  expect(fault).toMatchObject({ kind: 'out-of-reach', loss: 900, part: { index: 13 } });
  expect(fault.why).toContain('After this move north, the 900 at tile 0 was out of reach.');
});

test('in the search, going back from beside the Orb is a loss', () => {
  const { turns } = reviewOf(cavern, { map: drawnCavern(['##E.O']) }, [to(3), to(2), ...FOUND]);
  expect(turns.map(({ kind }) => kind)).toEqual([undefined, 'backtrack', undefined, undefined]);
  expect(turns[1].best).toEqual(to(4));
});
