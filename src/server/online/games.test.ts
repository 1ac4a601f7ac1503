import { describe, expect, test } from 'vitest';
import { findGame, verifyReplay } from '../../../test/support/games.ts';
import { eventually, startOnline } from '../../../test/support/online.ts';
import { BUILT_IN_GAMES } from '../../games/index.ts';
import { Match } from '../../referee/match.ts';
import { Session } from '../../referee/session.ts';
import { createSetup } from '../../referee/setup.ts';
import { Timeline, walk } from '../../referee/timeline.ts';
import { drawUrlSecret } from '../../system/secrets.ts';
import { CLOSED } from '../messages.ts';
import { sightFrame, sightFrames } from './sight-frames.ts';

const TINY = { n: 2, k: 4, p: 1 };
const column = (x) =>
  [0, 1].map((y) => [
    [x, y],
    [x, y + 1],
  ]);
const move = (turn, action, round = 0) => ({ type: 'move', round, turn, action });
const dig = (x, round = 0) => move(0, { type: 'dig', edges: column(x) }, round);
const probe = (vertices, round = 0) => move(1, { type: 'probe', vertices }, round);
const guess = (x, round = 0) => move(2, { type: 'guess', edges: column(x) }, round);

async function play(player, rival, message) {
  player.send(message);
  await Promise.all([player.next('sight'), rival.next('sight')]);
}

describe('Dig', () => {
  async function playedUpToTheGuess(x) {
    const server = await startOnline();
    const { room, ann, bob } = await server.seatBoth('dig', TINY);
    const spectator = await server.join(room);
    await spectator.next('sight');
    await play(ann, bob, dig(x));
    await play(bob, ann, probe([[1, 1]]));
    const latecomer = await server.join(room);
    await latecomer.next('room');
    await Promise.all([bob, spectator, latecomer].map((client) => client.settle()));
    return { ann, bob, spectator, latecomer };
  }

  test('two tunnels that no probe has met send the Detector and spectators the same bytes', async () => {
    const [left, right] = [await playedUpToTheGuess(0), await playedUpToTheGuess(2)];
    for (const who of ['bob', 'spectator', 'latecomer']) {
      expect(left[who].all('sight')).toHaveLength(3);
      expect(left[who].all('sight')).toEqual(right[who].all('sight'));
      expect(left[who].all('room').at(-1)).toEqual(right[who].all('room').at(-1));
      expect(new Set(left[who].messages.map(({ type }) => type))).toEqual(new Set(['room', 'sight']));
    }
    expect(left.ann.all('sight')).not.toEqual(right.ann.all('sight'));
  });

  test('the end brings everyone the replay, and with it the tunnel and the seed', async () => {
    const { ann, bob, spectator } = await playedUpToTheGuess(0);
    const before = JSON.stringify([ann.messages, bob.messages, spectator.messages]);
    bob.send(guess(0));
    const { replay } = await spectator.next('end');
    expect(replay).toMatchObject({ seats: ['Ann', 'Bob'], outcome: { ending: 'found', scores: [1, 1] } });
    expect(replay.actions[0].edges).toEqual(column(0));
    expect(verifyReplay(replay)).toBeNull();
    expect(before).not.toContain(replay.seed);
  });

  test('a second game swaps the roles, and the pair gives the point to the better Detector', async () => {
    const { ann, bob } = await playedUpToTheGuess(0);
    await play(bob, ann, guess(0));
    expect(
      ann
        .all('room')
        .at(-1)
        .players.map(({ points }) => points),
    ).toEqual([0, 0]);
    ann.send({ type: 'again', round: 0 });
    await ann.settle();
    expect(ann.all('room').at(-1)).toMatchObject({ round: 0, players: [{ wantsAgain: true }, {}] });
    await play(bob, ann, { type: 'again', round: 0 });
    bob.send(dig(0, 0));
    await play(bob, ann, dig(2, 1));
    await play(ann, bob, probe([], 1));
    await play(ann, bob, guess(2, 1));
    await ann.settle();
    expect(ann.all('room').at(-1)).toMatchObject({
      round: 1,
      you: 1,
      players: [
        { name: 'Bob', points: 0 },
        { name: 'Ann', points: 1 },
      ],
    });
  });
});

test('in Race each socket gets exactly the sights of its seat, and the seed only at the end', async () => {
  const server = await startOnline();
  // In a maze this large, two rushes cannot end the game early.
  const { room, ann, bob } = await server.seatBoth('race', { height: 69, width: 69, loops: 0, maxTurns: 4 });
  const spectator = await server.join(room);
  for (const turn of [0, 1, 2, 3]) {
    await (turn % 2
      ? play(bob, ann, move(turn, { type: 'rush', dir: 'W' }))
      : play(ann, bob, move(turn, { type: 'rush', dir: 'S' })));
  }
  for (const [client, seat] of [
    [ann, 0],
    [bob, 1],
    [spectator, 0],
  ]) {
    const { replay } = await client.next('end');
    const sights = [];
    for (const match of walk(Timeline.open(replay, BUILT_IN_GAMES).end())) {
      sights.push({ ...match.sight(seat), ...(client === spectator && { action: null }) });
    }
    expect(client.all('sight').map(({ sight }) => sight)).toEqual(sights);
    expect(JSON.stringify(client.messages.filter(({ type }) => type !== 'end'))).not.toContain(replay.seed);
  }
});

