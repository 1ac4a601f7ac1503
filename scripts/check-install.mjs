// Installs Karst outside the checkout, from a tarball and from a git URL (so as last committed), and uses it.
// With the word `tarball` it leaves out the git URL, which installs all tools and builds again.
// Where PYTHON names a Python with gymnasium, pip and setuptools, it installs the Python package too.
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import './setup.mjs';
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
const env = { ...process.env, KARST_CACHE_DIR: join(scratch, 'cache') };
const run = async (cwd, command, ...args) => (await promisify(execFile)(command, args, { cwd, env })).stdout;

async function pack() {
  const printed = await run(root, 'npm', 'pack', '--json', '--ignore-scripts', '--pack-destination', scratch);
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

async function checkServer(folder, bin) {
  const server = spawn(bin, ['serve', '--port', '0'], {
    cwd: folder,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const [printed] = await once(server.stdout, 'data', { signal: AbortSignal.timeout(60_000) });
    const [url] = String(printed).match(/http:\S+/);
    const page = await (await fetch(url)).text();
    const assets = [...page.matchAll(/(?:src|href)="(\.\/[^"]+)"/g)].map(([, path]) => new URL(path, url));
    assert.ok(assets.length > 0);
    for (const asset of assets) assert.equal((await fetch(asset)).status, 200, `${asset}`);
  } finally {
    server.kill();
  }
}

async function checkPython(folder, bin) {
  const python = (...args) => run(folder, process.env.PYTHON, ...args);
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
  await run(
    folder,
    'npm',
    'install',
    '--no-audit',
    '--no-fund',
    '--prefer-offline',
    '--loglevel=error',
    source,
  );
  const bin = join(folder, 'node_modules/.bin/karst');
  const karst = (line) => run(folder, bin, ...line.split(' '));

  const [{ seats }] = JSON.parse(await karst('run cavern -s 42 --par --json')).games;
  assert.ok(seats[0].score > 0 && seats[0].stats.par.bound >= seats[0].stats.gold);
  await karst('new hunt class/one --lang ts');
  await karst('new hunt class/two --lang python');
  const { standings } = JSON.parse(await karst('tournament hunt class --seeds 1..3 --db class.db --json'));
  assert.deepEqual(
    standings.map(({ games, forfeits }) => [games, forfeits]),
    [
      [3, 0],
      [3, 0],
    ],
  );
  copyFileSync(join(root, 'src/games/hunt/bots/careful.ts'), join(folder, 'class/three.ts'));
  const { pairs } = JSON.parse(await karst('similar hunt class --code-only --json'));
  assert.ok(pairs.some(({ a, b, code }) => a === 'three' && b === 'careful' && code === 1));
  await karst('new-game own');
  assert.match(await karst('check ./own'), /No check failed/);
  await checkServer(folder, bin);
  if (process.env.PYTHON) await checkPython(folder, bin);

  writeFileSync(join(folder, 'use.ts'), CONSUMER);
  await run(
    folder,
    join(root, 'node_modules/.bin/tsc'),
    '--strict',
    '--module',
    'nodenext',
    '--target',
    'es2022',
    'use.ts',
  );
  assert.deepEqual(JSON.parse(await run(folder, process.execPath, 'use.js')), [5, [2, 8, 5], 2, 3, 24_497]);
  console.log(
    `installed from a ${name}: run, new, tournament, similar, new-game, check, serve and the typed imports work`,
  );
}

try {
  const commit = (await run(root, 'git', 'rev-parse', 'HEAD')).trim();
  const checks = [pack().then((tarball) => check('tarball', tarball))];
  if (process.argv[2] !== 'tarball') checks.push(check('git-url', `git+${pathToFileURL(root)}#${commit}`));
  // Both end before their folder is removed.
  await Promise.allSettled(checks);
  await Promise.all(checks);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
