import { once } from 'node:events';
import { chmodSync, readdirSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:net';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { karst, scratch } from '../../test/support/cli.ts';
import { echo } from '../../test/support/echo.ts';
import { bubblewrapAfter, programs } from '../../test/support/faulty-machine.ts';
import { lacksProgram, lacksRoot } from '../../test/support/needs.ts';
import { botFile, playEcho, pythonBot, pythonFile } from '../../test/support/seats.ts';
import { hunter } from '../../test/support/shell-bots.ts';
import { SANDBOX } from './build/sandbox.ts';
import { checkConfinement } from './confinement.ts';
import { prepareBot } from './prepare.ts';

afterEach(() => vi.unstubAllEnvs());

/** A bot that logs, as JSON, which of these Python expressions it could evaluate. */
function trier(attempts: Record<string, string>) {
  const first = `import socket
def works(code):
    try: eval(code); return True
    except (OSError, ImportError): return False
log(json.dumps({name: works(code) for name, code in ${JSON.stringify(attempts)}.items()}))`;
  return pythonBot({ first });
}

async function findings(spec: string, confinement) {
  const played = await playEcho(spec, { confinement });
  expect(played, played.stderr).toMatchObject({ status: 'ok' });
  return JSON.parse(played.logged);
}

const all = (attempts, value) => Object.fromEntries(Object.keys(attempts).map((name) => [name, value]));

const lacksSandbox = ['bwrap', 'python3'].some(lacksProgram);
const putFirstOnPath = (scripts) => vi.stubEnv('PATH', `${programs(scripts)}:${process.env.PATH}`);
const AS_IN_0_6 =
  'for word; do case $word in --size|--disable-userns) echo "bwrap: Unknown option $word" >&2; exit 1;; esac; done';

describe.skipIf(lacksSandbox).each([
  ['as installed', ''],
  ['without the flags that came after 0.6', AS_IN_0_6],
])('the sandbox, with bubblewrap %s,', (_, refusal) => {
  beforeEach(() => {
    if (refusal) putFirstOnPath(bubblewrapAfter(refusal));
  });

  it('gives a bot no rights, and no namespace in which it could have any', async () => {
    const call = (words: string) =>
      `os.stat("/" if os.system("(${words}) >/dev/null 2>&1") == 0 else "/none")`;
    const attempts = {
      namespace: call('unshare -U true'),
      mount: call('mount -o remount,size=1g /tmp'),
      rights: call('! grep ^CapPrm:.0*$ /proc/self/status'),
      root: call('[ $(id -u) = 0 ]'),
      limit: 'open("/proc/sys/user/max_user_namespaces", "wb", 0).write(b"9")',
    };
    const bot = botFile('bot.py', trier({ ...attempts, shell: call('true') }));
    expect(await findings(bot, { sandbox: true })).toEqual({ ...all(attempts, false), shell: true });
  });

  it('keeps a bot from all that it can do outside', async () => {
    const server = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
    onTestFinished(() => server.close());
    await once(server, 'listening');
    const secret = botFile('secret.txt', 'marks');
    chmodSync(dirname(secret), 0o755);
    const attempts = {
      read: `open("${secret}")`,
      link: 'open("link")',
      write: 'open("new.txt", "w")',
      change: 'open("bot.py", "a")',
      connect: `socket.create_connection(("127.0.0.1", ${server.address().port}))`,
      arena: `open("/proc/${process.pid}/cmdline")`,
    };
    const folder = scratch({ 'bot.py': trier(attempts) });
    symlinkSync(secret, join(folder, 'link'));
    expect(await findings(folder, { sandbox: true })).toEqual(all(attempts, false));
    expect(readdirSync(folder)).toEqual(['bot.py', 'link']);
    expect(await findings(folder, {})).toEqual(all(attempts, true));
  });

  it('has scratch space up to its cap, and nowhere else', async () => {
    const fill = (path: string, bytes: number) =>
      `os.posix_fallocate(os.open("${path}", os.O_CREAT | os.O_RDWR), 0, ${bytes})`;
    const attempts = {
      over: fill('/tmp/a', SANDBOX.scratchBytes + 1),
      at: fill('/tmp/a', SANDBOX.scratchBytes),
      shared: fill('/dev/shm/a', SANDBOX.scratchBytes + 1),
      root: fill('/a', 1),
      devices: fill('/dev/a', 1),
    };
    expect(await findings(botFile('bot.py', trier(attempts)), { sandbox: true })).toEqual({
      ...all(attempts, false),
      at: true,
    });
  });

  it('caps processes, for each bot on its own', async () => {
    const first = `started = 0
try:
    while started < ${SANDBOX.processes * 2}:
        os.posix_spawn("/bin/sleep", ["sleep", "170"], {}); started += 1
except BlockingIOError: pass
log(started)`;
    const twins = [1, 2].map(() => findings(pythonFile({ first }), { sandbox: true }));
    for (const started of await Promise.all(twins)) {
      expect(started).toBeLessThan(SANDBOX.processes);
      expect(started).toBeGreaterThan(SANDBOX.processes - 5);
    }
  });

  it('gives a single file the sources that it names, unless it must be alone', async () => {
    const folder = scratch({
      'a.py': trier({ named: '__import__("b")', data: 'open("marks.txt")' }),
      'b.py': '',
      'marks.txt': '',
    });
    expect(await findings(join(folder, 'a.py'), { sandbox: true })).toEqual({ named: true, data: false });
    expect(await findings(join(folder, 'a.py'), { sandbox: true, alone: true })).toEqual({
      named: false,
      data: false,
    });
  });

  it('covers modules and builds', async () => {
    const secret = botFile('secret.txt', 'marks');
    const module = botFile('bot.mjs', `import { readFileSync } from 'node:fs'; readFileSync('${secret}');`);
    expect(await playEcho(module, { confinement: { sandbox: true } })).toMatchObject({
      stderr: expect.stringContaining('ENOENT'),
    });

    const folder = scratch({ 'bot.json': JSON.stringify({ build: ['cp', secret, '.'], run: ['true'] }) });
    await prepareBot(echo, folder);
    await expect(prepareBot(echo, folder, { sandbox: true })).rejects.toMatchObject({
      output: expect.stringContaining('No such file'),
    });
  });
});

describe.skipIf(lacksSandbox)('the sandbox', () => {
  it('names the walls that it cannot keep', async () => {
    putFirstOnPath({ ...bubblewrapAfter(AS_IN_0_6), unshare: 'echo "unshare: not allowed" >&2; exit 1' });
    const { code, stderr } = await karst([
      'run',
      'hunt',
      '--bot',
      join(scratch(hunter('bot', 1)), 'bot'),
      '--sandbox',
      '-s',
      '1',
    ]);
    expect([code, stderr]).toEqual([
      0,
      expect.stringMatching(
        /^The sandbox lacks two walls.*scratch space.*user namespaces \(unshare: not allowed\)[^\n]*\n$/,
      ),
    ]);
  });

  it.each(['setting up uid map: Permission denied', 'loopback: Failed RTM_NEWADDR: Operation not permitted'])(
    'knows AppArmor by %j',
    async (complaint) => {
      putFirstOnPath({ bwrap: `echo "bwrap: ${complaint}" >&2; exit 1` });
      await expect(prepareBot(echo, 'random', { sandbox: true })).rejects.toThrow(
        /AppArmor.*profile karst-bwrap \S+\/bwrap .*userns,.*reload apparmor$/,
      );
    },
  );

  it.each([
    ['missing', {}, /needs "bwrap".*apt install bubblewrap/],
    [
      'forbidden',
      { bwrap: '#!/bin/sh\necho "bwrap: No permissions" >&2; exit 1', prlimit: '', setpriv: '' },
      /does not work here \(bwrap: No permissions\); install bubblewrap/,
    ],
  ])('refuses where bubblewrap is %s', async (_, programs, message) => {
    const folder = scratch(programs);
    for (const name of Object.keys(programs)) chmodSync(join(folder, name), 0o755);
    vi.stubEnv('PATH', folder);
    await expect(prepareBot(echo, 'random', { sandbox: true })).rejects.toThrow(message);
  });
});

describe.skipIf(['bwrap', 'python3', 'javac'].some(lacksProgram))('a memory limit', () => {
  const hold = (mb: number) => `held = b"x" * (${mb} << 20)`;
  const forks = `for _ in range(3):\n    if os.fork() == 0: ${hold(40)}; time.sleep(170); os._exit(0)\ntime.sleep(170)`;
  const module = (mb: number) => `export default () => {
    const held = Array.from({ length: ${mb} }, () => Array(2 ** 17).fill(0.5));
    return ({ view }) => ({ type: 'call', shaft: view.first, held: held.length });
  };`;
  const java =
    'class Hog { public static void main(String[] a) { byte[][] held = new byte[200][1 << 20]; } }';

  it.each([
    ['Python within it', 'ok', 'bot.py', pythonBot({ first: hold(80) })],
    [
      'Python that shares it with a fork',
      'ok',
      'bot.py',
      pythonBot({ first: `${hold(70)}\nif os.fork() == 0: time.sleep(170); os._exit(0)` }),
    ],
    [
      'Python past it for a moment',
      'memory',
      'bot.py',
      pythonBot({ turn: `${hold(110)}; del held; call()` }),
    ],
    ['Python far past it at once', 'memory', 'bot.py', pythonBot({ turn: hold(600) })],
    ['Python past it in several processes', 'memory', 'bot.py', pythonBot({ first: forks })],
    ['a module within it', 'ok', 'bot.mjs', module(15)],
    [
      'a module that makes much garbage',
      'ok',
      'bot.mjs',
      `for (let i = 0, kept = []; i < 3e6; i++) kept[i % 1e5] = [i, {}];\n${module(1)}`,
    ],
    ['a module past it', 'memory', 'bot.mjs', module(200)],
    ['Java past it', 'memory', 'Hog.java', java],
  ])('finds %s: %s', async (_, status, name, code) => {
    const played = await playEcho(botFile(name, code), { confinement: { memoryLimitMb: 100 } });
    expect(played, played.stderr).toMatchObject({ status });
  });

  it.each([
    [
      'by itself',
      {
        'bot.mjs': `import { Worker } from 'node:worker_threads';\nfor (const _ of [1, 2]) new Worker('setInterval(() => {}, 999)', { eval: true });\nawait new Promise((go) => setTimeout(go, 300));\n${module(1)}`,
      },
    ],
    [
      'behind a script',
      { 'bot.json': '{"run": ["sh", "-c", "node -e 0 && python3 bot.py"]}', 'bot.py': pythonBot() },
    ],
  ])('leaves room for what Node reserves, %s', async (_, files) => {
    const played = await playEcho(scratch(files), { confinement: { memoryLimitMb: 256, sandbox: true } });
    expect(played, played.stderr).toMatchObject({ status: 'ok' });
  });

  it('holds in the sandbox too', async () => {
    const played = await playEcho(pythonFile({ first: hold(110) }), {
      confinement: { memoryLimitMb: 100, sandbox: true },
    });
    expect(played).toMatchObject({ status: 'memory', error: 'needed more than its 100 MB of memory' });
  });
});

describe.skipIf(lacksRoot())("another user's account", () => {
  it('builds and runs a bot that can neither read what is private nor change itself', async () => {
    const shelf = scratch();
    chmodSync(shelf, 0o755);
    const secret = botFile('rubric.yaml', 'seeds');
    const attempts = {
      read: `open("${secret}")`,
      write: 'open("new", "w")',
      change: 'open("built.py", "a")',
      root: 'os.setuid(0)',
    };
    const manifest = { build: ['sh', '-c', `! cat ${secret} && cp a.txt built.py`], run: ['built.py'] };
    const folder = scratch({ 'bot.json': JSON.stringify(manifest), 'a.txt': trier(attempts) });
    const module = botFile(
      'b.ts',
      'export default () => ({ view }: any) => ({ type: "call", shaft: view.first });',
    );
    vi.stubEnv('TMPDIR', shelf);
    expect(await findings(folder, { user: 'nobody' })).toEqual(all(attempts, false));
    expect(await playEcho(module, { confinement: { user: 'nobody' } })).toMatchObject({ status: 'ok' });
  });

  it.each([
    ['root', /unprivileged/],
    ['no-such-user', /there is no user "no-such-user"/],
  ])('cannot be %s', (user, message) => expect(() => checkConfinement({ user })).toThrow(message));
});
