import { Catalog } from '../../core/catalog.ts';
import type { Game } from '../../core/game.ts';
import type { GameScript } from '../../core/own-game/adopt.ts';
import { BUILT_IN_GAMES } from '../../games/index.ts';

/** The five games and those whose modules are at `urls`, for the page or a worker. */
export async function loadCatalog(urls: readonly string[]): Promise<Catalog> {
  const load = async (url: string): Promise<Game> => {
    const { adoptGame } = await import('../../core/own-game/adopt.ts');
    const module: { default: GameScript; file: string } = await import(/* @vite-ignore */ url);
    return adoptGame(module.default, () => module.file);
  };
  return new Catalog([...BUILT_IN_GAMES.games, ...(await Promise.all(urls.map(load)))]);
}
