// Plays each game to its end in Chromium by keys, by mouse and by touch at two sizes. It takes too long for CI.
import { spawnSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from './tools.mjs';

const pictures = mkdtempSync(join(tmpdir(), 'karst-pictures-'));
const vitest = join(root, 'node_modules/vitest/vitest.mjs');
const { status } = spawnSync(
  process.execPath,
  [vitest, 'run', 'test/web/whole-games', ...process.argv.slice(2)],
  {
    cwd: root,
    stdio: 'inherit',
    env: { ...process.env, KARST_PICTURES: pictures },
  },
);
console.log(`The pictures are in ${pictures}`);
process.exitCode = status ?? 1;
