import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build as bundle } from 'esbuild';
import { build as buildPackage } from 'tsdown';
import { BUILD_STAMP, noteRuntime, root, step } from './tools.mjs';

/** `karst similar` compares submissions with the built-in bots as they are written, and the package has no src/. */
async function writeBotSources(game) {
  const folder = `src/games/${game}/`;
  const entryPoints = [`${folder}bots/index.ts`];
  if (!existsSync(entryPoints[0])) return;
  const options = { bundle: true, packages: 'external', write: false, metafile: true };
  const { metafile } = await bundle({ entryPoints, absWorkingDir: root, ...options });
  const files = Object.keys(metafile.inputs).filter(
    (file) => file.startsWith(folder) && file.endsWith('.ts'),
  );
  const texts = files.sort().map((file) => [file, readFileSync(file, 'utf8')]);
  writeFileSync(`dist/bot-sources/${game}.json`, JSON.stringify(texts));
}

process.chdir(root);
rmSync('dist', { recursive: true, force: true });
await buildPackage({ logLevel: 'warn' });
mkdirSync('dist/bot-sources');
await Promise.all(readdirSync('src/games').map(writeBotSources));
step(process.execPath, 'dist/precompile.js');
step(process.execPath, 'dist/write-schemas.js');
step(process.execPath, 'node_modules/vite/bin/vite.js', 'build');
noteRuntime();
writeFileSync(BUILD_STAMP, '');
