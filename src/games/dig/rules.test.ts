import { expect, test } from 'vitest';
import { path } from '../../../test/support/dig-tunnels.ts';
import { playBots, startMatch } from '../../../test/support/games.ts';
import { dig } from './game.ts';
import { MAX_POINTS_NAMED } from './rules.ts';
import { cornersOf, tunnelFault } from './world/tunnel.ts';

const OPTIONS = { n: 2, k: 6, p: 2 };
const TUNNEL = path('0,0 0,1 1,1 1,2');

function dug() {
  const match = startMatch(dig, { settings: OPTIONS });
  match.submit({ type: 'dig', edges: TUNNEL });
  return match;
}

const probe = (match, ...vertices) => match.submit({ type: 'probe', vertices });

test.each([
  ['straight', path('2,0 2,1 2,2')],
  ['dug from the top', path('2,2 2,1 2,0')],
  ['along both rows, at the limit', path('0,0 1,0 2,0 2,1 2,2 1,2 0,2')],
  ['back on the bottom row', path('0,0 0,1 1,1 1,0 2,0 2,1 2,2')],
  ['in any order', [...path('1,2 1,1'), ...path('0,0 0,1'), ...path('1,1 0,1')]],
])('a tunnel may be %s', (_, edges) => {
  expect(tunnelFault(edges, OPTIONS)).toBeUndefined();
});

test.each([
  [[], 'the tunnel has no edges'],
  [path('0,0 1,0 2,0 2,1 1,1 0,1 0,2 1,2'), 'the tunnel has 7 edges, and the limit is 6'],
  [path('3,0 3,1 3,2'), '(3,0) is off the grid, which runs from 0 to 2'],
  [path('0,0 1,1 1,2'), 'the edge from (0,0) to (1,1) is not one block long'],
  [path('0,0 0,0 0,1 0,2'), 'the edge from (0,0) to (0,0) is not one block long'],
  [path('0,0 0,1 0,2 0,1'), 'the edge from (0,2) to (0,1) is there twice'],
  [[...TUNNEL, ...path('1,1 2,1')], 'the tunnel branches at (1,1)'],
  [path('0,0 0,1 1,1 1,0 0,0'), 'the tunnel is a loop'],
  [[...path('0,0 0,1'), ...path('1,1 1,2')], 'the tunnel is in more than one piece'],
  [[...path('0,0 0,1 0,2'), ...path('1,0 1,1 2,1 2,0 1,0')], 'the tunnel is in more than one piece'],
  [path('0,0 0,1 0,2 1,2 1,1'), 'the tunnel must run from row 0 to row 2, but its ends are (0,0) and (1,1)'],
])('%j is refused: %s', (edges, fault) => {
  expect(tunnelFault(edges, OPTIONS)).toBe(fault);
});

test('a repeated probe is free and silent, and one off the grid is charged', () => {
  const match = dug();
  expect(probe(match, [0, 1], [0, 1], [-1, 9]).events[0].edges).toEqual(path('0,0 0,1 1,1'));
  expect(probe(match, [0, 1], [-1, 9], [1, 2]).events[0].edges).toEqual(path('1,1 1,2'));
  expect(match.state.view(1)).toEqual({
    role: 'detector',
    round: 3,
    probed: [
      [0, 1],
      [-1, 9],
      [1, 2],
    ],
    found: TUNNEL,
  });
  expect(match.state.view(0)).toEqual({ role: 'tunneler' });
});

test.each([
  ['the tunnel, backwards', path('1,2 1,1 0,1 0,0'), 'found', 1],
  ['the tunnel, with an edge twice', [...TUNNEL, TUNNEL[0]], 'found', 1],
  ['too little', TUNNEL.slice(1), 'missed', 10],
  ['too much', [...TUNNEL, ...path('1,2 2,2')], 'missed', 10],
])('a guess of %s', (_, edges, ending, score) => {
  const match = dug();
  probe(match, [2, 2]);
  expect(match.submit({ type: 'guess', edges }).refused).toMatch(/round 2 of 2 takes a probe/);
  probe(match);
  expect(probe(match).refused).toMatch(/guess/);
  match.submit({ type: 'guess', edges });
  expect(match.outcome).toEqual({ ending, scores: [score, score], stats: [{ length: 3 }, { probes: 1 }] });
});

test('forfeits, and how a miss is shown', () => {
  expect(dug().state.forfeit(0)).toMatchObject({ ending: 'no-tunnel', scores: [0, 0] });
  expect(dug().state.forfeit(1)).toMatchObject({ ending: 'missed', scores: [10, 10] });
  expect([9, 10].map((score) => dig.formatScore(score, OPTIONS))).toEqual(['9', 'infinity']);
});

test('of a long list of wrong items, only the first is looked into', () => {
  const { error } = dig.schemas.action.safeParse({
    type: 'probe',
    vertices: [[0, 0], ...new Array(1000).fill(0)],
  });
  expect(error.issues.map(({ path }) => path)).toEqual([['vertices', 1]]);
  expect(dug().submit({ type: 'probe' })).toEqual({ refused: '"vertices" is missing' });
});

test('the points named in a game are limited', () => {
  const { state } = dug();
  state.act({ type: 'probe', vertices: [[0, 0]] });
  const act = (count: number) => state.act({ type: 'probe', vertices: new Array(count).fill([0, 0]) });
  expect(act(MAX_POINTS_NAMED).refused).toMatch(/limit is 2,000,000/);
  expect(act(MAX_POINTS_NAMED - 1)).not.toHaveProperty('refused');
});

test.each([{ n: 0 }, { n: 101, k: 200 }, { p: 0 }, { p: 101 }, { n: 10 }])(
  'the options %j are refused',
  (settings) => {
    expect(() => startMatch(dig, { settings })).toThrow(/bad dig option/);
  },
);

test.each([
  [{ n: 1, k: 1, p: 1 }, 2],
  [{}, 18],
  [{ n: 18, k: 40 }, 180],
  [{ n: 100, k: 5000, p: 100 }, 5100],
])('at %j `simple` finds a random tunnel with %d probes', async (settings, probes) => {
  const { match } = await playBots(dig, ['random', 'simple'], { settings });
  expect(match.outcome).toMatchObject({ ending: 'found', scores: [probes, probes] });
});

test('the corners of a tunnel go from the bottom', () => {
  expect(cornersOf(path('2,2 2,1 1,1 0,1 0,0')).join(' ')).toBe('0,0 0,1 2,1 2,2');
});
