import { existsSync } from 'node:fs';
import { expect } from 'vitest';
import { hasSchema } from '../../src/course/tournament/schema.ts';
import { Sqlite } from '../../src/course/tournament/sqlite.ts';
import { TournamentFile } from '../../src/course/tournament/tournament-file.ts';
import { BUILT_IN_GAMES } from '../../src/games/index.ts';

/** How many games a tournament file holds, those that no longer count included. */
export function storedGames(db: string): number {
  if (!existsSync(db)) return 0;
  const sqlite = new Sqlite(db, 'ro');
  try {
    return hasSchema(sqlite) ? sqlite.all('SELECT id FROM games').length : 0;
  } finally {
    sqlite.close();
  }
}

export function untilStored(db: string, games: number) {
  return expect.poll(() => storedGames(db), { interval: 15, timeout: 120_000 }).toBeGreaterThanOrEqual(games);
}

/** The games that count, each with its whole result. */
export function resultsIn(db: string) {
  const file = TournamentFile.open(db, BUILT_IN_GAMES);
  try {
    return file.games().map(({ id }) => ({ id, ...file.result(id)! }));
  } finally {
    file.close();
  }
}
