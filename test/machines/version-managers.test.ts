// Toolchains that lie in a home folder, which the sandbox does not have.
import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import which from 'which';
import { scratch } from '../support/cli.ts';
import { lacksProgram } from '../support/needs.ts';
import { playEcho, pythonBot } from '../support/seats.ts';

const python = (code: string, env = {}) =>
  execFileSync('python3', ['-c', `import site, sys; print(${code})`], {
    encoding: 'utf8',
    env: { ...process.env, ...env },
  }).trim();

/** A home with these shell scripts, whose folder `first` leads the PATH. `$H` in them is that home. */
function home(first: string, scripts: Record<string, string>, files: Record<string, string> = {}): string {
  const folder = scratch({ ...scripts, ...files });
  for (const [name, text] of Object.entries(scripts)) {
    writeFileSync(join(folder, name), `#!/bin/sh\n${text.replaceAll('$H', folder)}\n`);
    chmodSync(join(folder, name), 0o755);
  }
  mkdirSync(join(folder, first), { recursive: true });
  vi.stubEnv('PATH', `${join(folder, first)}:${process.env.PATH}`);
  return folder;
}

async function expectToPlay(run: string[], files: Record<string, string>, build?: string[]) {
  for (const sandbox of [true, false]) {
    const folder = scratch({ 'bot.json': JSON.stringify({ run, build }), 'b.py': pythonBot(), ...files });
    const played = await playEcho(folder, { confinement: { sandbox } });
    expect(played, played.stderr).toMatchObject({ status: 'ok' });
  }
}

afterEach(() => vi.unstubAllEnvs());

describe.skipIf(['bwrap', 'python3', 'javac', 'g++'].some(lacksProgram))('in and out of the sandbox', () => {
  const NEEDS_PACKAGE = { 'b.py': `import installed\n${pythonBot()}` };

  it("a script gets the Python behind a shim, by name or by the shim's path, with its packages", async () => {
    const folder = home('shims', { 'shims/python3': 'exec $H/versions/3/bin/python3 "$@"' });
    const env = join(folder, 'versions/3');
    execFileSync(python('sys.executable', { PATH: process.env.PATH.split(':').slice(1).join(':') }), [
      ...['-m', 'venv', '--without-pip', env],
    ]);
    writeFileSync(join(python('site.getsitepackages()[0]'), 'installed.py'), '');
    const script = `${folder}/shims/python3 -c 'import json' && exec python3 b.py`;
    await expectToPlay(['./run.sh'], { ...NEEDS_PACKAGE, 'run.sh': script });
  });

  it("Python has what its wrapper adds and what pip installed for the user, but not the user's PYTHONPATH", async () => {
    const wrapper = `echo loading\nPYTHONPATH=$H/extra:$PYTHONPATH exec ${python('sys.executable')} "$@"`;
    const folder = home(
      'bin',
      { 'bin/python3': wrapper },
      { 'extra/installed.py': '', 'private/solution.py': '' },
    );
    vi.stubEnv('PYTHONUSERBASE', join(folder, 'local'));
    vi.stubEnv('PYTHONPATH', join(folder, 'private'));
    const user = python('site.getusersitepackages()').split('\n').at(-1);
    mkdirSync(user, { recursive: true });
    writeFileSync(join(user, 'for_user.py'), '');
    const code = `import installed, for_user, importlib.util, os
assert (importlib.util.find_spec("solution") is None) == (os.getcwd() == "/bot")`;
    await expectToPlay(['b.py'], { 'b.py': `${code}\n${pythonBot()}` });
  });

  it.each([[['lua']], [['sh', '-c', 'lua']]])(
    '%j is found behind a link that its manager dispatches',
    async (build) => {
      const manager = 'case $0 in */mise) echo $H/installs/bin/$2;; *) exec $H/installs/bin/lua;; esac';
      const folder = home('shims', { 'app/mise': manager, 'installs/bin/lua': 'exit 0' });
      symlinkSync(join(folder, 'app/mise'), join(folder, 'shims/lua'));
      await expectToPlay(['b.py'], {}, build);
    },
  );

  it('Java is found behind the shims of a manager that Karst does not know', async () => {
    const shim = 'exec "$(cat $H/chosen)/$(basename "$0")" "$@"';
    const chosen = dirname(realpathSync(which.sync('javac')));
    home('shims', { 'shims/java': shim, 'shims/javac': shim }, { chosen });
    await expectToPlay(['sh', '-c', 'java -version && exec python3 b.py'], {}, ['javac', '-version']);
  });

  it("a compiler of conda's has its own headers, and what it builds has its libraries", async () => {
    const triplet = 'x86_64-conda-linux-gnu';
    const flags = `-I$H/${triplet}/sysroot -L$H/lib -Wl,-rpath,$H/lib -lown`;
    const compiler = which.sync('g++');
    const folder = home(
      'bin',
      { [`bin/${triplet}-g++`]: `exec ${compiler} "$@" ${flags}` },
      {
        'conda-meta/history': '',
        [`${triplet}/sysroot/own.h`]: 'int own();',
        'lib/own.cpp': 'int own() { return 0; }',
      },
    );
    symlinkSync(`${triplet}-g++`, join(folder, 'bin/g++'));
    execFileSync(compiler, ['-shared', '-fPIC', '-o', 'libown.so', 'own.cpp'], { cwd: join(folder, 'lib') });
    const main = `#include <own.h>\n#include <unistd.h>\nint main() { own(); execlp("python3", "python3", "b.py", NULL); }`;
    await expectToPlay(['./bot'], { 'main.cpp': main }, ['g++', '-o', 'bot', 'main.cpp']);
  });
});
