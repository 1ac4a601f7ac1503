import { once } from 'node:events';
import { createServer } from 'node:net';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { damaged } from '../../../test/support/damage.ts';
import { examineRedis } from './examine.ts';

test("a server's damaged account of itself gives only a version that it names", async () => {
  let info = '';
  const server = createServer((socket) => {
    // Each command is a list, and gets the same answer.
    const answer = () => `$${Buffer.byteLength(info)}\r\n${info}\r\n`;
    socket.on('error', () => {});
    socket.on('data', (sent) => socket.write(String(sent).match(/^\*/gm).map(answer).join('')));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  const examine = (text: string) => {
    info = text;
    return examineRedis(`redis://127.0.0.1:${server.address().port}`, 60_000);
  };
  const whole = '# Server\r\nredis_version:4.9.14\r\nos:Linux 6.1\r\n';
  expect(await examine(whole)).toMatchObject({ status: 'old', version: '4.9.14' });
  expect(await examine(whole.replace('4.9.14', '5.0.0'))).toMatchObject({ status: 'ok' });
  const property = fc.asyncProperty(damaged(whole), async (text) => {
    const { status, version } = await examine(text);
    expect(['ok', 'old']).toContain(status);
    if (version !== undefined) expect(text).toContain(`redis_version:${version}`);
  });
  await fc.assert(property, { numRuns: 40 });
});
