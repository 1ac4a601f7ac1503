import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { packageFile } from '../../system/paths.ts';

let orphanKiller: Socket | undefined;

/** Sends a line to the process that ends this thread's bots if the thread cannot, and starts it if need be. */
export function tellOrphanKiller(line: string): void {
  // There the system does it, when their jobs close.
  if (process.platform === 'win32') return;
  if (!orphanKiller?.writable) {
    try {
      // Few threads, since Node hangs where it cannot start them all.
      const child = spawn(process.execPath, ['--v8-pool-size=1', packageFile('dist', 'orphan-killer.js')], {
        stdio: ['pipe', 'ignore', 'ignore'],
        env: { ...process.env, NODE_OPTIONS: '' },
        detached: true,
      });
      child.on('error', () => {}).unref();
      orphanKiller = (child.stdin as Socket).on('error', () => {}).unref();
    } catch {
      // Then no bot can be started either, and that is reported.
      return;
    }
  }
  orphanKiller.write(`${line}\n`);
}
