import { lstatSync, opendirSync, statSync } from 'node:fs';
import { formatBytes } from '../../core/limits.ts';
import { formatNumber } from '../../core/text.ts';
import { errorCode, failureOn, isMachineFault } from '../../system/file-errors.ts';
import { pathIn } from '../../system/files.ts';
import { listIds } from '../process/proc.ts';

/** A file takes room on the disk even when it is empty. */
const LEAST_BYTES = 4096;
/** Well within the longest path that a system takes, so that all in the folder can be reached. */
const LONGEST_PATH = 1000;

/**
 * How a build's folder is past its limits, if it is. Files that `pids` hold open after removing them count too.
 * It stops at the first excess, so the limits bound its work as well.
 */
export function excessIn(folder: string, limitBytes: number, pids: readonly number[]): string | undefined {
  const root = Buffer.from(folder);
  let bytes = removedBytes(pids, folder);
  for (const folders: Buffer[] = [root]; folders.length > 0; ) {
    const parent = folders.pop()!;
    try {
      const entries = opendirSync(parent, { encoding: 'latin1' });
      try {
        for (let entry = entries.readSync(); entry && bytes <= limitBytes; entry = entries.readSync()) {
          const path = pathIn(parent, entry.name);
          if (path.length - root.length > LONGEST_PATH)
            return `made a path longer than the limit of ${formatNumber(LONGEST_PATH)} bytes`;
          const stats = lstatSync(path, { throwIfNoEntry: false });
          bytes += Math.max(stats?.size ?? 0, (stats?.blocks ?? 0) * 512, LEAST_BYTES);
          if (stats?.isDirectory()) folders.push(path);
        }
      } finally {
        entries.closeSync();
      }
    } catch (error) {
      if (isMachineFault(error)) throw failureOn(folder, error);
      // Else the build has removed it meanwhile.
      if (errorCode(error) === 'EACCES') return 'made a folder that cannot be read';
    }
  }
  return bytes > limitBytes ? `wrote more than the limit of ${formatBytes(limitBytes)}` : undefined;
}

function removedBytes(pids: readonly number[], folder: string): number {
  const device = statSync(folder, { throwIfNoEntry: false })?.dev;
  const sizes = new Map<number, number>();
  for (const path of pids.flatMap((pid) => listIds(`${pid}/fd`).map((fd) => `/proc/${pid}/fd/${fd}`))) {
    try {
      const { nlink, dev, ino, blocks } = statSync(path);
      if (nlink === 0 && dev === device) sizes.set(ino, blocks * 512);
    } catch {
      // It has been closed.
    }
  }
  return [...sizes.values()].reduce((sum, size) => sum + size, 0);
}
