import { describe, expect, test } from 'vitest';
import { meanOf } from '../../../../../core/playouts.ts';
import { Random } from '../../../../../core/random.ts';
import { sameEdges } from '../../../world/edges.ts';
import { tunnelFault } from '../../../world/tunnel.ts';
import { Detector } from '../detector.ts';
import { viewOf } from '../hasty.ts';
import { digTunnel } from '../tunneler.ts';
import { Answers } from './answers.ts';
import books from './books.json';
import { bookFor, OpenBook } from './index.ts';
import { choicesOf, meanProbes } from './plan.ts';
import { TunnelList } from './tunnel-list.ts';
import { writeBook } from './write-book.ts';

const DEFAULTS = { n: 5, k: 9, p: 3 };
const tunnelsOf = (list) => list.all.map((tunnel) => list.edgesOf(tunnel));

/** The most tunnels that still fit after the last round, in any game that the plan allows. */
function mostInDoubt(list, plan, group, rounds: number): number {
  if (rounds === 0 || group.length === 1) return group.length;
  const parts = choicesOf(list, plan, group).flatMap(([, probes, next]) =>
    list.split(group, probes).map((part, index) => mostInDoubt(list, next?.[index] ?? [], part, rounds - 1)),
  );
  return Math.max(...parts);
}

function probesOf(open, tunnel, rounds: number, random: Random) {
  let probed = [];
  for (let round = 1; round <= rounds; round++)
    probed = probed.concat(open.probes(viewOf(tunnel, probed, round), random));
  return probed;
}

test.each(Object.keys(books))('the book for %s leaves one tunnel, whatever it chooses', (setting) => {
  const [n, k, p] = setting.split(',').map(Number);
  const { list, book } = bookFor({ n, k, p });
  expect(mostInDoubt(list, book.detector, list.all, p)).toBe(1);
  expect(book.tunneler).toHaveLength(list.all.length);
});

describe('at 5,9,3', () => {
  const open = bookFor(DEFAULTS);
  const { list, book } = open;
  const tunnels = tunnelsOf(list);
  const costs = meanProbes(list, book.detector);

  test('no tunnel costs over 9.1 probes, and all cost at most 8.3', () => {
    expect(Math.max(...costs)).toBeLessThanOrEqual(9.1);
    expect(meanOf(costs)).toBeLessThanOrEqual(8.3);
  });

  test.each([Math.max, Math.min])('games cost what the book says', (extreme) => {
    const tunnel = tunnels[costs.indexOf(extreme(...costs))];
    const random = new Random(1);
    const played = meanOf(Array.from({ length: 600 }, () => probesOf(open, tunnel, 3, random).length));
    expect(Math.abs(played - open.costOf(tunnel))).toBeLessThan(0.25);
  });

  test("a Detector that is built against the Tunneler's mix still pays 8.4", () => {
    const answers = new Answers(list, new Random(1));
    const total = book.tunneler.reduce((sum, share) => sum + share);
    answers.weigh(book.tunneler.map((share) => share / total));
    const [[, favourite]] = book.detector.toSorted(([a], [b]) => b - a);
    expect(answers.improve(list.all, 3, favourite, 3).cost).toBeGreaterThanOrEqual(8.4);
  });

  test('the Tunneler digs from that mix', () => {
    const random = new Random(1);
    const dug = Array.from({ length: 100 }, () => digTunnel(DEFAULTS, random));
    expect(dug.map((edges) => tunnelFault(edges, DEFAULTS)).filter(Boolean)).toEqual([]);
    expect(new Set(dug.map(String)).size).toBeGreaterThan(50);
    expect(meanOf(dug.map((edges) => open.costOf(edges)))).toBeGreaterThan(8.5);
  });

  test('a Detector that only watched the rounds of the book is sure of its guess', () => {
    const random = new Random(1);
    for (const tunnel of random.shuffle([...tunnels]).slice(0, 100)) {
      const detector = new Detector(DEFAULTS, random);
      const { edges } = detector.decide(viewOf(tunnel, probesOf(open, tunnel, 3, random), 4));
      expect([sameEdges(edges, tunnel), detector.isSure]).toEqual([true, true]);
    }
  });

  test.each([[[[0, 0]]], [[[9, 9]]], [[]]])(
    "after someone else's probes %j, the book has nothing to say",
    (probed) => {
      expect(open.probes(viewOf(tunnels[7], probed, 2), new Random(1))).toBeUndefined();
    },
  );
});

test.each([
  [2, 5, 2],
  [3, 5, 3],
  [2, 6, 4],
])('a new book for %d,%d,%d is right, and evens out what the tunnels cost', (n, k, p) => {
  const list = new TunnelList(n, k);
  const book = writeBook(list, p, { searches: 24, tries: 50, games: 100 });
  expect(mostInDoubt(list, book.detector, list.all, p)).toBe(1);
  const costs = meanProbes(list, book.detector);
  const total = book.tunneler.reduce((sum, share) => sum + share);
  const answers = new Answers(list, new Random(1));
  answers.weigh(book.tunneler.map((share) => share / total));
  // Neither side can gain much by playing otherwise.
  expect(Math.max(...costs) - answers.bestFor(list.all, p).cost).toBeLessThan(0.3);
  const open = new OpenBook(book, list);
  for (const [index, tunnel] of tunnelsOf(list).entries()) {
    const probes = probesOf(open, tunnel, p, new Random(index)).map((point) => list.streets.vertexAt(point));
    expect(list.split(list.all, probes)).toContainEqual([index]);
  }
});
