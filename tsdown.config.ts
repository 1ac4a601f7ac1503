import { cpSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { defineConfig, type Rolldown } from 'tsdown';

const library = {
  index: 'src/library/index.ts',
  hunt: 'src/library/hunt.ts',
  race: 'src/library/race.ts',
  game: 'src/library/game.ts',
};

const filesEndingIn = (ending: string): Record<string, string> =>
  Object.fromEntries(
    readdirSync('src', { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith(ending))
      .map((file) => [basename(file, ending), join('src', file)]),
  );

/** A file NAME.entry.ts is started by path, as a thread or a process, so it becomes dist/NAME.js. */
const entries = filesEndingIn('.entry.ts');

/** A file NAME.part.ts is run by src/system/precompiled.ts, from dist/program/NAME.cjs. */
const parts = filesEndingIn('.part.ts');

/** What the games need. The sandbox gets a copy of `for-bots` as one file, with these in it. */
const FOR_BOTS = ['@exodus/bytes', '@noble/hashes', 'flatqueue', 'jsonc-parser', 'zod'];

/** The library and the entries start sooner if they need not read these file by file. */
const BUNDLED = [...FOR_BOTS, 'env-paths'];

/** The program has all other packages in it. These have machine code, or look for files beside their own. */
const LEFT_OUT = ['bullmq', 'esbuild', 'highs', 'ioredis', 'piscina', 'tar', 'ws', 'yauzl', 'yazl'];

const anyOf = (names: string[]): RegExp => new RegExp(`^(${names.join('|')})(/|$)`);

/** Gives each package that is bundled its licence in dist/licenses. */
const licences: Rolldown.Plugin = {
  name: 'licences',
  generateBundle() {
    const ids = [...this.getModuleIds()].map((id) => id.replaceAll('\\', '/'));
    const folders = new Set(ids.flatMap((id) => id.match(/^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
    for (const folder of folders) {
      const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
      if (files.length === 0) this.error(`${folder} has no licence file`);
      const name = folder.split('/node_modules/').at(-1)!;
      for (const file of files) cpSync(join(folder, file), join('dist/licenses', name, file));
    }
  },
};

const shared = {
  platform: 'node',
  target: 'node20',
  fixedExtension: false,
  clean: false,
  checks: { pluginTimings: false },
  logLevel: 'warn',
} as const;

const code = {
  ...shared,
  dts: false,
  plugins: [licences],
  // The main file of jsonc-parser hides its imports from a bundler.
  inputOptions: { resolve: { mainFields: ['module', 'main'] } },
};

export default defineConfig([
  {
    ...code,
    name: 'code',
    entry: { ...library, ...entries },
    deps: { alwaysBundle: anyOf(BUNDLED), onlyBundle: BUNDLED },
    outputOptions: { chunkFileNames: 'chunks/[name]-[hash].js' },
  },
  {
    ...code,
    name: 'program',
    entry: parts,
    outDir: 'dist/program',
    format: 'cjs',
    deps: { alwaysBundle: (id) => !anyOf(LEFT_OUT).test(id), onlyBundle: false },
    // `open` looks for it beside its own code.
    copy: 'node_modules/open/xdg-open',
    // Code from V8's cache cannot call `import()`.
    outputOptions: { dynamicImportInCjs: false, comments: { jsdoc: false } },
  },
  {
    ...code,
    name: 'for bots',
    entry: 'src/library/for-bots.ts',
    fixedExtension: true,
    deps: { alwaysBundle: anyOf(FOR_BOTS), onlyBundle: FOR_BOTS },
    outputOptions: { codeSplitting: false },
  },
  { ...shared, name: 'types', entry: library, dts: { emitDtsOnly: true } },
]);
