import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE } from './build.mjs';

/** Both sides of each difference of the latest run, in full. */
export const DIFFS = join(CACHE, 'differences');

const MOST_LINES = 14;
const WIDTH = 200;

let count = 0;

/** Shows control characters, and breaks long lines of JSON so that the diff finds the place. */
function readable(text) {
  return text
    .replace(/(?!\n)[\p{Cc}\p{Cf}]/gu, (character) => `\\u{${character.codePointAt(0).toString(16)}}`)
    .split('\n')
    .map((line) => (line.length > WIDTH && /^[[{]/.test(line) ? line.replaceAll(',"', ',\n"') : line))
    .join('\n');
}

export function printDifference({ heading, was, now }) {
  count++;
  mkdirSync(DIFFS, { recursive: true });
  const paths = Object.entries({ was, now }).map(([side, text]) => {
    const path = join(DIFFS, `${count}.${side}`);
    writeFileSync(path, `${readable(text ?? '<absent>')}\n`);
    return path;
  });
  const { stdout } = spawnSync('diff', ['-U1', ...paths], { encoding: 'utf8', maxBuffer: Infinity });
  const lines = stdout.trimEnd().split('\n').slice(2);
  const shown = lines.slice(0, MOST_LINES).map((line) => `  ${line.slice(0, WIDTH)}`);
  const rest = lines.length > MOST_LINES ? [`  and ${lines.length - MOST_LINES} more lines`] : [];
  return [`[${count}] ${readable(heading)}`, ...shown, ...rest, ''].join('\n');
}
