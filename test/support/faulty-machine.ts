// A class of three kinds of bot, on a machine whose sandbox and toolchain can be broken at will.
import { chmodSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { scratch } from './cli.ts';
import { programPath } from './needs.ts';
import { hunter } from './shell-bots.ts';

/** A folder for the front of the PATH, with these shell scripts as programs. */
export function programs(scripts: Record<string, string>): string {
  const folder = scratch(
    Object.fromEntries(Object.entries(scripts).map(([name, text]) => [name, `#!/bin/sh\n${text}\n`])),
  );
  chmodSync(folder, 0o755);
  for (const name of Object.keys(scripts)) chmodSync(join(folder, name), 0o755);
  return folder;
}

/** The real bubblewrap, after these lines of shell. */
export const bubblewrapAfter = (lines: string) => ({ bwrap: `${lines}\nexec ${programPath('bwrap')} "$@"` });

/** `reader` goes on in another way if it misses its data, and so would be wronged without any crash. */
export const CLASS = {
  ...hunter('class/plain', 1),
  ...hunter('class/reader', 2, '', '[ -s data/style ] || dice=9'),
  'class/reader/data/style': 'bold',
  ...hunter('class/built', 3),
  'class/built/bot.json': '{"build": ["cp", "bot.sh", "built.sh"], "run": ["sh", "built.sh"]}',
  'class/broken/bot.json': '{"build": ["sh", "-c", "exit 3"], "run": ["sh"]}',
  'class/crasher/bot.json': '{"run": ["sh", "-c", "exit 4"]}',
  'rubric.yaml': `secret: a phrase for the tests
tests:
  - { name: Legal, seeds: 1..5, measure: finished, thresholds: [{ atLeast: 1, points: 1 }] }
  - { name: Turns, count: 5, measure: stats.shots, thresholds: [{ atLeast: 1, points: 1 }] }`,
};

export const TOURNAMENT = ['tournament', 'hunt', 'class', '--seeds', '1..10', '--json', '-j', '2'];
export const MARKING = ['grade', 'hunt', '--all', 'class', '--rubric', 'rubric.yaml', '-j', '2'];

/** A cache, and a bubblewrap that fails for as long as the file `broken` is there. */
export function faultyMachine() {
  const home = scratch();
  const [cache, broken] = [join(home, 'cache'), join(home, 'broken')];
  mkdirSync(cache);
  const refusal = `[ -e ${broken} ] && { echo "bwrap: Creating new namespace failed: nesting depth exceeded" >&2; exit 1; }`;
  return {
    cache,
    broken,
    env: { KARST_CACHE_DIR: cache, PATH: `${programs(bubblewrapAfter(refusal))}:${process.env.PATH}` },
  };
}
