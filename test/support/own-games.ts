import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './cli.ts';

/** The text of a game in test/own-games, after `edits`: pairs of what to find and what to put there. */
export function ownGameText(name: string, ...edits: (string | RegExp)[]): string {
  let text = readFileSync(join(ROOT, 'test/own-games', `${name}.ts`), 'utf8');
  for (let index = 0; index < edits.length; index += 2) {
    const edited = text.replace(edits[index], String(edits[index + 1]));
    if (edited === text) throw new Error(`${name}.ts has no ${edits[index]}`);
    text = edited;
  }
  return text;
}
