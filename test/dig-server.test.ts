import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createConnection } from 'node:net';
import { describe, expect, onTestFinished, test } from 'vitest';
import { allVertices } from '../src/games/dig/world/edges.ts';
import { karst, scratch } from './support/cli.ts';
import { column, connect, startDigServer } from './support/dig-client.ts';
import { fixturePath, lacksFixtures } from './support/needs.ts';

describe.skipIf(lacksFixtures())("games recorded from the course's server", () => {
  test('replay frame for frame, one after another on one server', async () => {
    const server = await startDigServer();
    const files = readdirSync(fixturePath('dig', 'wire'));
    expect(files.length).toBeGreaterThan(0);
    let scores = '';
    for (const file of files) {
      const { params, score, connections } = JSON.parse(
        readFileSync(fixturePath('dig', 'wire', file), 'utf8'),
      );
      expect(params).toEqual({ n: 3, k: 9, p: 3 });
      for (const { role, frames } of connections) {
        const client = await connect(server.url);
        for (const { from, text, close } of frames) {
          if (from === 'client') client.send(text);
          else if (text) expect(await client.next(), file).toMatchObject(JSON.parse(text));
          else {
            if (role === 'Detector') expect(await client.next()).toEqual({ correct: score !== null, score });
            expect(await client.next(), file).toEqual({ close });
          }
        }
      }
      scores += `final score: ${score ?? 'infinity'}\n`;
      await server.printed(new RegExp(scores));
    }
  });
});

test('once two names have played both roles it names the winner, and names stay text', async () => {
  const { dig, join, detect, printed, output } = await startDigServer();
  const sly = 'Bo\u001b[2J\nfinal score: 0';
  await dig(column(0), 'Ada');
  await detect(await join('Detector', sly), [[0, 1]]);
  await dig(column(1), sly);
  await detect(await join('Detector', 'Ada'), allVertices(3));
  await printed(/match/);
  expect(output.stdout.split('\n').slice(1)).toEqual([
    'final score: infinity',
    'final score: 16',
    'match winner: Ada (Ada 16, Bo\\u001b[2J\\u000afinal score: 0 infinity)',
    '',
  ]);
  expect(output.stderr).not.toContain('\u001b');
});

test('with --vs a bot takes whichever role the client does not', async () => {
  const { dig, join, detect, printed } = await startDigServer('--vs', 'simple', '-s', '1');
  expect(await detect(await join('Detector', 'Ada'), allVertices(3))).toEqual({ correct: true, score: 16 });
  await dig(column(2), 'Ada');
  await printed(/final score: 16\nfinal score: 8\nmatch winner: simple \(simple 8, Ada 16\)\n/);
});

test("--vs takes a user's own bot, and one that fails forfeits", async () => {
  const folder = scratch({
    'bot.mjs': `export default () => () => ({ type: 'dig', edges: ${JSON.stringify(column(3))} });`,
  });
  const { dig, join, detect, printed } = await startDigServer('--vs', `${folder}/bot.mjs`);
  expect(await detect(await join('Detector'), [], column(3))).toEqual({ correct: true, score: 0 });
  await dig(column(0));
  await printed(/final score: 0\nfinal score: infinity\n/);
  await printed(/the Detector forfeits: refused 3 times in a row/);
});

test('--time-limit sets the clocks', async () => {
  const { join, printed } = await startDigServer('--vs', 'simple', '--time-limit', '30');
  await join('Detector');
  await printed(/final score: infinity\n/);
});

test('it says what it saw of a client that opens no WebSocket, and serves on', async () => {
  const { url, printed, dig, output } = await startDigServer();
  const open = () => {
    const socket = createConnection(Number(new URL(url).port), '127.0.0.1');
    onTestFinished(() => void socket.destroy());
    return socket;
  };
  const replyTo = async (first: string) => {
    const socket = open();
    socket.write(first);
    return String((await once(socket, 'data'))[0]).split('\r\n')[0];
  };
  open();
  open().write('PUT');
  expect(await replyTo('Ada\u001b[2J\n')).toMatch(
    /^HTTP\/1.1 400 This client sent "Ada.*older bare-TCP protocol/,
  );
  await replyTo('{"player_name": "Bo"}');
  await replyTo('\u0016\u0003\u0001');
  await replyTo('GET / HTTP/1.1\r\nHost: x\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n');
  await printed(/a client sent "\{\\"player_name\\": \\"Bo\\"\}" with no WebSocket handshake/);
  await printed(/connect with ws:\/\/ and not wss/);
  await printed(/its WebSocket handshake is wrong: .*Sec-WebSocket-Key/);
  await printed(
    /a client connected and waits in silence, as clients of the course's older bare-TCP protocol do/,
  );
  await printed(/a client sent "PUT" with no WebSocket handshake/);
  expect(output.stderr).not.toContain('\u001b');
  await dig(column(0));
});

test('a port in use is named', async () => {
  const { url } = await startDigServer();
  const { code, stderr } = await karst(['dig-server', '--port', new URL(url).port]);
  expect([code, stderr]).toEqual([2, expect.stringMatching(/the port is in use/)]);
});

test.each([
  [['-n', '101'], /-n takes a whole number from 1 to 100/],
  [['-n', '10'], /k is 9, but a tunnel needs at least n = 10 edges/],
  [['--vs', 'nobody'], /"nobody"/],
])('%j is refused in a line', async (flags, cause) => {
  const { code, stdout, stderr } = await karst(['dig-server', '--port', '0', ...flags]);
  expect([code, stdout, stderr]).toEqual([2, '', expect.stringMatching(cause)]);
});
