import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import envPaths from 'env-paths';
import { root } from '../tools.mjs';

const COMMIT = '9a7cbec1ad0a48c0c6d5ab625e4bd0995b9ad083';

/** Holds the built release and its recordings. It is safe to delete. */
export const CACHE = join(envPaths('karst-release', { suffix: '' }).cache, COMMIT.slice(0, 12));

/** Gives the folder of the built release, and builds it the first time. */
export function buildRelease() {
  const folder = join(CACHE, 'checkout');
  if (existsSync(folder)) return folder;
  if (spawnSync('git', ['cat-file', '-e', `${COMMIT}^{commit}`], { cwd: root }).status !== 0) {
    throw new Error(
      `the release's commit ${COMMIT} is not in this clone; if it is shallow, run: git fetch --unshallow`,
    );
  }

  console.error(`Building the release in ${folder}...`);
  mkdirSync(CACHE, { recursive: true });
  // Built apart and then moved, as two runs may begin at once.
  const draft = mkdtempSync(join(CACHE, 'draft-'));
  try {
    build(draft);
    if (!existsSync(folder)) renameSync(draft, folder);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
  return folder;
}

function build(folder) {
  const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, stdio: ['ignore', 2, 2] });
  const archive = join(folder, 'release.tar');
  chmodSync(folder, 0o755);
  run(root, 'git', 'archive', '--output', archive, COMMIT);
  run(folder, 'tar', '-xf', archive);
  rmSync(archive);
  run(
    folder,
    'npm',
    'ci',
    '--include=dev',
    '--ignore-scripts',
    '--no-audit',
    '--no-fund',
    '--loglevel=error',
  );
  run(folder, process.execPath, 'scripts/build.mjs');
}
