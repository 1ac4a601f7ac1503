// Whose fault a failed build is, and what its author is told.

import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { scratch } from '../../../test/support/cli.ts';
import { echo } from '../../../test/support/echo.ts';
import { programs } from '../../../test/support/faulty-machine.ts';
import { cargoToml, go, rust, written } from '../../../test/support/language-bots.ts';
import { lacksProgram } from '../../../test/support/needs.ts';
import { MachineError } from '../../core/errors.ts';
import { failureOf } from '../blame.ts';
import { prepareBot } from '../prepare.ts';
import { recipeForPath } from './recipe.ts';

afterEach(() => vi.unstubAllEnvs());

describe.skipIf(['bwrap', 'gcc', 'rustc', 'cargo', 'go'].some(lacksProgram))('with real toolchains', () => {
  it.each([
    ['bot.rs', 'fn main() { oops }'],
    ['bot.go', 'package main\nfunc main() { oops }'],
    ['bot.c', 'int main() { oops }'],
  ])("a mistake in %s is its author's, as the toolchain passes its trial", async (name, text) => {
    const error = await prepareBot(echo, written({ [name]: text }), { sandbox: true }).catch((e) => e);
    expect(error).toMatchObject({ name: 'BuildError', output: expect.stringContaining('oops') });
  });

  it("a submission for a newer toolchain that does not build is not its author's failure", async () => {
    const folder = written({ 'go.mod': 'module a\ngo 1.99\n', 'main.go': go('', 'future()') });
    const error = await prepareBot(echo, folder, { sandbox: true }, () => {}).catch((e) => e);
    expect(() => failureOf('ada', error)).toThrow(MachineError);
    expect(() => failureOf('ada', error)).toThrow('ada needs "go" 1.99');
  });

  it.each([
    ['./bot.go:3:8: package slices is not in GOROOT (/go/src/slices)', /needs "go" 1\.21/],
    ['./bot.go:9:2: undefined: max\n', /needs "go" 1\.21/],
    ['./bot.go:9:2: cannot range over n (variable of type int)', /needs "go" 1\.22/],
    ['./bot.go:9:2: undefined: maximum\n', /^$/],
  ])('Go 1.19 that says %j lacks %s', (output, lack) => {
    vi.stubEnv('PATH', `${programs({ go: 'echo go1.19.8' })}:${process.env.PATH}`);
    expect(recipeForPath(written({ 'bot.go': go() }), true).lack(output) ?? '').toMatch(lack);
  });

  it.each([[{ 'bot.rs': rust() }], [{ 'Cargo.toml': cargoToml('bot'), 'src/main.rs': rust() }]])(
    "a missing linker is the machine's fault, case %#",
    async (files) => {
      const real = execFileSync('rustc', ['--print', 'sysroot'], { encoding: 'utf8' }).trim();
      const bin = programs({ rustc: `exec ${real}/bin/rustc -C linker=/nowhere/cc "$@"` });
      vi.stubEnv('PATH', `${bin}:${process.env.PATH}`);
      vi.stubEnv('RUSTC', join(bin, 'rustc'));
      vi.stubEnv('KARST_CACHE_DIR', scratch());
      const error = await prepareBot(echo, written(files)).catch((thrown) => thrown);
      expect(error).toBeInstanceOf(MachineError);
      expect(error.message).toMatch(/even without a bot.*linker/);
    },
  );

  it('a Go program in another package is told so', () => {
    const folder = written({ 'bot.go': go().replace('package main', 'package bot') });
    expect(() => recipeForPath(folder, false)).toThrow('begins with "package main", not "package bot"');
  });

  it.each([
    [
      'serde and rand',
      {
        'Cargo.toml': cargoToml(
          'a',
          '[dependencies]\nserde.version = "1"\n[dependencies.rand]\nversion = "1"',
        ),
        'src/main.rs': rust(),
      },
    ],
    ['example.org/x', { 'bot.go': go('import "example.org/x"') }],
  ])('a dependency on %s is refused in a class, and warned of at home', (names, files) => {
    const message = `it depends on ${names}, which its folder lacks, and a build has no network`;
    expect(() => recipeForPath(written(files), true)).toThrow(message);
    expect(recipeForPath(written(files), false).warnings).toEqual([expect.stringContaining(message)]);
  });
});
