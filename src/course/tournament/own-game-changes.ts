import { Catalog } from '../../core/catalog.ts';
import { fileError } from '../../core/errors.ts';
import { unpackSetup } from '../../referee/setup.ts';
import { Timeline } from '../../referee/timeline.ts';
import type { TournamentFile } from './tournament-file.ts';

/** A teacher may mend a game of their own and resume, so long as its stored games still come out as they did. */
export function checkStoredGames(file: TournamentFile, path: string): void {
  const { game, terms } = file;
  const setup = unpackSetup(terms.setup, new Catalog([game]));
  for (const { id } of file.games()) {
    const fault = new Timeline(JSON.parse(file.replay(id)!), setup).verify();
    if (!fault) continue;
    const cause = `${game.source?.path} has other rules now than in game ${id} (${fault})`;
    throw fileError(path, `${cause}; put the former rules back, or use another --db`);
  }
}
