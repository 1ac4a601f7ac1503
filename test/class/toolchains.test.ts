// Toolchains as they are really installed: behind links and version managers, and called by scripts.
import { execFileSync } from 'node:child_process';
import { chmodSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import which from 'which';
import { karst, scratch } from '../support/cli.ts';
import { programs } from '../support/faulty-machine.ts';
import { lacksProgram } from '../support/needs.ts';
import { hunter } from '../support/shell-bots.ts';

const RUBRIC = `secret: a phrase for the tests
tests: [{ name: Legal, seeds: 1..1, measure: finished, thresholds: [{ atLeast: 1, points: 1 }] }]`;

/** A prefix whose `bin` holds these shell scripts, and links to them. Gives that `bin`. */
function installed(scripts: Record<string, string>, links: Record<string, string> = {}): string {
  const files = Object.entries(scripts).map(([name, text]) => [`bin/${name}`, `#!/bin/sh\n${text}\n`]);
  const bin = join(scratch(Object.fromEntries(files)), 'bin');
  for (const name of Object.keys(scripts)) chmodSync(join(bin, name), 0o755);
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(bin, name));
  return bin;
}

/** Grades a sound bot whose build is `build`, with `folders` first on the PATH. */
async function grade(build: string[], folders: string[], flags: string[] = [], files = {}) {
  const manifest = JSON.stringify({ build, run: ['sh', 'bot.sh'] });
  const cwd = scratch({ ...hunter('ada', 1), 'ada/bot.json': manifest, 'rubric.yaml': RUBRIC, ...files });
  const env = { PATH: [...folders, process.env.PATH].join(':'), KARST_CACHE_DIR: scratch() };
  const { code, stdout, stderr } = await karst(
    ['grade', 'hunt', 'ada', '--rubric', 'rubric.yaml', ...flags],
    { cwd, env },
  );
  return { code, stderr, score: stdout && JSON.parse(stdout).score };
}

const ABSENT = ['swiftc', 'ocamlopt', 'sbcl', 'nim'].find((name) => !which.sync(name, { nothrow: true }));
const FULL_MARKS = { code: 0, score: 1 };
const AS_CLANG = 'case $0 in */clang++) ;; *) echo "started as $0" >&2; exit 1;; esac';

describe.skipIf(['bwrap', 'python3', 'make'].some(lacksProgram))('a toolchain', () => {
  it.each([[[]], [['--no-sandbox']]])('that is a link keeps its name, with %j', async (flags) => {
    const bin = installed({ clang: AS_CLANG }, { 'clang++': 'clang' });
    expect(await grade(['clang++'], [bin], flags)).toMatchObject(FULL_MARKS);
  });

  it.each([[['clang++']], [['sh', '-c', 'clang++']]])(
    'that is a link from afar keeps it for %j',
    async (build) => {
      const afar = programs({});
      symlinkSync(join(installed({ ccache: AS_CLANG }), 'ccache'), join(afar, 'clang++'));
      expect(await grade(build, [afar])).toMatchObject(FULL_MARKS);
    },
  );

  it.each([[['rustc']], [['sh', '-c', 'rustc']]])('is found behind rustup for %j', async (build) => {
    const real = installed({ rustc: 'exit 0' });
    const rustup = `[ "$1" = which ] && echo ${real}/$2 || exec ${real}/rustc`;
    expect(await grade(build, [installed({ rustup }, { rustc: 'rustup' })])).toMatchObject(FULL_MARKS);
  });

  it('in a virtual environment is the one that a script gets', async () => {
    const venv = join(scratch(), 'course');
    execFileSync('python3', ['-m', 'venv', '--without-pip', venv]);
    const later = installed({ ruby: '', python3: 'exit 1', python: 'exit 1' });
    const check = `python -c 'import sys; assert sys.prefix.endswith("course")' && ruby`;
    expect(await grade(['sh', '-c', check], [join(venv, 'bin'), later])).toMatchObject(FULL_MARKS);
  });

  it.each([
    [['zig'], /zig does not work in the sandbox.*even without a bot/],
    [['sh', '-c', 'zig'], /a confined bot cannot use .*zig, so put the toolchain's own bin folder first/],
  ])('behind a shim that the sandbox cannot follow stops the marking, for %j', async (build, cause) => {
    const shims = programs({ zig: `exec ${installed({ zig: 'exit 0' })}/zig` });
    expect(await grade(build, [shims])).toMatchObject({ code: 1, stderr: expect.stringMatching(cause) });
  });

  it.each([
    [ABSENT, { code: 1, stderr: expect.stringMatching(`it calls "${ABSENT}".*install it`) }],
    ['swfitc', { code: 0, score: 0 }],
  ])('that a Makefile calls as %s, and the machine lacks, gives %j', async (name, outcome) => {
    const makefile = { 'ada/Makefile': `bot:\n\t${name} -o bot bot.swift\n` };
    expect(await grade(['make'], [], [], makefile)).toMatchObject(outcome);
  });

  it('that works leaves a failed build with its author', async () => {
    const bin = installed({ ruby: '[ "$1" != build.rb ]' });
    expect(await grade(['ruby', 'build.rb'], [bin])).toMatchObject({ code: 0, score: 0 });
  });
});
