import { setFallbackSource } from '../core/random-source.ts';

// The games themselves may not reach the host's generator, so the entry point hands it over.
setFallbackSource(() => Math.random());

export * from '../games/hunt/classes/index.ts';
