import { expect, test } from 'vitest';
import { path } from '../../../../test/support/dig-tunnels.ts';
import { playBots } from '../../../../test/support/games.ts';
import { faultsOf, reviewOf } from '../../../../test/support/reviews.ts';
import { Random } from '../../../core/random.ts';
import { reviewGame } from '../../../referee/review/review.ts';
import { bookFor } from '../bots/champion/book/index.ts';
import { meanProbes } from '../bots/champion/book/plan.ts';
import { Detector } from '../bots/champion/detector.ts';
import { fittingPaths } from '../bots/champion/fitting.ts';
import { viewOf } from '../bots/champion/hasty.ts';
import { dig } from '../game.ts';
import { allVertices, edgesOfPath } from '../world/edges.ts';
import { judgeGuess } from './guess.ts';

const column = (x: number) => path(`${x},0 ${x},1 ${x},2 ${x},3`);
const probe = (...vertices: number[][]) => ({ type: 'probe', vertices });
const guess = (x: number) => ({ type: 'guess', edges: column(x) });

/** Only the four straight tunnels are allowed, and the one at x = 1 was dug. */
const detecting = (p: number, ...actions: object[]) =>
  reviewOf(dig, { settings: { n: 3, k: 3, p } }, [{ type: 'dig', edges: column(1) }, ...actions], 1);

test('before any probe, all 4,414 tunnels of 5,9,3 fit', () => {
  expect(fittingPaths(new Detector({ n: 5, k: 9, p: 3 }, new Random(0)).evidence)).toHaveLength(4414);
});

test.each([
  [17, 19, 11_304],
  [9, 12, undefined],
])('at most 12,000 tunnels are listed: n = %i, k = %i', (n, k, count) => {
  // The second has 12,400.
  expect(fittingPaths(new Detector({ n, k, p: 3 }, new Random(0)).evidence)?.length).toBe(count);
});

test.each([48, 50])('a tunnel that fills a grid of %i and is found whole is the only one that fits', (n) => {
  const options = { n, k: 3000, p: 1 };
  const tunnel = edgesOfPath(allVertices(n).map(([x, y]) => [y % 2 ? n - x : x, y]));
  const view = viewOf(tunnel, allVertices(n), 2);
  const detector = new Detector(options, new Random(0));
  const advised = detector.decide(view);
  const judge = (edges) => judgeGuess(edges, advised, view, detector.evidence, options);
  const probes = (n + 1) ** 2;
  expect(judge(tunnel)).toMatchObject({ why: 'Only one tunnel fitted.', value: probes, risk: 0 });
  expect(judge(tunnel.slice(1))).toMatchObject({ kind: 'impossible', bestValue: probes, value: probes + 1 });
});

test('probes that can tell nothing new cost one each', () => {
  const review = detecting(2, probe([1, 1]), probe([0, 0], [3, 3], [2, 2]), guess(1));
  expect(faultsOf(review)).toMatchObject([
    { turn: 3, kind: 'useless', loss: 3, why: '3 probes (0,0 3,3 2,2) could tell you nothing new.' },
  ]);
});

test('a guess among three is charged to the last round, whether or not it is right', () => {
  const [lucky, unlucky] = [1, 2].map((x) => detecting(1, probe([0, 1]), guess(x)));
  expect([lucky.score, unlucky.score]).toEqual([1, 17]);
  // Three probes tell the four apart. One leaves two reports, so half the guesses score 17: (1 + 17) / 2 - 3.
  for (const review of [lucky, unlucky]) {
    expect(faultsOf(review)).toMatchObject([{ turn: 2, kind: 'doubt', loss: 6 }]);
    expect(review.turns[1].why).toBe(
      '3 tunnels still fitted when you guessed, so any guess had a 67% chance of being wrong.',
    );
  }
});

test('a guess against the reports is a blunder', () => {
  expect(detecting(1, probe([1, 1]), guess(2)).turns[1]).toMatchObject({
    verdict: 'blunder',
    kind: 'impossible',
    best: guess(1),
    loss: 16,
    why: expect.stringContaining('it leaves out 2 edges that you had found'),
  });
});

test('the tunnel that the Detector finds soonest is too easy, and the hardest is no mistake', () => {
  const { list, book } = bookFor({ n: 5, k: 9, p: 3 });
  const costs = meanProbes(list, book.detector);
  const [easiest, hardest] = [Math.min, Math.max].map((extreme) => {
    const edges = list.edgesOf(costs.indexOf(extreme(...costs)));
    return reviewOf(dig, {}, [{ type: 'dig', edges }]);
  });
  expect(easiest.turns).toMatchObject([{ kind: 'easy-tunnel', value: expect.closeTo(Math.min(...costs)) }]);
  expect(faultsOf(hardest)).toEqual([]);
});

test("the champion's probes and guess have no mistake", async () => {
  const { match } = await playBots(dig, ['random', 'champion'], { seed: 1 });
  expect(faultsOf(reviewGame(match, 1))).toEqual([]);
});
