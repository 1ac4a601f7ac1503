import { expect, test } from 'vitest';
import { playBots } from '../../../../test/support/games.ts';
import { faultsOf, reviewOf } from '../../../../test/support/reviews.ts';
import { reviewGame } from '../../../referee/review/review.ts';
import { race } from '../game.ts';

const NEXT_DOOR = { map: ['3 5\n1O**2\n*****\n*****'] };
const EAST = { type: 'move', dir: 'E' };

test('taking the treasure is proven best', () => {
  expect(reviewOf(race, NEXT_DOOR, [EAST])).toMatchObject({
    exact: true,
    lost: 0,
    turns: [{ verdict: 'best', expected: 1, value: 1 }],
  });
});

test.each([
  [{ type: 'move', dir: 'S' }, /^The treasure was one move away/],
  [{ type: 'rush', dir: 'E' }, /^A rush runs on over the treasure/],
])('%j misses a sure win', (action, why) => {
  expect(faultsOf(reviewOf(race, NEXT_DOOR, [action]))).toMatchObject([
    { kind: 'missed-win', best: EAST, expected: 1, why: expect.stringMatching(why) },
  ]);
});

test('the same rush is as good as the step where it stops on the treasure', () => {
  const world = { ...NEXT_DOOR, settings: { rushStopsAtTreasure: true } };
  expect(reviewOf(race, world, [{ type: 'rush', dir: 'E' }]).turns).toMatchObject([{ verdict: 'best' }]);
});

test('a special move into the edge costs more than a step into it', () => {
  const [step, rush] = ['move', 'rush'].map(
    (type) => reviewOf(race, { seed: 1 }, [{ type, dir: 'N' }]).turns[0],
  );
  expect([step.kind, rush.kind]).toEqual(['blocked', 'blocked']);
  expect(rush.why).toContain('spent the turn and one of your 4 special moves');
  expect(rush.loss).toBeGreaterThan(step.loss);
});

test('a step into the edge is a slip even where it costs less than the noise', () => {
  const [{ kind, loss }] = reviewOf(race, { seed: 1047 }, [{ type: 'move', dir: 'S' }]).turns;
  expect(kind).toBe('blocked');
  expect(loss).toBeLessThan(0.02);
});

test("each seat is judged on its own turns, and the champion's have no mistake", async () => {
  const { match } = await playBots(race, ['champion', 'random'], { seed: 3 });
  const [champion, random] = [0, 1].map((seat) => reviewGame(match, seat));
  expect(champion.turns.length + random.turns.length).toBe(match.actions.length);
  expect(random.turns.filter(({ turn }) => turn % 2 === 1)).toEqual([]);
  expect(faultsOf(champion)).toEqual([]);
  expect(random.lost).toBeGreaterThan(champion.lost + 0.1);
});

test.each([
  [25, 40, 'missed-win'],
  [17, 59, undefined],
])('a teleport is judged on at most 1,000 cells: %i by %i', (height, width, kind) => {
  const rows = Array.from({ length: height }, (_, row) => (['1O', '2'][row] ?? '').padEnd(width, '*'));
  const map = [`${height} ${width}\n${rows.join('\n')}`];
  expect(reviewOf(race, { map }, [{ type: 'teleport' }]).turns[0].kind).toBe(kind);
});
