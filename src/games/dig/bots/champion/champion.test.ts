import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { mixedTunnels } from '../../../../../test/support/dig-tunnels.ts';
import { playBots, startMatch } from '../../../../../test/support/games.ts';
import { Random } from '../../../../core/random.ts';
import { dig } from '../../game.ts';
import { DigState } from '../../rules.ts';
import { allVertices, edgeKey, edgesOfPath, isOnGrid } from '../../world/edges.ts';
import { tunnelFault } from '../../world/tunnel.ts';
import { deduce } from './deduce.ts';
import { Detector } from './detector.ts';
import { Evidence } from './evidence.ts';
import { champion } from './index.ts';
import { Streets } from './streets.ts';
import { digTunnel } from './tunneler.ts';

function everyTunnel({ n, k }) {
  const tunnels = [];
  const extend = (path) => {
    const [x, y] = path.at(-1);
    if (y === n) tunnels.push(edgesOfPath(path));
    for (const next of [
      [x + 1, y],
      [x - 1, y],
      [x, y + 1],
      [x, y - 1],
    ]) {
      const isNew = path.every(([a, b]) => a !== next[0] || b !== next[1]);
      if (isNew && isOnGrid(next, n) && path.length + n - next[1] <= k) extend([...path, next]);
    }
  };
  for (let x = 0; x <= n; x++) extend([[x, 0]]);
  return tunnels;
}

function play(options, edges, decide) {
  const game = new DigState(options);
  expect(game.act({ type: 'dig', edges })).toEqual([{ type: 'dug' }]);
  while (!game.outcome) if ('refused' in game.act(decide(game.view(1)))) throw new Error('refused');
  return game.outcome;
}

function detect(options, edges, seed: number, effort: number) {
  const detector = new Detector(options, new Random(seed), effort);
  return play(options, edges, (view) => detector.decide(view));
}

const mean = (outcomes) => outcomes.reduce((sum, { scores }) => sum + scores[1], 0) / outcomes.length;

/** Options, and a tunnel that may be well short of k. */
const anyGame = fc
  .record({
    n: fc.integer({ min: 1, max: 14 }),
    extra: fc.nat(50),
    unused: fc.constantFrom(0, 0, 1, 2, 5, 2 ** 50),
  })
  .chain(({ n, extra, unused }) =>
    fc.tuple(fc.constantFrom(1, 2, 3, 4, 7, 30), fc.nat(), fc.nat(29)).map(([p, seed, kind]) => ({
      options: { n, k: n + extra + unused, p },
      edges: edgesOfPath(mixedTunnels({ n, k: n + extra, p }, kind + 1, new Random(seed))[kind]),
      seed,
    })),
  );

