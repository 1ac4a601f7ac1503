import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { ROOT, scratch } from './cli.ts';
import { until } from './course-site.ts';
import { freePort } from './redis.ts';

/** nginx on loopback with the manual's configuration, in which only the host, the ports and the certificate differ. */
export async function startNginx(host: string, sitePort: string) {
  const folder = scratch();
  chmodSync(folder, 0o755);
  const [plain, secure] = [await freePort(), await freePort()];
  const names = ['-subj', `/CN=${host}`, '-addext', `subjectAltName=DNS:${host},DNS:localhost`];
  const key = [
    '-newkey',
    'ec',
    '-pkeyopt',
    'ec_paramgen_curve:prime256v1',
    '-nodes',
    '-keyout',
    'privkey.pem',
  ];
  execFileSync('openssl', ['req', '-x509', ...key, '-out', 'fullchain.pem', ...names], {
    cwd: folder,
    stdio: 'pipe',
  });
  const servers = readFileSync(join(ROOT, 'examples/course/nginx.conf'), 'utf8')
    .replaceAll('/etc/letsencrypt/live/karst.example.edu', folder)
    .replaceAll('karst.example.edu', host)
    .replace('listen 80;', `listen 127.0.0.1:${plain};`)
    .replace('listen 443 ', `listen 127.0.0.1:${secure} `)
    .replace('127.0.0.1:8080', `127.0.0.1:${sitePort}`);
  const scratches = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (name) => `${name}_temp_path ${name};`,
  );
  const whole = `daemon off; pid nginx.pid; events {} http { access_log access.log; ${scratches.join(' ')} ${servers} }`;
  writeFileSync(join(folder, 'nginx.conf'), whole);
  const child = spawn('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'error.log'], { stdio: 'inherit' });
  const ended = once(child, 'exit');
  onTestFinished(async () => {
    child.kill();
    await ended;
  });
  await until(async () => {
    if (child.exitCode !== null) throw new Error(readFileSync(join(folder, 'error.log'), 'utf8'));
    const socket = connect(secure, '127.0.0.1');
    return once(socket, 'connect').then(
      () => Boolean(socket.destroy()),
      () => false,
    );
  });
  const logs = () =>
    ['access.log', 'error.log'].map((name) => readFileSync(join(folder, name), 'utf8')).join('');
  return {
    url: `https://${host}:${secure}/`,
    port: secure,
    certificate: join(folder, 'fullchain.pem'),
    logs,
  };
}
