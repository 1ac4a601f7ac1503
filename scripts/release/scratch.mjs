import { once } from 'node:events';
import { chmodSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { quote } from 'shlex';
import { root } from '../tools.mjs';

/** These would change what Karst prints or where it stores. Extra certificates slow each start of Node. */
const OUTSIDE_SETTINGS =
  /^(KARST_|npm_|NODE_EXTRA_CA_CERTS$|INIT_CWD$|(NO|FORCE)_COLOR$|COLORTERM$|COLUMNS$|LINES$|TMUX|CI$)/;

function write(path, content, mode) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content, { mode });
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** A folder and an environment for one side of one case. `cwd` holds all that is compared. */
export async function createScratch(files, checkout, release) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'karst-')));
  // Under root a sandboxed bot runs as nobody, who must reach its build.
  chmodSync(folder, 0o755);
  const cwd = join(folder, 'work');
  mkdirSync(cwd);
  for (const [path, content] of Object.entries(files)) write(join(cwd, path), content);

  for (const [name, side] of Object.entries({ karst: checkout, 'karst-release': release })) {
    const command = [process.execPath, join(side, 'dist/karst.js')].map(quote).join(' ');
    write(join(folder, 'bin', name), `#!/bin/sh\nexec ${command} "$@"\n`, 0o755);
  }
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(checkout, join(folder, 'node_modules/karst'));
  for (const name of ['libsql', 'ws']) {
    symlinkSync(join(root, 'node_modules', name), join(folder, 'node_modules', name));
  }

  const port = await freePort();
  const env = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !OUTSIDE_SETTINGS.test(name))),
    PATH: `${join(folder, 'bin')}:${process.env.PATH}`,
    LC_ALL: 'C.UTF-8',
    KARST_DATA_DIR: join(cwd, 'data'),
    KARST_CACHE_DIR: join(folder, 'cache'),
    PACKAGE: checkout,
    KEPT: join(release, 'test/kept/files'),
    PORT: String(port),
    WORK: cwd,
  };
  // The longest first, as one may begin with another.
  const packages = [checkout, release].sort((a, b) => b.length - a.length);
  return {
    folder,
    cwd,
    env,
    /** Masks what only this scratch knows: its paths and its port. */
    mask: (text) =>
      packages
        .reduce((masked, path) => masked.replaceAll(`${path}/`, '<package>/'), text)
        .replaceAll(folder, '<scratch>')
        .replace(new RegExp(`(?<=127\\.0\\.0\\.1:|port )${port}\\b`, 'g'), '<port>'),
    // A game whose terminal was closed may still be saving.
    remove: () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }),
  };
}