describe('the Detector', () => {
  test.each([
    [{ n: 5, k: 9, p: 3 }, 4414],
    [{ n: 1, k: 3, p: 1 }, 8],
    [{ n: 2, k: 99, p: 2 }, 95],
    [{ n: 3, k: 8, p: 5 }, 702],
    [{ n: 4, k: 7, p: 1 }, 675],
  ])('is right on every legal tunnel of %j', (options, count) => {
    const tunnels = everyTunnel(options);
    expect(tunnels).toHaveLength(count);
    // Games that have run alike so far share their next probes.
    const probes = new Map();
    const outcomes = tunnels.map((edges) => {
      const detector = new Detector(options, new Random(1));
      return play(options, edges, (view) => {
        const key = JSON.stringify(view);
        if (probes.has(key)) detector.observe(view);
        else probes.set(key, detector.decide(view));
        return probes.get(key);
      });
    });
    expect(outcomes.filter(({ ending }) => ending !== 'found')).toEqual([]);
  });

  test('is right on larger grids, however little it may think', () => {
    fc.assert(
      fc.property(anyGame, fc.constantFrom(1e-6, 1e-4, 0.003), ({ options, edges, seed }, effort) => {
        expect(detect(options, edges, seed, effort).ending).toBe('found');
      }),
      { numRuns: 150 },
    );
  });

  test('rules out no edge of the tunnel, whatever was probed and wherever its work runs out', () => {
    fc.assert(
      fc.property(anyGame, fc.integer({ min: 2, max: 12 }), ({ options, edges, seed }, magnitude) => {
        const random = new Random(seed);
        const game = new DigState(options);
        const density = random.real() / 2;
        game.act({ type: 'dig', edges });
        game.act({
          type: 'probe',
          vertices: allVertices(options.n + 1).filter(() => random.chance(density)),
        });
        const streets = new Streets(options.n);
        const evidence = new Evidence(streets, options.k);
        evidence.learn(game.view(1));
        deduce(evidence, 3 ** magnitude);
        const keysOf = (numbers) => streets.gridEdges(numbers).map(edgeKey);
        const possible = keysOf([...evidence.dugEdges(), ...evidence.unknownEdges()]);
        expect(edges.map(edgeKey).filter((key) => !possible.includes(key))).toEqual([]);
        expect(edges.map(edgeKey)).toEqual(expect.arrayContaining(keysOf(evidence.dugEdges())));
      }),
      { numRuns: 400 },
    );
  });

  test('is right on a tunnel that fills the largest grid', () => {
    const path = allVertices(100).map(([x, y]) => [y % 2 ? 100 - x : x, y]);
    expect(detect({ n: 100, k: 1e15, p: 3 }, edgesOfPath(path), 1, 0.01).ending).toBe('found');
  });

  test.each([
    [{ n: 10, k: 30, p: 2 }, 38],
    [{ n: 18, k: 40, p: 3 }, 66],
  ])('at %j needs at most %d probes, on a tenth of its work', (options, most) => {
    const paths = mixedTunnels(options, 30, new Random(1));
    expect(mean(paths.map((path, seed) => detect(options, edgesOfPath(path), seed, 0.1)))).toBeLessThan(most);
  });

  test.each([
    { n: 10, k: 20, p: 3 },
    { n: 18, k: 40, p: 3 },
  ])('at %j the first round has no hole to learn: each vertex is about as likely as the next', (options) => {
    const counts = new Map(allVertices(options.n).map((vertex) => [String(vertex), 0]));
    const detector = new Detector(options, new Random(1), 1e-6);
    for (let game = 0; game < 1500; game++) {
      const { vertices } = detector.decide({ role: 'detector', round: 1, probed: [], found: [] });
      for (const key of vertices.map(String)) counts.set(key, counts.get(key) + 1);
    }
    expect(Math.min(...counts.values())).toBeGreaterThan(Math.max(...counts.values()) / 2.2);
  });

  test('a short tunnel along the side costs no more than a usual one', () => {
    const edges = edgesOfPath(Array.from({ length: 11 }, (_, y) => [10, y]));
    const games = Array.from({ length: 20 }, (_, seed) => detect({ n: 10, k: 20, p: 3 }, edges, seed, 0.1));
    expect(mean(games)).toBeLessThan(26);
  });

  test('after probes that leave doubt, still guesses a legal tunnel, and says that it gambles', () => {
    const match = startMatch(dig, { settings: { p: 1 } });
    match.submit({ type: 'dig', edges: everyTunnel({ n: 5, k: 5 })[2] });
    const policy = champion.start(match.startMessage(1));
    policy.observe(match.turnMessage());
    match.submit({ type: 'probe', vertices: [[2, 2]] });
    expect(tunnelFault(policy(match.turnMessage()).edges, match.state.options)).toBeUndefined();
    expect(policy.explain()).toMatch(/^Guess \d,0 .*gamble/);
  });
});

describe('the Tunneler', () => {
  test.each([
    { n: 1, k: 1, p: 1 },
    { n: 2, k: 1e15, p: 100 },
    { n: 7, k: 7, p: 2 },
    { n: 100, k: 1e15, p: 3 },
  ])('digs a legal tunnel at %j', (options) => {
    expect(tunnelFault(digTunnel(options, new Random(1)), options)).toBeUndefined();
  });

  test('varies with its seed, and costs more than the usual kinds', () => {
    const options = { n: 10, k: 20, p: 3 };
    const own = [1, 2, 3, 4, 5, 6].map((seed) => digTunnel(options, new Random(seed)));
    const usual = mixedTunnels(options, 30, new Random(2)).map(edgesOfPath);
    const cost = (tunnels) => mean(tunnels.map((edges, seed) => detect(options, edges, seed, 0.1)));
    expect(new Set(own.map(String)).size).toBe(own.length);
    expect(cost(own)).toBeGreaterThan(1.1 * cost(usual));
  });
});

test('a seed gives the same game, whether or not the opening is remembered', async () => {
  const actions = async () =>
    (await playBots(dig, ['champion', 'champion'], { settings: { n: 6, k: 8 } })).match.actions;
  expect(await actions()).toEqual(await actions());
});
