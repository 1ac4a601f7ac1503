import { Hono } from 'hono';
import type { Address } from './guard.ts';
import type { ServerFacts } from './messages.ts';
import { onlineGames } from './online/lobby.ts';
import { openSite, type Site } from './site.ts';

/** What `karst serve` runs: the app and online games. */
export function serveApp(address: Address): Promise<Site> {
  const facts: ServerFacts = { online: true, tournament: false };
  const routes = new Hono().get('/server', (context) => context.json(facts));
  return openSite(address, [{ routes }, onlineGames()]);
}
