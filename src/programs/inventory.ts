// A folder in the cache has a list of its files beside it, by which the loss of any of them is noticed.

import { lstatSync, readFileSync, writeFileSync } from 'node:fs';
import { RetryableError } from '../core/errors.ts';
import { failureOn, isMachineFault } from '../system/file-errors.ts';
import { pathIn, walkFolder } from '../system/files.ts';
import { cachePath } from '../system/paths.ts';

/** Each file's place in the folder, and its size. */
type Inventory = [name: string, bytes: number][];

export const inventoryPath = (folder: string): string => `${folder}.files`;

export function takeInventory(folder: string): void {
  const inventory: Inventory = [];
  const start = Buffer.byteLength(folder) + 1;
  walkFolder(folder, (path, stats) => {
    if (!stats.isDirectory()) inventory.push([path.toString('latin1', start), stats.size]);
  });
  writeFileSync(inventoryPath(folder), JSON.stringify(inventory), { mode: 0o600 });
}

/** How closely to look. A bot that is not confined may change and remove its own files. */
export type Scrutiny = 'folder' | 'names' | 'sizes';

export function isWhole(folder: string, scrutiny: Scrutiny = 'sizes'): boolean {
  try {
    const inventory: Inventory = JSON.parse(readFileSync(inventoryPath(folder), 'utf8'));
    const root = Buffer.from(folder);
    lstatSync(root);
    if (scrutiny === 'folder') return true;
    return inventory.every(
      ([name, bytes]) => lstatSync(pathIn(root, name)).size === bytes || scrutiny === 'names',
    );
  } catch (error) {
    if (isMachineFault(error)) throw failureOn(folder, error);
    return false;
  }
}

export function lossOfFiles(): RetryableError {
  return new RetryableError(`files were removed from the cache at ${cachePath()} while they were in use`);
}
