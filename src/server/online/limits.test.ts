import { describe, expect, test } from 'vitest';
import { expectToSurviveDamage } from '../../../test/support/damage.ts';
import { connect, eventually, startOnline } from '../../../test/support/online.ts';
import { drawUrlSecret } from '../../system/secrets.ts';
import { SERVER_LIMITS } from '../limits.ts';
import { CLOSED } from '../messages.ts';
import { parseClientMessage, parseRoomRequest } from './requests.ts';
import { Visitors } from './visitors.ts';

const AGAIN = { type: 'again', round: 0 };
const padded = (message, bytes) => JSON.stringify(message).padEnd(bytes);

describe('opening a room', () => {
  test.each([
    [{ game: 'chess' }, /^unknown game "chess"/],
    [{ game: 'hunt' }, /^hunt is not a game for two/],
    [{ options: { n: 101 } }, /"n" must be at most 100/],
    [{ options: { seed: 1 } }, /^unknown dig option "seed"/],
    [{ seat: 2 }, /"seat" must be at most 1/],
    [{ name: ' ' }, /"name" must have at least 1/],
    [{ name: 'x'.repeat(25) }, /"name" must have at most 24/],
    [{ token: 'short' }, /"token" must have at least 22/],
    ['{', /not JSON/],
  ])('%j is refused with its cause', async (request, error) => {
    const server = await startOnline();
    expect(await server.post(request)).toEqual({ status: 400, error: expect.stringMatching(error) });
  });

  test('a request may be 4 KiB', async () => {
    const server = await startOnline();
    const request = { game: 'dig', name: 'x'.repeat(24), token: drawUrlSecret() };
    expect((await server.post(padded(request, 4096))).status).toBe(201);
    expect(await server.post(padded(request, 4097))).toEqual({
      status: 413,
      error: 'the limit for a request is 4 KiB',
    });
  });

  test('rooms are capped', async () => {
    const server = await startOnline({ rooms: 2 });
    expect([(await server.post({})).status, (await server.post({})).status]).toEqual([201, 201]);
    expect(await server.post({})).toEqual({ status: 429, error: 'The server has its limit of 2 rooms.' });
  });

  test('an idle room expires, and makes way for another', async () => {
    const server = await startOnline({ rooms: 1, idleMs: 0, beatMs: 10 });
    const { room } = await server.post({});
    await eventually(async () => expect((await server.post({})).status).toBe(201));
    await eventually(async () => expect((await (await server.join(room)).closed).code).toBe(CLOSED.gone));
  });
});

