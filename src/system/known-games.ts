import { existsSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { Catalog } from '../core/catalog.ts';
import { GameError, quote } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import type { GameSource } from '../core/own-game/definition.ts';
import { BUILT_IN_GAMES } from '../games/index.ts';

/** Whether a GAME on the command line is a path and not an id. */
export function isGamePath(word: string): boolean {
  return /^\.\.?([\\/]|$)/.test(word) || isAbsolute(word);
}

/** The five games, and those at these paths. */
export async function loadGames(paths: readonly string[]): Promise<Catalog> {
  if (paths.length === 0) return BUILT_IN_GAMES;
  const { readGameSource } = await import('./game-source.ts');
  return catalogWith(await Promise.all(paths.map(readGameSource)));
}

/** The game that a GAME on the command line names. An id may be that of a game at one of `paths`. */
export async function loadGame(word: string, paths: readonly string[] = []): Promise<Game> {
  if (isGamePath(word)) return (await loadGames([word])).games.at(-1)!;
  const isHere = existsSync(join(word, 'game.ts')) || (/\.m?[jt]s$/.test(word) && existsSync(word));
  return (await loadGames(paths)).find(word, isHere ? `, or write ./${word} for the game at that path` : '');
}

export async function catalogWith(sources: readonly GameSource[]): Promise<Catalog> {
  const games = [...BUILT_IN_GAMES.games];
  for (const source of sources) {
    if (games.some((known) => known.source?.hash === source.hash)) continue;
    const game = (await import('./game-source.ts')).runGameSource(source);
    const namesake = games.find(({ id }) => id === game.id);
    if (namesake) {
      const owner = namesake.source?.file ?? 'one of the five games';
      throw new GameError(
        `${source.file}: id is wrong: ${quote(game.id)} belongs to ${owner}, and replays go by it`,
      );
    }
    games.push(game);
  }
  return new Catalog(games);
}
