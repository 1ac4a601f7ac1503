import { statSync } from 'node:fs';
import { isMachineFault } from '../system/file-errors.ts';

/** Undefined for a path that is not there, or is closed to us. */
export function attempt<Result>(look: () => Result): Result | undefined {
  try {
    return look();
  } catch (error) {
    if (isMachineFault(error)) throw error;
    return undefined;
  }
}

export const isFile = (path: string): boolean => attempt(() => statSync(path).isFile()) === true;