test('spectators of a game with no open seat are shown nothing', () => {
  const session = new Session(new Match(createSetup({ ...findGame('dig'), openSeat: undefined }), 1n));
  for (const frame of [sightFrame(session.match, null), ...sightFrames(session.history(), null, 0)])
    expect(JSON.parse(frame).sight).toBeNull();
});

describe('seats', () => {
  test('only the invitation wins the free seat, and only once', async () => {
    const server = await startOnline();
    const { room, invitation } = await server.post({ seat: 1 });
    const seatWith = async (token, key) => {
      const client = await server.join(room, { token, claim: { invitation: key, name: 'Bob' } });
      return (await client.next('room')).you;
    };
    const token = drawUrlSecret();
    expect(await seatWith(drawUrlSecret(), room)).toBeNull();
    expect(await seatWith(token, invitation)).toBe(0);
    expect(await seatWith(drawUrlSecret(), invitation)).toBeNull();
    expect(await seatWith(token, invitation)).toBe(0);
  });

  test('no message holds a token or the invitation', async () => {
    const server = await startOnline();
    const { room, invitation, tokens, ann, bob } = await server.seatBoth('dig');
    const spectator = await server.join(room);
    ann.send({ type: 'resign', round: 0 });
    await Promise.all([ann, bob, spectator].map((client) => client.next('end')));
    const sent = JSON.stringify([ann.messages, bob.messages, spectator.messages]);
    for (const secret of [invitation, ...tokens]) expect(sent).not.toContain(secret);
  });

  test.each([
    ['spectator', dig(0), 'spectators do not play'],
    ['spectator', { type: 'resign', round: 0 }, 'spectators do not play'],
    ['bob', dig(0), 'it is not your turn'],
    ['ann', { ...dig(0), turn: 1 }, 'it is not your turn'],
    ['ann', move(0, { type: 'dig' }), '"edges" is missing'],
  ])('%s may not send %j', async (who, message, reason) => {
    const server = await startOnline();
    const { room, ann, bob } = await server.seatBoth('dig', TINY);
    const client = { ann, bob, spectator: await server.join(room) }[who];
    client.send(message);
    expect(await client.next('refused')).toEqual({ type: 'refused', reason });
    ann.send(dig(0));
    expect(await bob.next('sight')).toMatchObject({ turn: 1, toMove: 1 });
  });

  test('names stay text, with control characters spelt out', async () => {
    const server = await startOnline();
    const { room } = await server.post({ name: ' <b>A\u001b[2J ' });
    const { players } = await (await server.join(room)).next('room');
    expect(players).toMatchObject([{ name: '<b>A\\u001b[2J', isHere: false }, null]);
  });

  test('the oldest of too many windows on one seat is closed', async () => {
    const server = await startOnline({ socketsInASeat: 2 });
    const { room, tokens, ann } = await server.seatBoth('dig');
    await (await server.join(room, { token: tokens[0] })).next('sight');
    await ann.settle();
    await server.join(room, { token: tokens[0] });
    expect((await ann.closed).code).toBe(CLOSED.replaced);
  });
});

describe('after a dropped connection', () => {
  test('the rival is told, the seat waits, and only what was missed is sent again', async () => {
    const server = await startOnline();
    const { room, tokens, ann, bob } = await server.seatBoth('dig', TINY);
    bob.socket.terminate();
    await eventually(() => expect(ann.all('room').at(-1).players[1].isHere).toBe(false));
    ann.send(dig(0));
    await ann.next('sight');
    const back = await server.join(room, { token: tokens[1], seen: { round: 0, sights: 1 } });
    expect(await back.next('room')).toMatchObject({ you: 1, turns: 1 });
    expect(await back.next('sight')).toMatchObject({ turn: 1, sight: { isMyTurn: true } });
  });

  test('a move that is sent again applies once, even where its seat moves twice in a row', async () => {
    const server = await startOnline();
    const { room, tokens, ann, bob } = await server.seatBoth('dig', { ...TINY, p: 3 });
    await play(ann, bob, dig(0));
    await play(bob, ann, probe([[1, 1]]));
    const back = await server.join(room, { token: tokens[1] });
    back.send(probe([[1, 1]]));
    back.send({ type: 'resign', round: 0 });
    const { replay } = await back.next('end');
    expect(replay.actions.map(({ type }) => type)).toEqual(['dig', 'probe']);
    expect(back.all('refused')).toEqual([]);
    expect(verifyReplay(replay)).toBeNull();
  });

  test('a history far larger than a socket may have unsent arrives whole and in order', async () => {
    const server = await startOnline({ unsentBytes: 300_000 });
    const { room, ann, bob } = await server.seatBoth('dig', { n: 100, k: 100, p: 100 });
    const range = (length) => Array.from({ length }, (_, index) => index);
    await play(
      ann,
      bob,
      move(0, {
        type: 'dig',
        edges: range(100).map((y) => [
          [0, y],
          [0, y + 1],
        ]),
      }),
    );
    const row = (y) => move(y + 1, { type: 'probe', vertices: range(100).map((x) => [x, y]) });
    for (const y of range(60)) await play(bob, ann, row(y));
    const spectator = await server.join(room);
    await spectator.next('room');
    await play(bob, ann, row(60));
    await eventually(() => expect(spectator.all('sight')).toHaveLength(63));
    const viewsOf = (client) => JSON.stringify(client.all('sight').map(({ sight }) => sight.view));
    expect(viewsOf(spectator)).toBe(viewsOf(bob));
  });
});
