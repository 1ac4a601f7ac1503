import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scratch } from '../../test/support/cli.ts';
import { listFolder, onDisk } from './file-names.ts';
import { pathIn } from './files.ts';

/** Each file holds its own name, which has a character for each byte. */
function folderWith(names: readonly string[]): string {
  const folder = scratch();
  for (const name of names) writeFileSync(pathIn(Buffer.from(folder), name), name);
  return folder;
}

const onLinux = test.runIf(process.platform === 'linux');

onLinux('whatever the bytes of their names, each file gets a name of its own that leads back to it', () => {
  const unit = fc.constantFrom('a', '.py', '%', 'E9', '%E9', '~2', '\\', '\xe9', '\xc3', '\xa9', '\n');
  fc.assert(
    fc.property(fc.uniqueArray(fc.string({ unit, minLength: 1, maxLength: 3 })), (names) => {
      const folder = folderWith(names);
      const found = listFolder(folder).map(({ name }) => readFileSync(onDisk(join(folder, name)), 'utf8'));
      expect(found.sort()).toEqual(names.toSorted());
    }),
    { numRuns: 50 },
  );
});

onLinux('a stand-in is whole up to 240 characters, and then loses its middle', () => {
  const standIn = (name: string) => listFolder(folderWith([name]))[0].name;
  expect(standIn('\xe9'.repeat(80))).toBe('%E9'.repeat(80));
  expect(standIn(`${'\xe9'.repeat(40)}a${'\xe9'.repeat(40)}`)).toBe(
    `${'%E9'.repeat(40)}%${'%E9'.repeat(40)}`,
  );
});
