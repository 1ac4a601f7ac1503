// Karst itself, on a machine that has changed or lacks something.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { KARST, karst, ROOT, scratch } from '../support/cli.ts';
import { programs } from '../support/faulty-machine.ts';
import { hunter } from '../support/shell-bots.ts';

const json = (name: string) => JSON.parse(readFileSync(join(ROOT, name), 'utf8'));
const WITHOUT_REQUIRE = { NODE_OPTIONS: '--no-experimental-require-module' };

describe('set-up', () => {
  /** A clone that is installed and built, with an npm that notes its calls. */
  function clone() {
    const root = scratch({ 'package-lock.json': '' });
    for (const name of ['setup.mjs', 'tools.mjs'])
      cpSync(join(ROOT, 'scripts', name), join(root, 'scripts', name));
    for (const name of ['node_modules/.package-lock.json', 'dist/.built'])
      cpSync(join(root, 'package-lock.json'), join(root, name));
    // An empty file's time may lag behind that of the scripts.
    const later = new Date(Date.now() + 60_000);
    utimesSync(join(root, 'dist/.built'), later, later);
    const npm =
      'echo $1 >> calls; rm -r node_modules; mkdir node_modules; touch node_modules/.package-lock.json';
    const PATH = `${programs({ npm })}:${process.env.PATH}`;
    const setUp = (env = {}) =>
      spawnSync(process.execPath, [join(root, 'scripts/setup.mjs')], {
        env: { PATH, ...env },
        encoding: 'utf8',
      });
    const calls = () => (existsSync(join(root, 'calls')) ? readFileSync(join(root, 'calls'), 'utf8') : '');
    return { root, setUp, calls };
  }

  it('installs again after a change of Node, and only then', () => {
    const { root, setUp, calls } = clone();
    expect([setUp().status, setUp().status, calls()]).toEqual([0, 0, '']);
    const stamp = join(root, 'node_modules/.installed-for');
    writeFileSync(stamp, readFileSync(stamp, 'utf8').replace(/\d+/, '18'));
    expect(setUp().stderr).toMatch(/again, as they were for Node 18/);
    expect([setUp().status, calls()]).toEqual([0, 'ci\n']);
  });

  it('names the versions of Node that will do', () => {
    const { status, stderr } = clone().setUp(WITHOUT_REQUIRE);
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(/^Karst needs Node 20.19, 22.12, 24 or later/),
    ]);
    const env = { ...process.env, ...WITHOUT_REQUIRE };
    expect(spawnSync(process.execPath, [KARST, 'list'], { env, encoding: 'utf8' }).stderr).toMatch(
      /needs Node 20.19/,
    );
  });

  it("promises no Node that a dependency's range leaves out", async () => {
    const { satisfies } = await import('semver');
    const promised = json('package.json').engines.node;
    const ranges = Object.values(json('package-lock.json').packages).flatMap(({ dev, optional, engines }) =>
      dev || optional ? [] : (engines?.node ?? []),
    );
    const versions = [20, 21, 22, 23, 24, 26].flatMap((major) =>
      [0, 11, 12, 19].map((minor) => `${major}.${minor}.0`),
    );
    const taken = versions.filter((version) => satisfies(version, promised));
    expect(taken).toEqual(expect.arrayContaining(['20.19.0', '22.12.0', '24.0.0']));
    expect(taken.filter((version) => !ranges.every((range) => satisfies(version, range)))).toEqual([]);
  });

  it("gives the README's commands in a form that PowerShell keeps", () => {
    const commands = readFileSync(join(ROOT, 'README.md'), 'utf8').match(/^ {4}\S.*/gm);
    expect(commands.filter((line) => / -- |&&/.test(line))).toEqual([]);
  });
});

describe('a native module that does not load', () => {
  it('is named in a line, and only by the command that needs it', async () => {
    const cwd = scratch({
      ...hunter('class/ada', 1),
      'break.cjs': `process.dlopen = () => { throw new Error('Module not found.\\nat a place'); };`,
    });
    const options = { cwd, env: { NODE_OPTIONS: `--require ${join(cwd, 'break.cjs')}` } };
    const { code, stderr } = await karst(
      ['tournament', 'hunt', 'class', '--no-sandbox', '--db', 't.db'],
      options,
    );
    expect(code).toBe(1);
    expect(stderr).toMatch(
      /^karst: .* needs the package libsql, whose native part does not load.*npm ci\n$/m,
    );
    expect(readdirSync(cwd)).toEqual(['break.cjs', 'class']);
    expect(stderr).not.toMatch(/at a place|^\s+at /m);
    expect(await karst(['tournament', '--help'], options)).toMatchObject({ code: 0 });
  });
});
