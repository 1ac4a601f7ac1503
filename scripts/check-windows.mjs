// Tries Karst as a student on Windows would. On Linux it does so under Wine, with conda-forge's Node and Python.
import { spawnSync } from 'node:child_process';
import {
  closeSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readFileSync,
  rmSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import which from 'which';
import './setup.mjs';
import { root } from './tools.mjs';

const CHECKS = 'scripts/windows/checks.mjs';
const PACKAGES = [`nodejs=${process.env.KARST_WINDOWS_NODE ?? 20}`, 'python=3.11'];
const only = process.argv.slice(2);

function run(command, args, options) {
  const { status } = spawnSync(command, args, { stdio: 'inherit', ...options });
  if (status !== 0) throw new Error(`${command} ${args.join(' ')} failed`);
}

function underWine(home) {
  const prefix = join(home, 'wine');
  const env = { ...process.env, WINEPREFIX: prefix, WINEDEBUG: '-all', LC_ALL: 'C.UTF-8' };
  // Wine shows Linux's own files as drive Z, where /proc and /usr/bin would pass for Windows's.
  const [tools, karst] = ['tools', 'Program Files/karst'].map((path) => join(prefix, 'drive_c', path));
  if (!existsSync(join(tools, 'node.exe'))) {
    console.error('Setting Wine up...');
    // Without the two that it would offer to download.
    const quiet = { env: { ...env, WINEDLLOVERRIDES: 'mscoree,mshtml=' }, stdio: 'ignore' };
    run('wine', ['wineboot', '--init'], quiet);
    run('wine', ['winecfg', '-v', 'win10'], quiet);
    run('micromamba', [
      'create',
      '-yq',
      '--platform',
      'win-64',
      '-p',
      tools,
      '-c',
      'conda-forge',
      ...PACKAGES,
    ]);
  }
  rmSync(karst, { recursive: true, force: true });
  for (const path of ['package.json', 'package-lock.json', 'dist', 'kits', 'scripts/windows'])
    cpSync(join(root, path), join(karst, path), { recursive: true });
  const forWindows = ['--os=win32', '--cpu=x64', '--omit=dev', '--ignore-scripts'];
  run('npm', ['ci', ...forWindows, '--no-audit', '--no-fund', '--loglevel=error'], { cwd: karst });

  // Node under Wine cannot use a pipe or a terminal of Linux's.
  const log = join(home, 'log.txt');
  const output = openSync(log, 'w');
  console.error('Checking...');
  const { status } = spawnSync('wine', ['C:\\tools\\node.exe', CHECKS, ...only], {
    cwd: karst,
    env: { ...env, WINEPATH: 'C:\\tools;C:\\tools\\Library\\bin' },
    stdio: ['ignore', output, output],
  });
  closeSync(output);
  process.stdout.write(readFileSync(log));
  return status;
}

if (process.platform === 'win32') {
  process.exit(spawnSync(process.execPath, [CHECKS, ...only], { cwd: root, stdio: 'inherit' }).status ?? 1);
}
const missing = ['wine', 'micromamba'].filter((name) => !which.sync(name, { nothrow: true }));
if (missing.length > 0) {
  console.error(`This check needs ${missing.join(' and ')}. Debian has the packages wine and wine64.`);
  process.exit(1);
}
// A folder that is named is kept, which spares the next run the set-up.
const home = process.env.KARST_WINE_DIR ?? mkdtempSync(join(tmpdir(), 'karst-wine-'));
mkdirSync(home, { recursive: true });
try {
  process.exitCode = underWine(home) ?? 1;
} finally {
  if (!process.env.KARST_WINE_DIR) rmSync(home, { recursive: true, force: true });
}
