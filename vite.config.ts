import { defineConfig } from 'vite';
import { messageTypes } from './src/core/message-types.ts';
import { GAMES } from './src/games/index.ts';

// The home page shows these without loading the games themselves.
const catalog = GAMES.map(({ id, title, summary, rules, seats, bots }) => ({
  id,
  title,
  summary,
  rules,
  seats: seats.length,
  champion: bots.at(-1)!.name,
}));
const types = Object.fromEntries(GAMES.map((game) => [game.id, messageTypes(game)]));

export default defineConfig({
  root: 'src/web',
  base: './',
  logLevel: 'warn',
  define: { GAME_CATALOG: JSON.stringify(catalog), MESSAGE_TYPES: JSON.stringify(types) },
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
