import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = dirname(dirname(fileURLToPath(import.meta.url)));

/** Written last, so that a build that was cut short is not taken for a whole one. */
export const BUILD_STAMP = 'dist/.built';

/** What the native parts of the dependencies were chosen for. npm removes the file when it installs anew. */
const INSTALL_STAMP = join(root, 'node_modules/.installed-for');
const RUNTIME = `Node ${process.versions.node.split('.')[0]} on ${process.platform} ${process.arch}`;

/** The runtime that the dependencies were installed for, if it is not this one. */
export function otherRuntime() {
  const runtime = existsSync(INSTALL_STAMP) ? readFileSync(INSTALL_STAMP, 'utf8') : RUNTIME;
  return runtime === RUNTIME ? undefined : runtime;
}

export function noteRuntime() {
  if (!existsSync(INSTALL_STAMP)) writeFileSync(INSTALL_STAMP, RUNTIME);
}

/** Runs a set-up step with its output on stderr, which leaves stdout to Karst's results. */
export function step(command, ...args) {
  const options = { cwd: root, stdio: ['ignore', 2, 2] };
  // npm is a batch file there. No dependency is installed yet that could start one.
  const { status, error } =
    process.platform === 'win32' && command === 'npm'
      ? spawnSync([command, ...args].join(' '), { ...options, shell: true })
      : spawnSync(command, args, options);
  if (error) console.error(`Cannot start ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}
