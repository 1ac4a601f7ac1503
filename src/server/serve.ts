import type { Catalog } from '../core/catalog.ts';
import { onlineGames } from './online/rooms.ts';
import type { Address } from './origin-check.ts';
import { ownGames } from './own-games.ts';
import { openSite, type Site } from './site.ts';

/** What `karst serve` runs: the app, online games, and the tournament in `database` if there is one. */
export async function serveApp(address: Address, catalog: Catalog, database?: string): Promise<Site> {
  // Loaded on use, as it brings SQLite.
  const tournament =
    database === undefined ? [] : [(await import('./tournament.ts')).tournamentPages(database, catalog)];
  return openSite(address, [ownGames(catalog.games), onlineGames(catalog), ...tournament]);
}
