import { spawnSync } from 'node:child_process';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = dirname(dirname(fileURLToPath(import.meta.url)));

/** Written last, so that a build that was cut short is not taken for a whole one. */
export const BUILD_STAMP = 'dist/.built';

/** Runs a set-up step with its output on stderr, which leaves stdout to Karst's results. */
export function step(command, ...args) {
  const shell = process.platform === 'win32' && command !== process.execPath;
  const { status } = spawnSync(command, args, { cwd: root, stdio: ['ignore', 2, 2], shell });
  if (status !== 0) process.exit(status ?? 1);
}
