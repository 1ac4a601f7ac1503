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

/** What the games need. The sandbox gets a copy of `for-bots` as one file, with these in it. */
const FOR_BOTS = ['@exodus/bytes', '@noble/hashes', 'flatqueue', 'jsonc-parser', 'zod'];

const licenceOf = (name: string): { from: string; to: string } => ({
  from: `node_modules/${name}/LICENSE*`,
  to: `dist/licenses/${name}`,
});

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
    copy: [...new Set([...BUNDLED, ...FOR_BOTS])].map(licenceOf),
    logLevel: 'warn',
    outputOptions: { chunkFileNames: 'chunks/[name]-[hash].js' },
  },
  {
    ...shared,
    name: 'for bots',
    entry: 'src/library/for-bots.ts',
    fixedExtension: true,
    dts: false,
    deps: { alwaysBundle: FOR_BOTS.map((name) => new RegExp(`^${name}(/|$)`)), onlyBundle: FOR_BOTS },
    inputOptions: { resolve: { mainFields: ['module', 'main'] } },
    logLevel: 'warn',
    outputOptions: { codeSplitting: false },
  },
  { ...shared, name: 'types', entry: library, dts: { emitDtsOnly: true }, logLevel: 'warn' },
]);
