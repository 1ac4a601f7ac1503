import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll } from 'vitest';

fc.configureGlobal({ seed: 20_110 });

// Keeps tests away from the user's own saves and cache.
const home = mkdtempSync(join(tmpdir(), 'karst-home-'));
process.env.KARST_DATA_DIR = join(home, 'data');
process.env.KARST_CACHE_DIR = join(home, 'cache');
afterAll(() => rmSync(home, { recursive: true, force: true }));

// Node reads these certificates at every start, which more than doubles it, and no test needs them.
delete process.env.NODE_EXTRA_CA_CERTS;
