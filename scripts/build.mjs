import { rmSync, writeFileSync } from 'node:fs';
import { build as buildPackage } from 'tsdown';
import { BUILD_STAMP, root, step } from './tools.mjs';

process.chdir(root);
rmSync('dist', { recursive: true, force: true });
await buildPackage({ logLevel: 'warn' });
step(process.execPath, 'dist/write-schemas.js');
step('npx', 'vite', 'build');
writeFileSync(BUILD_STAMP, '');
