import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as { port: number };
  await new Promise((closed) => server.close(closed));
  return port;
}

/** A redis-server of one's own on loopback. It saves nothing unless it is told to. */
export async function startRedis(...settings: string[]) {
  const port = await freePort();
  const folder = mkdtempSync(join(tmpdir(), 'karst-redis-'));
  const launch = async () => {
    const args = ['--port', String(port), '--bind', '127.0.0.1', '--save', '', '--dir', folder, ...settings];
    const child = spawn('redis-server', args);
    const closed = once(child, 'close');
    let log = '';
    await new Promise<void>((ready, failed) => {
      child.stdout.on('data', (text) => {
        log += text;
        if (log.includes('Ready to accept connections')) ready();
      });
      void closed.then(() => failed(new Error(`redis-server ended: ${log}`)));
    });
    return async () => {
      child.kill('SIGKILL');
      await closed;
    };
  };
  let kill = await launch();
  return {
    url: `redis://127.0.0.1:${port}`,
    kill: () => kill(),
    async revive() {
      kill = await launch();
    },
    async stop() {
      await kill();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
