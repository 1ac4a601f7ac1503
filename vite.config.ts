import { defineConfig } from 'vite';
import { BUILT_IN_GAMES } from './src/games/index.ts';
import { cardOf } from './src/server/messages.ts';

export default defineConfig({
  root: 'src/web',
  base: './',
  logLevel: 'warn',
  // The home page shows these without loading the games themselves.
  define: { BUILT_IN_CARDS: JSON.stringify(BUILT_IN_GAMES.games.map(cardOf)) },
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
