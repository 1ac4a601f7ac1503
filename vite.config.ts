import { defineConfig } from 'vite';
import { GAMES } from './src/games/index.ts';

// The home page shows these without loading the games themselves.
const catalog = GAMES.map(({ id, title, summary, rules, seats }) => ({
  id,
  title,
  summary,
  rules,
  seats: seats.length,
}));

export default defineConfig({
  root: 'src/web',
  base: './',
  logLevel: 'warn',
  define: { GAME_CATALOG: JSON.stringify(catalog) },
  worker: { format: 'es' },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1000,
    license: { fileName: 'licenses.md' },
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
});
