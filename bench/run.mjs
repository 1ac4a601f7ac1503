// Runs benchmarks by name: `npm run bench -- bots/hunt speed`. A folder stands for every script in it.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import '../scripts/setup.mjs';
import { root } from '../scripts/tools.mjs';

const SUFFIX = '.bench.ts';
const all = readdirSync(join(root, 'bench'), { recursive: true })
  .filter((file) => file.endsWith(SUFFIX) && !file.includes('node_modules'))
  .map((file) => file.slice(0, -SUFFIX.length).replaceAll('\\', '/'))
  .sort();

const asked = process.argv.length > 2 ? process.argv.slice(2) : ['speed'];
const chosen = asked.flatMap((name) => {
  const found = all.filter((bench) => bench === name || bench.startsWith(`${name}/`));
  if (found.length > 0) return found;
  console.error(`No benchmark "${name}". There are: ${all.join(', ')}`);
  return process.exit(2);
});

// Bundled as the product is, since a loader's module wrappers would slow the hot loops.
const { build } = await import('tsdown');
for (const name of chosen) {
  const outDir = join(root, 'dist/bench', name);
  const entry = { main: join(root, 'bench', name + SUFFIX) };
  await build({ config: false, entry, outDir, dts: false, fixedExtension: true, logLevel: 'error' });
  console.log(`\n## ${name}\n`);
  const { status } = spawnSync(process.execPath, [join(outDir, 'main.mjs')], { cwd: root, stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}
