import { appendFileSync, existsSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ROOT, scratch } from '../../../test/support/cli.ts';
import { expectToSurviveDamage } from '../../../test/support/damage.ts';
import { startOnline } from '../../../test/support/online.ts';
import { dataPath } from '../../system/paths.ts';
import { SERVER_LIMITS } from '../limits.ts';
import { CLOSED } from '../messages.ts';
import { RoomStore } from './room-store.ts';

const COLUMN = [
  [
    [0, 0],
    [0, 1],
  ],
];
const fileOf = (room: string) => dataPath('rooms', `${room}.jsonl`);

async function playDig(tunneler, detector, round: number, vertices, from = 0) {
  const actions = [
    { type: 'dig', edges: COLUMN },
    { type: 'probe', vertices },
    { type: 'guess', edges: COLUMN },
  ];
  for (let turn = from; turn < actions.length; turn++) {
    const player = turn === 0 ? tunneler : detector;
    player.send({ type: 'move', round, turn, action: actions[turn] });
    await player.settle();
  }
}

test('a match goes on under a new server after each of its steps, also when the last line was cut short', async () => {
  const { room, tokens, ann } = await (await startOnline()).seatBoth('dig', { n: 1, k: 1, p: 1 });
  async function restart() {
    const server = await startOnline();
    const players = [
      await server.join(room, { token: tokens[0] }),
      await server.join(room, { token: tokens[1] }),
    ];
    for (const player of players) await player.next('sight');
    return players;
  }
  ann.send({ type: 'move', round: 0, turn: 0, action: { type: 'dig', edges: COLUMN } });
  await ann.settle();
  appendFileSync(fileOf(room), '{"type":"pro');
  if (process.platform !== 'win32') expect(statSync(fileOf(room)).mode & 0o077).toBe(0);

  let [a, b] = await restart();
  await playDig(a, b, 0, [[0, 0]], 1);
  a.send({ type: 'again', round: 0 });
  await a.settle();
  [a, b] = await restart();
  expect((await b.next('end')).replay.outcome.scores).toEqual([1, 1]);
  b.send({ type: 'again', round: 0 });
  await b.settle();
  [a, b] = await restart();
  await playDig(b, a, 1, []);
  [a, b] = await restart();
  expect(await a.next('room')).toMatchObject({
    round: 1,
    you: 1,
    players: [
      { name: 'Bob', points: 0 },
      { name: 'Ann', points: 1 },
    ],
  });
});

test('an invitation and a resignation outlast the server', async () => {
  const token = 'a'.repeat(22);
  const { room, invitation } = await (await startOnline()).post({ game: 'race' });
  const bob = await (await startOnline()).join(room, { token, claim: { invitation, name: 'Bob' } });
  bob.send({ type: 'resign', round: 0 });
  const end = await bob.next('end');
  expect(await (await (await startOnline()).join(room)).next('end')).toEqual(end);
});

test('a room waits for a week, and one of a newer Karst is left as it is', async () => {
  const said = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  onTestFinished(() => said.mockRestore());
  const { post } = await startOnline();
  const [kept, old, newer] = [await post({}), await post({}), await post({})].map(({ room }) => room);
  for (const [room, offset] of [
    [kept, 60_000],
    [old, -60_000],
  ]) {
    const changed = new Date(Date.now() - SERVER_LIMITS.keptMs + offset);
    utimesSync(fileOf(room), changed, changed);
  }
  writeFileSync(fileOf(newer), '{"format":2}\n');
  const server = await startOnline();
  await (await server.join(kept)).next('room');
  for (const room of [old, newer, `../rooms/${kept}`])
    expect((await (await server.join(room)).closed).code).toBe(CLOSED.gone);
  expect([existsSync(fileOf(old)), readFileSync(fileOf(newer), 'utf8')]).toEqual([false, '{"format":2}\n']);
  expect(said).toHaveBeenCalledWith(expect.stringContaining('needs a newer Karst'));
});

test('a room of format 1 is read, and a damaged one is refused in a line', () => {
  const text = readFileSync(join(ROOT, 'test/kept/files/room-v1.jsonl'), 'utf8');
  const [folder, id] = [scratch(), 'r'.repeat(22)];
  const read = (given: string) => {
    writeFileSync(join(folder, `${id}.jsonl`), given);
    return new RoomStore(folder).read(id);
  };
  expect(read(text)).toMatchObject({ round: 1, firstLeg: [1, 1], actions: [{ type: 'dig' }] });
  expectToSurviveDamage(text, read, 100);
});
