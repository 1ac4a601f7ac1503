// A bot's data cannot be kept as its code is, since the bot itself may write it.

import { dirname, join } from 'node:path';
import { decodeText } from '../../core/text.ts';
import { isFile } from '../file-lookups.ts';
import type { KeptFile } from './mirror.ts';

const FILE_NAME = /["']([^"'\n]{1,200}\.\w+)["']/g;
const READS = /open|read|load/i;
const WRITES = /["'][wax][bt+]*["']|["']r[b]?\+|>|write|dump|save|append|log|to_/i;

/** The files that `code` names, and that it seems only to read. */
export function dataReadBy(code: readonly KeptFile[], home: string): string[] {
  const [read, other] = [new Set<string>(), new Set(code.map(({ path }) => path))];
  for (const { path, content } of code) {
    for (const line of decodeText(content).split('\n')) {
      for (const [, name] of line.matchAll(FILE_NAME)) {
        const isRead = READS.test(line) && !WRITES.test(line);
        for (const folder of [home, dirname(path)]) (isRead ? read : other).add(join(folder, name!));
      }
    }
  }
  return [...read].filter((path) => !other.has(path) && isFile(path));
}
