// Follows a guide of the manual. docs/contributor/checks.md says what each kind of block means.
import { execFile, spawnSync } from 'node:child_process';
import { chmodSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { quote, split } from 'shlex';
import { expect } from 'vitest';
import { KARST, ROOT, scratch, startKarst } from '../support/cli.ts';
import { lacks, PYTHON } from '../support/needs.ts';
import { karstInTerminal } from '../support/terminal.ts';

function blocksOf(page: string) {
  return [...page.matchAll(/^```(\w+)(?: ([\w-]+)(?:=(\S+))?)?\n([\s\S]*?)^```/gm)].map(
    ([, language, kind, value, code]) => ({ language, kind, value, code }),
  );
}

/** What `npm link` leaves behind: the command, and the package among npm's global ones. */
function linkedEnvironment() {
  const script = (...words: string[]) => `#!/bin/sh\nexec ${words.map(quote).join(' ')} "$@"\n`;
  const prefix = scratch({ 'bin/karst': script(process.execPath, KARST), 'bin/python': script(PYTHON) });
  for (const name of ['karst', 'python']) chmodSync(join(prefix, 'bin', name), 0o755);
  mkdirSync(join(prefix, 'lib/node_modules'), { recursive: true });
  symlinkSync(ROOT, join(prefix, 'lib/node_modules/karst'));
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(VITEST|NODE_ENV)/.test(name))),
    PATH: `${join(prefix, 'bin')}${delimiter}${process.env.PATH}`,
    npm_config_prefix: prefix,
  };
}

const bash = (code: string, cwd: string, env) =>
  new Promise<{ hasFailed: boolean; printed: string }>((done) => {
    // With a socket for stdin, as Node gives, bash may read ~/.bashrc and so find another Python or karst.
    const words = ['--norc', '-c', `set -eo pipefail; exec 2>&1\n${code}`];
    execFile('bash', words, { cwd, env }, (error, stdout) =>
      done({ hasFailed: error !== null, printed: stripVTControlCharacters(stdout) }),
    );
  });

function patternOf(quoted: string): RegExp {
  const pieces = quoted.trimEnd().split(/\n?…\n?/);
  const escaped = pieces.map((piece) =>
    piece.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replaceAll('\n', '[ \\r]*\n'),
  );
  return new RegExp(escaped.join('[^]*?'));
}

function replaceMethod(file: string, code: string): void {
  const method = new RegExp(`^    def ${code.match(/def (\w+)/)[1]}\\(.*\\n(        .*\\n)+`, 'm');
  const before = readFileSync(file, 'utf8');
  expect(before).toMatch(method);
  writeFileSync(file, before.replace(method, code));
}

/** CI has Gymnasium, but PyTorch is too large for it. */
const lacksModule = (name: string) =>
  lacks(`Python's ${name}`, spawnSync(PYTHON, ['-c', `import ${name}`]).status === 0, name === 'gymnasium');

export async function follow(reader: string, cwd = scratch()): Promise<void> {
  const env = linkedEnvironment();
  const withPackage = { ...env, PYTHONPATH: join(ROOT, 'python'), PYTHONDONTWRITEBYTECODE: '1' };
  const blocks = blocksOf(readFileSync(join(ROOT, 'docs', reader, 'guide.md'), 'utf8'));
  expect(blocks.filter(({ language }) => language === 'text')).not.toEqual([]);
  /** What the last command has printed so far, unless it was passed over. */
  let printed: (() => string) | undefined;
  let terminal: ReturnType<typeof karstInTerminal> | undefined;

  for (const { language, kind, value, code } of blocks) {
    if (kind === 'file') {
      mkdirSync(dirname(join(cwd, value)), { recursive: true });
      writeFileSync(join(cwd, value), code);
    } else if (kind === 'method-of') {
      replaceMethod(join(cwd, value), code);
    } else if (language === 'text') {
      for (const key of kind === 'keys' ? value.split(',') : []) {
        const before = terminal.screen();
        terminal.press(key);
        await expect.poll(terminal.screen, { timeout: 60_000 }).not.toBe(before);
      }
      if (printed) await expect.poll(printed, { timeout: terminal ? 60_000 : 0 }).toMatch(patternOf(code));
    } else {
      expect(language, 'a block that the test cannot follow').toBe('sh');
      [printed, terminal] = [undefined, undefined];
      if (kind === 'by-hand' || (kind === 'needs' && lacksModule(value))) continue;
      if (kind === 'terminal') {
        terminal = karstInTerminal(split(code).slice(1), [], undefined, cwd);
        await terminal.shows('? help');
        printed = terminal.screen;
      } else if (kind === 'server') {
        const server = startKarst([...split(code).slice(1), '--port', '0'], { cwd });
        const [url] = await server.printed(/http:\S+/);
        expect((await fetch(url)).status).toBe(200);
        printed = () => server.output.stdout + server.output.stderr;
      } else {
        const result = await bash(code, cwd, kind === 'needs' ? withPackage : env);
        expect(result.hasFailed, `${code}${result.printed}`).toBe(kind === 'fails');
        printed = () => result.printed;
      }
    }
  }
}
