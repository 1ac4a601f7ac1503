// PYTHON names a Python that has gymnasium.
import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';

const env = { ...process.env, KARST: resolve('dist/karst.js'), PYTHONPATH: resolve('python') };
const { status } = spawnSync(process.env.PYTHON ?? 'python3', ['-B', 'bench/gymnasium_steps.py'], {
  env,
  stdio: 'inherit',
});
process.exitCode = status ?? 1;
