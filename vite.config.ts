import { appendFileSync, readFileSync, statSync } from 'node:fs';
import { defineConfig, type Plugin } from 'vite';
import { BUILT_IN_GAMES } from './src/games/index.ts';
import { cardOf } from './src/server/messages.ts';

const ofPyodide = (name: string): URL => new URL(import.meta.resolve(`pyodide/${name}`));
const PYODIDE = {
  bytes: ['pyodide.mjs', 'pyodide.asm.mjs', 'pyodide.asm.wasm', 'python_stdlib.zip']
    .map((name) => statSync(ofPyodide(name)).size)
    .reduce((sum, size) => sum + size),
  info: JSON.parse(readFileSync(ofPyodide('pyodide-lock.json'), 'utf8')).info,
};

/** Vite lists the licences of the page's libraries, but not of those that only a worker has. */
const WORKERS_LIBRARIES = ['@babel/parser', 'js-tokens', 'node-inspect-extracted', 'sucrase'];
const PYTHON_NOTICE = `## Python

The files assets/pyodide* and assets/python_stdlib* are Pyodide, unchanged. Its source and its licence, MPL-2.0, are at
https://github.com/pyodide/pyodide. It holds CPython, whose licence is at https://docs.python.org/3/license.html.
`;
const moreLicences: Plugin = {
  name: 'more-licences',
  writeBundle({ dir }) {
    const texts = WORKERS_LIBRARIES.map(
      (name) => `## ${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, 'utf8')}`,
    );
    appendFileSync(`${dir}/licenses.txt`, ['', ...texts, PYTHON_NOTICE].join('\n'));
  },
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
  plugins: [moreLicences],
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
