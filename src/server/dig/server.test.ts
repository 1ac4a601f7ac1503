import { once } from 'node:events';
import { createServer } from 'node:http';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { damaged } from '../../../test/support/damage.ts';
import { column, connect, digClients } from '../../../test/support/dig-client.ts';
import { path } from '../../../test/support/dig-tunnels.ts';
import { LIMITS } from '../../core/limits.ts';
import { dig as game } from '../../games/dig/game.ts';
import { allVertices } from '../../games/dig/world/edges.ts';
import { createSetup } from '../../referee/setup.ts';
import { parseMessage } from '../parse-message.ts';
import { frames } from './frames.ts';
import { DigServer } from './server.ts';

async function open(timeLimitMs?: number) {
  const snapshots = [];
  const server = new DigServer({
    setup: createSetup(game, { n: 3 }),
    seed: 1n,
    settings: { timeLimitMs },
    onChange: (snapshot) => snapshots.push(snapshot),
    onNotice: () => {},
  });
  const http = createServer().on('upgrade', (...args) => server.accept(...args));
  await once(http.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(async () => {
    server.close();
    http.close();
    await server.finished;
  });
  const results = () => snapshots.flatMap(({ result }) => result ?? []);
  return { ...digClients(`ws://127.0.0.1:${http.address().port}`), snapshots, results };
}

const until = (check) => vi.waitFor(check, { timeout: 60_000, interval: 5 });
const MISSED = { correct: false, score: null };
const ALL = allVertices(3);

describe("the faults of the course's server", () => {
  test('a guess of every edge does not win', async () => {
    const { dig, join, detect } = await open();
    await dig(column(0));
    const columns = [0, 1, 2, 3].flatMap(column);
    const everyEdge = [...columns, ...columns.map((edge) => edge.map((end) => end.toReversed()))];
    expect(await detect(await join('Detector'), [], everyEdge)).toEqual(MISSED);
  });

  test.each([
    ['a detached loop', [...column(0), ...path('2,1 3,1 3,2 2,2 2,1')], /more than one piece/],
    ['a detached, doubled edge', [...column(0), ...path('2,1 3,1 2,1')], /twice/],
    ['a doubled edge', [...column(0), column(0)[1]], /twice/],
    ['negative coordinates', column(-1), /off the grid/],
    ['fractional coordinates', column(0.5), /"edges\[0\]\[0\]\[0\]" must be a whole number/],
    ['a malformed edge', [column(3)[0], [[3, 1]]], /"edges\[1\]"/],
    ['no list', 'edges', /"edges" must be a list/],
  ])('a tunnel with %s is refused, and the next valid one is taken', async (_, edges, reason) => {
    const { tunneler, join, detect } = await open();
    const client = await tunneler();
    expect(await client.ask({ edges })).toEqual({
      tunneling_done: false,
      reason: expect.stringMatching(reason),
    });
    expect(await client.next()).toEqual({ canStart: true });
    expect(await client.ask({ edges: column(1) })).toEqual({ tunneling_done: true });
    expect(await detect(await join('Detector'), [], column(1))).toEqual({ correct: true, score: 0 });
  });

  test('a repeated edge in the guess counts once', async () => {
    const { dig, join, detect } = await open();
    await dig(column(0));
    const guess = [...column(0), column(0)[0], column(0)[1].toReversed()];
    expect(await detect(await join('Detector'), [[0, 0]], guess)).toEqual({ correct: true, score: 1 });
  });

  test.each([
    [{ name: 'Detector' }, /"vertices" is missing/],
    [{ vertices: [[0.5, 1]] }, /whole number/],
    ['{"vertices": [', /not JSON/],
  ])('the probe %j forfeits, with a score and a clean close', async (probe, reason) => {
    const { dig, join, results } = await open();
    await dig(column(0));
    const client = await join('Detector');
    await client.next();
    expect(await client.ask(probe)).toEqual({ ...MISSED, reason: expect.stringMatching(reason) });
    expect(await client.next()).toEqual({ close: 1000 });
    expect(results()).toMatchObject([{ ending: 'missed', score: null }]);
  });

  test('a Detector that probes and reconnects has forfeited, and meets a new tunnel', async () => {
    const { dig, join, detect, results } = await open();
    await dig(column(0));
    const first = await join('Detector');
    await first.next();
    await first.ask({ vertices: ALL });
    await first.leave();
    const second = await join('Detector');
    await dig(column(1));
    expect(await detect(second, [], column(0))).toEqual(MISSED);
    expect(results().map(({ score }) => score)).toEqual([null, null]);
  });
});

test('an early Detector waits, and one that leaves the line loses nothing', async () => {
  const { dig, join, detect, results } = await open();
  await (await join('Detector', 'impatient')).leave();
  const early = await join('Detector');
  await dig(column(0));
  expect(await detect(early, ALL)).toEqual({ correct: true, score: 16 });
  expect(results()).toHaveLength(1);
});

test('correct_vertices has the new probes that lie on the tunnel; frames may be binary', async () => {
  const { dig, join } = await open();
  await dig(column(0));
  const client = await join('Detector');
  const probe = async (text: string) => {
    await client.next();
    return (await client.ask(Buffer.from(`{"vertices": ${text}}`))).correct_vertices;
  };
  expect(await probe('[[0,1], [1,1], [0,1], [-7,0]]')).toEqual([[0, 1]]);
  expect(await probe('[[0,1], [0,3]]')).toEqual([[0, 3]]);
  expect(await probe('[]')).toEqual([]);
  expect(await client.ask({ edges: column(0) })).toEqual({ correct: true, score: 4 });
});

test('a Tunneler may leave and another take over, but its own clock does not start anew', async () => {
  const { tunneler, dig, snapshots, results } = await open();
  const leftMs = () => snapshots.at(-1).clocks[0].leftMs;
  const first = await tunneler('Ada');
  await new Promise((go) => setTimeout(go, 50));
  await first.leave();
  const again = await tunneler('Ada');
  expect(leftMs()).toBeLessThan(119_960);
  await again.leave();
  await dig(column(0), 'Bo');
  expect(snapshots.at(-1)).toMatchObject({ game: 1, names: ['Bo', null], truth: { tunnel: column(0) } });
  expect(results()).toEqual([]);
});

test('a Tunneler out of time gives the waiting Detector 0', async () => {
  const { tunneler, join, results } = await open(20);
  const detector = await join('Detector');
  const slow = await tunneler();
  const reason = 'the Tunneler forfeits: ran out of time';
  expect(await slow.next()).toEqual({ tunneling_done: false, reason });
  expect(await detector.next()).toEqual({ correct: false, score: 0, reason });
  expect(results()).toMatchObject([{ ending: 'no-tunnel', score: 0 }]);
});

test('a frame may have 4 MiB and no more', async () => {
  const { dig, join, results } = await open();
  await dig(column(0));
  const client = await join('Detector');
  const probe = '{"vertices": []}'.padEnd(LIMITS.lineBytes);
  await client.next();
  expect(await client.ask(probe)).toHaveProperty('correct_edges');
  await client.next();
  expect(await client.ask(`${probe} `)).toEqual({ close: 1009 });
  await until(() =>
    expect(results()).toMatchObject([{ score: null, reason: expect.stringMatching(/4 MiB/) }]),
  );
});

test('256 clients may be there at once, and no more', async () => {
  const { url, join } = await open();
  await Promise.all(Array.from({ length: 256 }, () => join('Detector')));
  const late = await connect(url);
  expect([await late.next(), await late.next()]).toEqual([
    { error: expect.stringMatching(/256/) },
    { close: 1013 },
  ]);
});

test('a client that floods the lobby is dropped', async () => {
  const client = await (await open()).join('Detector');
  for (let sent = 0; sent <= 1000; sent++) client.send('{}');
  expect(await client.next()).toEqual({ close: 1008 });
});

test.each([
  ['hello', 'the frame is not JSON'],
  ['[]', 'the value must be an object'],
  [{ name: 'Ada', role: 'Referee' }, '"role" must be "Tunneler" or "Detector"'],
])('the greeting %j ends only its own connection', async (hello, error) => {
  const { url, dig } = await open();
  const client = await connect(url);
  expect([await client.ask(hello), await client.next()]).toEqual([{ error }, { close: 1008 }]);
  await dig(column(0));
});

test('an observer sees the names, the probes, the running clock and the result', async () => {
  const { dig, join, detect, snapshots } = await open();
  await dig(column(0), 'Ada');
  await detect(await join('Detector', 'Bo'), [[0, 1]], column(0));
  const running = snapshots.map(({ clocks }) => clocks.findIndex(({ isRunning }) => isRunning));
  expect(running.filter((seat) => seat >= 0)).toEqual([0, 1, 1, 1, 1]);
  expect(snapshots.at(-1)).toMatchObject({
    names: ['Ada', 'Bo'],
    truth: { tunnel: column(0), rounds: [[[0, 1]], [], []], guess: column(0), correct: true },
    result: { ending: 'found', score: 1 },
  });
});

test.each([
  ['hello', { name: 'Ada', role: 'Detector' }],
  ['edges', { edges: column(0) }],
  ['vertices', { vertices: ALL }],
])('a damaged %s frame gives a value or a reason', (kind, frame) => {
  fc.assert(
    fc.property(damaged(JSON.stringify(frame)), (text) => {
      const parsed = parseMessage(text, frames[kind], 'frame');
      if ('refused' in parsed) expect(parsed.refused).toMatch(/^[^\n]+$/);
      else expect(Object.keys(parsed)).toEqual(Object.keys(frame));
    }),
  );
});
