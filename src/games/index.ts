import { Catalog } from '../core/catalog.ts';
import { unknownChoice } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import { cavern } from './cavern/game.ts';
import { dig } from './dig/game.ts';
import { hunt } from './hunt/game.ts';
import { race } from './race/game.ts';
import { rogue } from './rogue/game.ts';

const BY_ID = { cavern, dig, hunt, race, rogue };

export type GamesById = typeof BY_ID;

export const GAMES: readonly Game[] = Object.values(BY_ID);

export function findGame(id: string): Game {
  const game = GAMES.find((candidate) => candidate.id === id.toLowerCase());
  if (game) return game;
  const ids = GAMES.map((candidate) => candidate.id);
  throw unknownChoice('game', id, ids);
}

export const BUILT_IN_GAMES = new Catalog(GAMES);
