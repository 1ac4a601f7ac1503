// Lints, type-checks and tests the Python package, as pip installs it from the checkout.
// PYTHON names a Python that has gymnasium, mypy, pip, pytest, ruff and setuptools.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import './setup.mjs';
import { step } from './tools.mjs';

const python = (...args) => step(process.env.PYTHON ?? 'python3', '-B', '-m', ...args);
const SOURCES = [
  'python/karst_env',
  'examples/learning',
  'bench/gymnasium_steps.py',
  'src/web/workbench/worker/karst_host',
];
const CONFIG = 'python/pyproject.toml';

const scratch = mkdtempSync(join(tmpdir(), 'karst-python-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
Object.assign(process.env, { RUFF_NO_CACHE: 'true', MYPY_CACHE_DIR: join(scratch, 'mypy') });

python('ruff', 'check', '--config', CONFIG, 'python', ...SOURCES);
python('ruff', 'format', '--check', '--config', CONFIG, 'python', ...SOURCES);
python('mypy', '--config-file', CONFIG, ...SOURCES);
const installed = join(scratch, 'installed');
python('pip', 'install', '--quiet', '--no-deps', '--no-build-isolation', '--target', installed, './python');
process.env.PYTHONPATH = installed;
python('pytest', '-q', '-p', 'no:cacheprovider', 'python/tests');
