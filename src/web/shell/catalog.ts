import { loadCatalog } from './load-catalog.ts';
import { ownGameUrls } from './server.ts';

export const CATALOG = await loadCatalog(ownGameUrls());
