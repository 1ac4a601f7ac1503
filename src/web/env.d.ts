/// <reference types="vite/client" />

/** Put in by vite.config.ts. */
declare const BUILT_IN_CARDS: readonly import('../server/messages.ts').GameCard[];
