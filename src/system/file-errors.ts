import { fileError, MachineError, messageOf } from '../core/errors.ts';

/** What any file can meet, however good its name and its content. */
const MACHINE_CAUSES: Readonly<Record<string, string>> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the limit on the size of a file is reached (ulimit -f)',
  EIO: 'the disk reports an error',
  ESTALE: 'the network disk has lost the file',
  EMFILE: 'no file descriptors are left (ulimit -n)',
  ENFILE: 'the system has no file descriptors left',
  ENOMEM: 'no memory is left',
  EAGAIN: 'no processes are left (ulimit -u)',
};

const CAUSES: Readonly<Record<string, string>> = {
  ...MACHINE_CAUSES,
  ENOENT: 'no such file or folder',
  EISDIR: 'this is a folder, not a file',
  ENOTDIR: 'a part of the path is a file, not a folder',
  EEXIST: 'a file is in the way of the folder',
  EACCES: 'permission denied',
  EROFS: 'the file system is read-only',
};

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

export function describeFileError(error: unknown): string {
  return CAUSES[errorCode(error) ?? ''] ?? messageOf(error);
}

export function isMachineFault(error: unknown): boolean {
  return (errorCode(error) ?? '') in MACHINE_CAUSES;
}

/** An error that names the file, of the class that says whose it is. `doing` comes before the cause. */
export function failureOn(path: string, error: unknown, doing = ''): Error {
  if (error instanceof MachineError) return error;
  const cause = doing + describeFileError(error);
  const failure = isMachineFault(error) ? new MachineError(`${path}: ${cause}`) : fileError(path, cause);
  return Object.assign(failure, { cause: error });
}

/** Turns a failure of `work` into an error that names the file. */
export function onFile<Value>(path: string, work: (path: string) => Value, doing = ''): Value {
  try {
    return work(path);
  } catch (error) {
    throw failureOn(path, error, doing);
  }
}
