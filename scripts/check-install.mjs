// Installs Karst outside the checkout, from a tarball and from a git URL (so as last committed), and uses it.
// With the word `tarball` it is quick enough for CI: it leaves out the git URL, the browser and the slower commands.
// Where PYTHON names a Python with gymnasium, pip and setuptools, it installs the Python package too.
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import './setup.mjs';
import { useMainCommands, useOtherCommands } from './install/commands.mjs';
import { Installed, runIn } from './install/installed.mjs';
import { runPythonInBrowser } from './install/workbench.mjs';
import { root, step } from './tools.mjs';

const CONSUMER = `
import { type Bot, imagine, listGames, runBatch, startGame, type TypesOf } from 'karst';
import { Random } from 'karst/game';
import { Cave, Room } from 'karst/hunt';
import { MazeRace, Position } from 'karst/race';

export const bot: Bot<TypesOf<'hunt'>> = () => ({ view }) => ({ type: 'move', room: view.exits[0]! });
export const searcher: Bot<TypesOf<'hunt'>> = (start) => (turn) => imagine(start, [turn], 1).clone().legalActions()![0]!;
// @ts-expect-error: a view of Hunt has no board, so the types are real.
startGame('hunt', 1).view().board;

new Random(1n).int(6) satisfies number;
const room: Room | undefined = new Cave().room(1);
const row: number = new Position(2, 3).getR();
const width: number = new MazeRace('2 3\\n1O2\\n***').maze.getWidth();
const { summary } = await runBatch('cavern', { bots: ['greedy'], seeds: [42, 42], jobs: 2 });
console.log(JSON.stringify([listGames().length, room?.exits(), row, width, summary[0]?.mean]));
`;

const scratch = mkdtempSync(join(tmpdir(), 'karst-install-'));
Object.assign(process.env, {
  KARST_CACHE_DIR: join(scratch, 'cache'),
  KARST_DATA_DIR: join(scratch, 'data'),
});
const isQuick = process.argv[2] === 'tarball';

async function pack() {
  const printed = await runIn(
    root,
    'npm',
    'pack',
    '--json',
    '--ignore-scripts',
    '--pack-destination',
    scratch,
  );
  const [{ filename, files, size }] = JSON.parse(printed);
  const strays = files
    .map(({ path }) => path)
    .filter(
      (path) =>
        !/^(dist\/|docs\/|kits\/|python\/|examples\/(course|learning|rubrics|search)\/|README\.md$|package\.json$)/.test(
          path,
        ) || /\.(test|bench)\.|\.map$|pycache/.test(path),
    );
  assert.deepEqual(strays, []);
  step('npx', 'publint', '--strict', join(scratch, filename));
  console.log(`packed ${files.length} files, ${Math.round(size / 1000)} kB`);
  return join(scratch, filename);
}

async function checkPython(folder, bin) {
  const python = (...args) => runIn(folder, process.env.PYTHON, ...args);
  await python(
    '-m',
    'pip',
    'install',
    '--no-deps',
    '--no-build-isolation',
    '--target',
    '.',
    'node_modules/karst/python',
  );
  const use = `import os, gymnasium, karst_env; os.environ['KARST'] = ${JSON.stringify(bin)}
print(gymnasium.make('karst/Hunt-v0').reset(seed=1)[1]['action_mask'].sum())`;
  assert.equal((await python('-c', use)).trim(), '6');
}

async function check(name, source) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{"type": "module", "private": true}');
  await runIn(
    folder,
    'npm',
    'install',
    '--no-audit',
    '--no-fund',
    '--prefer-offline',
    '--loglevel=error',
    source,
  );
  const karst = new Installed(folder);
  await useMainCommands(karst);
  if (!isQuick) {
    await useOtherCommands(karst);
    await runPythonInBrowser(karst);
  }
  if (process.env.PYTHON) await checkPython(folder, karst.bin);

  writeFileSync(join(folder, 'use.ts'), CONSUMER);
  await runIn(
    folder,
    join(root, 'node_modules/.bin/tsc'),
    '--strict',
    '--module',
    'nodenext',
    '--target',
    'es2022',
    'use.ts',
  );
  assert.deepEqual(JSON.parse(await runIn(folder, process.execPath, 'use.js')), [5, [2, 8, 5], 2, 3, 24_497]);
  const tried = [
    isQuick ? 'the main commands' : 'every command, Python in the browser',
    process.env.PYTHON && 'the Python package',
  ];
  console.log(`installed from a ${name}: ${tried.filter(Boolean).join(', ')} and the typed imports work`);
}

try {
  const commit = (await runIn(root, 'git', 'rev-parse', 'HEAD')).trim();
  const checks = [pack().then((tarball) => check('tarball', tarball))];
  if (!isQuick) checks.push(check('git-url', `git+${pathToFileURL(root)}#${commit}`));
  // Both end before their folder is removed.
  await Promise.allSettled(checks);
  await Promise.all(checks);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
