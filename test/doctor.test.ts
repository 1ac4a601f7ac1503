import { once } from 'node:events';
import { chmodSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import which from 'which';
import { examineRedis } from '../src/arena/redis/examine.ts';
import { findProgram } from '../src/programs/build/toolchains/find-program.ts';
import { isInRange, versionIn } from '../src/programs/doctor/versions.ts';
import { karst, karstJson, ROOT, scratch } from './support/cli.ts';
import { lacksProgram } from './support/needs.ts';
import { startRedis } from './support/redis.ts';

/** A PATH with only these scripts and links to these real programs. */
function machineWith(scripts, real = []) {
  const PATH = scratch();
  for (const [name, body] of Object.entries(scripts)) {
    writeFileSync(join(PATH, name), `#!/bin/sh\n${body}\n`);
    chmodSync(join(PATH, name), 0o755);
  }
  for (const name of real) symlinkSync(which.sync(name), join(PATH, name));
  return { PATH, KARST_CACHE_DIR: scratch() };
}
const byName = ({ checks }) => Object.fromEntries(checks.map((check) => [check.name, check]));

describe('karst doctor', () => {
  it('tells what works from what is only there, and exits 0', async () => {
    const env = machineWith({
      python3: 'echo "pyenv: python3: command not found" >&2; exit 127',
      java: 'echo \'openjdk version "21" 2023-09-19\' >&2',
      'g++': '[ "$1" = --version ] && echo "g++ 12.2.0" && exit; echo "cannot find ld" >&2; exit 1',
      ruby: 'echo "ruby 2.0.0p648"',
      perl: 'exec /bin/sleep 600',
      mcs: 'echo 6.8.0',
      mono: 'echo 6.8.0',
    });
    const report = await karstJson(['doctor', '--patience', '2'], { env });
    expect(byName(report)).toMatchObject({
      node: { status: 'ok', version: process.versions.node, required: true },
      python3: {
        status: 'broken',
        path: join(env.PATH, 'python3'),
        problem: expect.stringContaining('pyenv'),
      },
      java: { status: 'ok', version: '21' },
      javac: { status: 'missing', problem: expect.stringContaining('only a runtime') },
      'g++': { status: 'broken', version: '12.2.0', problem: expect.stringContaining('cannot find ld') },
      ruby: { status: 'old', version: '2.0.0' },
      perl: { status: 'broken', problem: expect.stringContaining('no answer in 2 s') },
      cargo: { status: 'missing', remedy: expect.stringContaining('rustup') },
      cache: { status: 'ok' },
      sandbox: { status: 'missing', remedy: expect.stringContaining('bubblewrap') },
      SQLite: { status: 'ok', version: expect.stringMatching(/^3\./) },
      'redis-server': { status: 'missing' },
    });
    const working = report.languages.filter(({ works }) => works).map(({ language }) => language);
    expect(working).toEqual(['TypeScript and JavaScript', 'C#']);
  });

  it.skipIf(lacksProgram('python3'))('names a shim that a run passes over', async () => {
    const real = findProgram('python3', 'a test').path;
    const env = machineWith({
      python3: 'echo "version 9.9 is not installed" >&2; exit 1',
      python: `exec ${real} "$@"`,
    });
    expect(byName(await karstJson(['doctor', '--patience', '60'], { env })).python3).toMatchObject({
      status: 'ok',
      path: real,
      problem: `${env.PATH}/python3 comes first on the PATH, but is passed over: version 9.9 is not installed`,
    });
  });

  it('exits 1 without a cache, and says in words what to do', async () => {
    const env = machineWith({
      javac: 'echo javac 21.0.2',
      java: 'echo \'java version "17.0.1"\'',
      go: "printf '\\033[2Jno'; exit 1",
    });
    const KARST_CACHE_DIR = join(scratch({ file: '' }), 'file');
    const { code, stdout } = await karst(['doctor'], { env: { ...env, KARST_CACHE_DIR } });
    expect(code).toBe(1);
    expect(stdout).toMatch(/^java +Java +too old +17.0.1 /m);
    expect(stdout).toContain('it cannot run what javac 21.0.2 compiles');
    expect(stdout).toMatch(/^For Ruby, install Ruby \(/m);
    expect(stdout).toMatch(/set KARST_CACHE_DIR.*\n[\s\S]*Mend this first: cache.\n$/);
    expect(stdout).not.toContain('\x1b');
  });

  it.skipIf(['bwrap', 'perl'].some(lacksProgram))('really tries each toolchain in the sandbox', async () => {
    const needed = join(scratch({ settings: '' }), 'settings');
    const walls = ['bwrap', 'prlimit', 'setpriv', 'unshare', 'mount'];
    const env = machineWith({ ruby: `[ -e ${needed} ] && echo ruby 3.3.0` }, [...walls, 'perl']);
    expect(byName(await karstJson(['doctor', '--patience', '60'], { env }))).toMatchObject({
      sandbox: { status: 'ok' },
      'memory limit': { status: 'ok' },
      perl: { status: 'ok', worksInSandbox: true },
      ruby: { status: 'ok', worksInSandbox: false },
    });
  });

  it.skipIf(lacksProgram('redis-server'))(
    'tries the Redis that is named, and shows no password',
    async () => {
      const redis = await startRedis('--requirepass', 'sesame');
      onTestFinished(redis.stop);
      const withPassword = (word) => examineRedis(redis.url.replace('//', `//:${word}@`), 30_000);
      expect(await withPassword('sesame')).toMatchObject({
        status: 'ok',
        path: redis.url,
        version: expect.any(String),
      });
      expect(await withPassword('barley')).toMatchObject({
        status: 'broken',
        problem: expect.stringContaining('WRONGPASS'),
      });
    },
  );

  it('gives up on a server that never answers', async () => {
    const server = createServer((socket) => socket.on('error', () => {}).resume()).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const finding = await examineRedis(`redis://127.0.0.1:${server.address().port}`, 200);
    expect(finding).toMatchObject({
      status: 'broken',
      required: true,
      problem: 'it gave no answer in 0.2 s',
    });
    await new Promise((closed) => server.close(closed));
  });

  it.each([
    ['Picked up JAVA_TOOL_OPTIONS: -Dx=1.5\nopenjdk version "1.8.0_392"', '1.8.0'],
    ['javac 21', '21'],
    ['g++.exe (MinGW-W64 x86_64-ucrt-posix-seh, built by B, r2.1) 14.2.0', '14.2.0'],
    ['Apple clang version 15.0.0 (clang-1500.3.9.4)', '15.0.0'],
    ['go version go1.22rc1 darwin/arm64', '1.22'],
    ['Redis server v=7.0.15 sha=00000000:0 malloc=jemalloc-5.3.0', '7.0.15'],
  ])('reads the version in %j', (output, version) => expect(versionIn(output)).toBe(version));

  it("goes by the package's range of Node", () => {
    const range = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).engines.node;
    const versions = [
      '18.20.0',
      '20.9.0',
      '20.19.0',
      '21.7.3',
      '22.11.0',
      '22.12.0',
      '23.1.0',
      '24.0.0',
      '26.1.0',
    ];
    expect(versions.filter((one) => isInRange(one, range))).toEqual([
      '20.19.0',
      '22.12.0',
      '24.0.0',
      '26.1.0',
    ]);
  });
});
