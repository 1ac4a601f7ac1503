import { basename, dirname, join, resolve } from 'node:path';
import { Hono } from 'hono';
import type { Game } from '../core/game.ts';
import { cardOf, GAMES_META } from './messages.ts';
import type { Feature } from './site.ts';

/** Gives the browser the code of the games that the user named. It runs there as the five do. */
export function ownGames(games: readonly Game[]): Feature {
  const own = new Map<string, Game>(
    games.flatMap((game) => (game.source ? [[`${game.id}.js`, game] as const] : [])),
  );
  const routes = new Hono().get('/games/:file', (context) => {
    const source = own.get(context.req.param('file'))?.source;
    if (!source) return context.notFound();
    const file = JSON.stringify(join(basename(dirname(resolve(source.file))), basename(source.file)));
    const module = `export const file = ${file};\nexport default function (require, module) {\n${source.code}\n}\n`;
    return context.body(module, 200, { 'Content-Type': 'text/javascript; charset=utf-8' });
  });
  return own.size === 0
    ? {}
    : { routes, metas: { [GAMES_META]: JSON.stringify([...own.values()].map(cardOf)) } };
}
