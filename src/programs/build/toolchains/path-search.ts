import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import which from 'which';

/** In the order in which Windows tries them. */
const WINDOWS_ENDINGS = ['.com', '.exe', '.bat', '.cmd'];

const hasWindowsEnding = (name: string): boolean =>
  WINDOWS_ENDINGS.some((ending) => name.toLowerCase().endsWith(ending));

/** The names that a program's file may have on Windows. */
export const namesOnWindows = (name: string): string[] =>
  hasWindowsEnding(name) ? [name] : WINDOWS_ENDINGS.map((ending) => name + ending);

export function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    // The Store's programs, its Python too, are aliases that can be started but refuse stat.
    return process.platform === 'win32' ? hasWindowsEnding(path) : statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Where the PATH has a program under any of `names`, the best first. */
export function placesOnPath(...names: readonly string[]): string[] {
  if (process.platform !== 'win32')
    return names.flatMap((name) => which.sync(name, { all: true, nothrow: true }) ?? []).filter(isAbsolute);
  // `which` misses those aliases. Folders come before names, as a virtual environment has no python3.exe.
  const folders = (process.env.PATH ?? '').split(delimiter).map((folder) => folder.replaceAll('"', ''));
  const files = names.flatMap(namesOnWindows);
  return folders
    .filter(isAbsolute)
    .flatMap((folder) => files.map((file) => join(folder, file)))
    .filter(isExecutable);
}
