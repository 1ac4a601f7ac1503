import { expect, test } from 'vitest';
import { startMatch } from '../../../../test/support/games.ts';
import { seedsOfAllTunnels, unlistedBot } from '../../../core/tunnels.ts';
import { dig } from '../game.ts';
import { DigState } from '../rules.ts';
import { tunnels } from './all-tunnels.ts';
import { allVertices, edgeKey } from './edges.ts';

const keyOf = (edges) => edges.map(edgeKey).sort().join('; ');
const listed = (options) =>
  Array.from({ length: tunnels.count(options) }, (_, at) => tunnels.at(options, at).edges);

/** Offers the rules every set of at most k streets, paths or not. */
function accepted(options) {
  const streets = allVertices(options.n)
    .flatMap(([x, y]) =>
      [
        [x + 1, y],
        [x, y + 1],
      ].map((to) => [[x, y], to]),
    )
    .filter(([, to]) => Math.max(...to) <= options.n);
  const found = [];
  const extend = (edges, from: number) => {
    if (Array.isArray(new DigState(options).act({ type: 'dig', edges }))) found.push(edges);
    if (edges.length === options.k) return;
    for (let next = from; next < streets.length; next++) extend([...edges, streets[next]], next + 1);
  };
  extend([], 0);
  return found;
}

test.each([
  [1, 9],
  [2, 2],
  [2, 12],
  [3, 4],
])('at n = %i and k = %i the list is all that the rules accept, each once', (n, k) => {
  const options = { n, k, p: 1 };
  expect(listed(options).map(keyOf).sort()).toEqual(accepted(options).map(keyOf).sort());
});

test('the usual setting has 4,414 tunnels, the shortest first', () => {
  const lengths = listed({ n: 5, k: 9, p: 3 }).map(({ length }) => length);
  expect(lengths).toHaveLength(4414);
  expect(lengths).toEqual(lengths.toSorted((a, b) => a - b));
});

test('the longest tunnels that the refusal below offers are listed', () => {
  expect(tunnels.count({ n: 5, k: 14, p: 1 })).toBe(155_720);
});

test.each([
  [5, 15, /give 270,654 tunnels, and the limit is 250,000; --set n=5 --set k=14 gives/],
  [100, 1e9, /give more than 250,000 tunnels.* --set n=100 --set k=101 gives 20,301$/],
])('n = %i and k = %i are too many', (n, k, message) => {
  expect(() => tunnels.count({ n, k, p: 1 })).toThrow(message);
});

test.each([
  [1n, undefined],
  [2n ** 63n - 5n, 'pepper'],
])('the seeds from %s have each tunnel dug once, in an order of their own', (first, salt) => {
  const settings = { n: 3, k: 5, p: 1 };
  const dug = [...seedsOfAllTunnels(first, tunnels.count(settings), salt)].map((seed) => {
    expect(BigInt.asIntN(64, seed)).toBe(seed);
    const match = startMatch(dig, { seed, settings });
    return keyOf(
      unlistedBot(dig, 'any-tunnel').start(match.startMessage(0, salt))(match.turnMessage()).edges,
    );
  });
  const all = listed(settings).map(keyOf);
  expect(dug.toSorted()).toEqual(all.toSorted());
  expect(dug.filter((key, place) => key === all[place]).length).toBeLessThan(8);
});
