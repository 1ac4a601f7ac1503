import { GAMES_META, type GameCard } from '../../server/messages.ts';
import { metaOf } from './server.ts';

/** The games that the server was given with `--game`. */
export function ownGameCards(): GameCard[] {
  return JSON.parse(metaOf(GAMES_META) ?? '[]');
}

export function ownGameUrls(): string[] {
  return ownGameCards().map(({ id }) => new URL(`api/games/${id}.js`, location.href).href);
}
