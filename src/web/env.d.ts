/// <reference types="vite/client" />

/** The games' own texts, put in by vite.config.ts. */
declare const GAME_CATALOG: readonly {
  readonly id: string;
  readonly title: string;
  readonly summary: string;
  readonly rules: readonly string[];
  readonly seats: number;
  readonly champion: string;
}[];

/** By game: the declarations that `karst new` gives a TypeScript bot. */
declare const MESSAGE_TYPES: Readonly<Record<string, string>>;
