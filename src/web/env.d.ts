/// <reference types="vite/client" />

/** Put in by vite.config.ts. */
declare const BUILT_IN_CARDS: readonly import('../server/messages.ts').GameCard[];
/** Likewise: the size of the files that Python needs, and the head of their lock file. */
declare const PYODIDE: { readonly bytes: number; readonly info: object };
