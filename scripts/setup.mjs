// Installs and builds whatever is missing or older than its sources.
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { BUILD_STAMP, root, step } from './tools.mjs';

const changedAt = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  console.error('Installing dependencies...');
  step('npm', 'ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error');
}

const builtAt = changedAt(BUILD_STAMP);
const sources = ['src', 'kits', 'scripts']
  .filter(changedAt)
  .flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true }).map((file) => join(folder, file)),
  );

if (
  [...sources, 'package.json', 'tsdown.config.ts', 'vite.config.ts'].some((path) => changedAt(path) > builtAt)
) {
  console.error('Building...');
  step(process.execPath, 'scripts/build.mjs');
}