describe('a socket', () => {
  test.each([
    ['no JSON', 'hello', CLOSED.malformed],
    ['no object', 'null', CLOSED.malformed],
    ['an unknown type', `{"type": "${'é'.repeat(200)}"}`, CLOSED.malformed],
    ['a second join', '{"type": "join", "room": "x"}', CLOSED.malformed],
    ['deep nesting', '['.repeat(100_000) + ']'.repeat(100_000), CLOSED.malformed],
    ['broken UTF-8', Buffer.from([0xff, 0xfe]), 1007],
    ['a frame of 4 MiB and a byte', padded(AGAIN, SERVER_LIMITS.frameBytes + 1), 1009],
  ])('that sends %s ends only its own connection', async (_, frame, code) => {
    const server = await startOnline();
    const { room, tokens, ann, bob } = await server.seatBoth('dig');
    ann.socket.send(frame, { binary: false });
    expect((await ann.closed).code).toBe(code);
    (await server.join(room, { token: tokens[0] })).send({ type: 'resign', round: 0 });
    expect((await bob.next('end')).replay.outcome.forfeit).toMatchObject({ seat: 0, status: 'resigned' });
  });

  test('may send a frame of 4 MiB', async () => {
    const { ann, bob } = await (await startOnline()).seatBoth('dig');
    ann.socket.send(padded({ type: 'resign', round: 0 }, SERVER_LIMITS.frameBytes));
    expect((await bob.next('end')).replay.outcome.ending).toBe('no-tunnel');
  });

  test.each([
    ['frames', { frames: { perSecond: 0, burst: 5 } }],
    ['bytes', { bytes: { perSecond: 0, burst: 3500 } }],
  ])('that sends too many %s is closed', async (_, limits) => {
    const { ann } = await (await startOnline(limits)).seatBoth('dig');
    for (let sent = 0; sent < 3; sent++) ann.socket.send(padded(AGAIN, 1000));
    await ann.settle();
    ann.socket.send(padded(AGAIN, 1000));
    expect((await ann.closed).code).toBe(CLOSED.tooFast);
  });

  test('that never joins is dropped', async () => {
    const server = await startOnline({ beatMs: 50 });
    expect((await (await connect(server.url)).closed).code).toBe(1006);
  });

  test('that no longer answers pings is dropped', async () => {
    const server = await startOnline({ beatMs: 100 });
    const { room } = await server.post({});
    const silent = await connect(server.url, { autoPong: false });
    silent.send({ type: 'join', room });
    expect((await silent.closed).code).toBe(1006);
  });

  test('beyond the cap on spectators is turned away, but a player still gets in', async () => {
    const server = await startOnline({ spectators: 1 });
    const { room, tokens } = await server.seatBoth('dig');
    expect(await (await server.join(room)).next('room')).toMatchObject({ spectators: 1 });
    expect((await (await server.join(room)).closed).code).toBe(CLOSED.full);
    expect(await (await server.join(room, { token: tokens[1] })).next('room')).toMatchObject({ you: 1 });
  });

  test("cannot make a game's record grow past its limit", async () => {
    const { ann, bob } = await (await startOnline({ recordBytes: 1024 })).seatBoth('dig', { n: 1 });
    ann.send({
      type: 'move',
      round: 0,
      turn: 0,
      action: {
        type: 'dig',
        edges: [
          [
            [0, 0],
            [0, 1],
          ],
        ],
      },
    });
    await bob.next('sight');
    const probe = (count) => ({ type: 'probe', vertices: Array(count).fill([1, 1]) });
    bob.send({ type: 'move', round: 0, turn: 1, action: probe(160) });
    expect((await bob.next('refused')).reason).toBe("the limit for one game's moves is 1 KiB");
    bob.send({ type: 'move', round: 0, turn: 1, action: probe(159) });
    expect((await bob.next('sight')).turn).toBe(2);
  });
});

describe('one address', () => {
  const ADDRESS = '192.0.2.1';

  test('holds only its share, until it hands some back', () => {
    const visitors = new Visitors({ ...SERVER_LIMITS, roomsOfAnAddress: 1 });
    const handBack = visitors.take(ADDRESS, 'rooms');
    visitors.forgetAbsent();
    expect(visitors.take(ADDRESS, 'rooms')).toBe('Your address has its limit of 1 rooms.');
    expect(visitors.take('192.0.2.2', 'rooms')).toBeTypeOf('function');
    handBack();
    expect(visitors.take(ADDRESS, 'rooms')).toBeTypeOf('function');
  });

  test('may not arrive too often, unless it is loopback', () => {
    const visitors = new Visitors({ ...SERVER_LIMITS, arrivalsOfAnAddress: { perSecond: 0, burst: 1 } });
    const twice = (address) => [1, 2].map(() => typeof visitors.take(address, 'sockets'));
    expect(twice(ADDRESS)).toEqual(['function', 'string']);
    expect(twice('127.0.0.1')).toEqual(['function', 'function']);
  });
});

test('damaged messages give a result or a named error', () => {
  const [token, claim] = [drawUrlSecret(), { invitation: 'key', name: 'Bob' }];
  expectToSurviveDamage(JSON.stringify({ type: 'join', room: 'r', token, claim }), parseClientMessage);
  expectToSurviveDamage('{"type": "move", "round": 0, "turn": 12, "action": {}}', parseClientMessage);
  expectToSurviveDamage(JSON.stringify({ game: 'dig', seat: 1, name: 'Ann', token }), parseRoomRequest);
});
