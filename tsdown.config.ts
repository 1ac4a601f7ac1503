import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { defineConfig } from 'tsdown';

const library = {
  index: 'src/library/index.ts',
  hunt: 'src/library/hunt.ts',
  race: 'src/library/race.ts',
  game: 'src/library/game.ts',
};

/** A file NAME.entry.ts is started by path, as a thread or a process, so it becomes dist/NAME.js. */
const programs = Object.fromEntries(
  readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.entry.ts'))
    .map((file) => [basename(file, '.entry.ts'), join('src', file)]),
);

/** Most commands load these, and start sooner if they need not read some 170 files one by one. */
const BUNDLED = ['commander', 'yaml', 'zod'];

const shared = {
  platform: 'node',
  target: 'node20',
  fixedExtension: false,
  clean: false,
  checks: { pluginTimings: false },
} as const;

export default defineConfig([
  {
    ...shared,
    name: 'code',
    entry: { ...library, ...programs },
    dts: false,
    deps: { alwaysBundle: BUNDLED, onlyBundle: BUNDLED },
    copy: BUNDLED.map((name) => ({ from: `node_modules/${name}/LICENSE`, to: `dist/licenses/${name}` })),
    logLevel: 'warn',
    outputOptions: { chunkFileNames: 'chunks/[name]-[hash].js' },
  },
  { ...shared, name: 'types', entry: library, dts: { emitDtsOnly: true }, logLevel: 'warn' },
]);
