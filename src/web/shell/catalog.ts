import { loadCatalog } from './load-catalog.ts';
import { ownGameUrls } from './own-games.ts';

export const CATALOG = await loadCatalog(ownGameUrls());
