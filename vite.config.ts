import { readFileSync, statSync } from 'node:fs';
import { defineConfig } from 'vite';
import { BUILT_IN_GAMES } from './src/games/index.ts';
import { cardOf } from './src/server/messages.ts';

const ofPyodide = (name: string): URL => new URL(import.meta.resolve(`pyodide/${name}`));
const PYODIDE = {
  bytes: ['pyodide.mjs', 'pyodide.asm.mjs', 'pyodide.asm.wasm', 'python_stdlib.zip']
    .map((name) => statSync(ofPyodide(name)).size)
    .reduce((sum, size) => sum + size),
  info: JSON.parse(readFileSync(ofPyodide('pyodide-lock.json'), 'utf8')).info,
};

export default defineConfig({
  root: 'src/web',
  base: './',
  logLevel: 'warn',
  define: {
    // The home page shows these without loading the games themselves.
    BUILT_IN_CARDS: JSON.stringify(BUILT_IN_GAMES.games.map(cardOf)),
    PYODIDE: JSON.stringify(PYODIDE),
  },
  worker: { format: 'es' },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1000,
    license: { fileName: 'licenses.txt' },
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
});
