import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { root, step } from './tools.mjs';

rmSync(join(root, 'dist'), { recursive: true, force: true });
step('npx', 'tsdown', '--log-level', 'warn');
step('npx', 'vite', 'build');
