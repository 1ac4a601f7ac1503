// Installs and builds whatever is missing or older than its sources.
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { BUILD_STAMP, noteRuntime, otherRuntime, root, step } from './tools.mjs';

// The dependencies `require` ES modules, which came with 20.19 and 22.12, and never to 21.
if (!process.features.require_module) {
  console.error(
    `Karst needs Node 20.19, 22.12, 24 or later, and this is ${process.versions.node}; see https://nodejs.org`,
  );
  process.exit(1);
}

const changedAt = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

const earlier = otherRuntime();
if (earlier || changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  console.error(
    earlier ? `Installing dependencies again, as they were for ${earlier}...` : 'Installing dependencies...',
  );
  step('npm', 'ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error');
}
noteRuntime();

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
