import { once } from 'node:events';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { damaged } from '../../../test/support/damage.ts';
import { column, digClients } from '../../../test/support/dig-client.ts';
import { listen } from '../site.ts';
import { HostedClient } from './hosted-client.ts';
import { createDigHttpServer } from './http.ts';

async function startHttp(onStranger = () => {}) {
  const http = createDigHttpServer({ onStranger });
  onTestFinished(() => void http.close());
  return { http, port: await listen(http, { host: '127.0.0.1', port: 0 }) };
}

test('a damaged handshake is taken, or answered with a line that says what came', async () => {
  const sightings = [];
  const { http, port } = await startHttp((sighting) => sightings.push(sighting));
  http.on('upgrade', (_, socket) => socket.end('HTTP/1.1 101 Taken\r\n'));
  const handshake = 'GET / HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n';
  const property = fc.asyncProperty(
    damaged(handshake).filter((sent) => sent.trim() !== ''),
    async (sent) => {
      const socket = connect(port, '127.0.0.1');
      await once(socket, 'connect');
      expect(await text(socket.end(sent))).toMatch(/^HTTP\/1\.1 (101|400|426) [ -~]+\r\n/);
    },
  );
  await fc.assert(property, { numRuns: 60 });
  expect(sightings.length).toBeGreaterThan(0);
  for (const sighting of sightings) expect(sighting).toMatch(/^sent [^\n]+$/);
});

test.each([
  [99, 'dig'],
  [100, expect.stringContaining('refused 100 times in a row')],
])('a Tunneler that sends one wrong tunnel %i times', async (times, outcome) => {
  const { http, port } = await startHttp();
  const program = { ended: new Promise(() => {}), log() {} };
  const hosted = new HostedClient({ seat: 0, options: { n: 3, k: 9, p: 3 } }, program, () => {});
  http.on('upgrade', (...upgrade) => hosted.accept(...upgrade));
  const client = await digClients(`ws://127.0.0.1:${port}`).join('Tunneler');
  await hosted.arrival();
  for (let count = 0; count < times; count++) client.send({ edges: [] });
  client.send({ edges: column(1) });
  expect(await hosted.ask({}).then(({ type }) => type, String)).toEqual(outcome);
});
