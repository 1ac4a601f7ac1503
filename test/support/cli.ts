import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

export const ROOT = resolve(import.meta.dirname, '../..');
export const KARST = join(ROOT, 'dist/karst.js');

interface RunOptions {
  input?: string | Buffer;
  cwd?: string;
  env?: Record<string, string | undefined>;
}

/** Starts the built program, and ends it with the test if it is still running. */
export function startKarst(args: string[], { cwd, env }: RunOptions = {}) {
  const child = spawn(process.execPath, [KARST, ...args], { cwd, env: { ...process.env, ...env } });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  }
  child.stdin.on('error', () => {});
  const finished = new Promise<{ code: number | null; stdout: string; stderr: string }>((done) =>
    child.on('close', (code) => done({ code, ...output })),
  );
  onTestFinished(async () => {
    child.kill();
    await finished;
  });

  /** Waits until stdout or stderr matches. */
  async function printed(pattern: RegExp): Promise<RegExpMatchArray> {
    for (let hasEnded = false; ; ) {
      const match = output.stdout.match(pattern) ?? output.stderr.match(pattern);
      if (match) return match;
      if (hasEnded)
        throw new Error(`karst ended without printing ${pattern}:\n${output.stdout}${output.stderr}`);
      hasEnded = await Promise.race([
        finished.then(() => true),
        new Promise((go) => setTimeout(go, 20, false)),
      ]);
    }
  }
  return { child, output, finished, printed };
}

/** Runs the built program to its end. */
export function karst(args: string[], options: RunOptions = {}) {
  const { child, finished } = startKarst(args, options);
  child.stdin.end(options.input ?? '');
  return finished;
}

export async function karstJson(args: string[], options: RunOptions = {}) {
  const { code, stdout, stderr } = await karst([...args, '--json'], options);
  if (code !== 0) throw new Error(`karst exited ${code}: ${stderr}`);
  return JSON.parse(stdout);
}

/** A folder with these files, removed after the test. */
export function scratch(files: Record<string, string | Buffer> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), 'karst-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
