import { Catalog } from '../core/catalog.ts';
import { cavern } from './cavern/game.ts';
import { dig } from './dig/game.ts';
import { hunt } from './hunt/game.ts';
import { race } from './race/game.ts';
import { rogue } from './rogue/game.ts';

const BY_ID = { cavern, dig, hunt, race, rogue };

export type GamesById = typeof BY_ID;

export const BUILT_IN_GAMES = new Catalog(Object.values(BY_ID));
