import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { LOOPBACK } from '../../../test/support/online.ts';
import { Outbox } from './outbox.ts';

const FRAME = 'x'.repeat(100_000);

test.each([
  ['frames', []],
  ['frames behind a history', Array(1000).fill(FRAME)],
])('a socket that does not read is dropped before %s pile up', async (_, history) => {
  const server = new WebSocketServer(LOOPBACK);
  onTestFinished(() => server.close());
  await once(server, 'listening');
  const client = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
  onTestFinished(() => client.terminate());
  const [[socket]] = await Promise.all([once(server, 'connection'), once(client, 'open')]);
  client.pause();

  const outbox = new Outbox(socket, 10 * FRAME.length);
  outbox.sendAll(history);
  let sent = 0;
  for (; sent < 1000 && socket.readyState === WebSocket.OPEN; sent++) outbox.send(FRAME);
  expect(sent).toBeGreaterThan(9);
  expect(sent).toBeLessThan(1000);
});
