import { InputError, unknownChoice } from './errors.ts';
import type { Game } from './game.ts';

export const OWN_GAME_ADVICE = ', or name a game of your own with --game PATH';

/** The games that a command, a thread or a page knows. */
export class Catalog {
  constructor(readonly games: readonly Game[]) {}

  /** Those of the games of one's own, from which another thread or process makes the same catalog. */
  get sources(): NonNullable<Game['source']>[] {
    return this.games.flatMap(({ source }) => source ?? []);
  }

  /** `advice` follows the error for an id that is not here. */
  find(id: string, advice = ''): Game {
    const game = this.games.find((known) => known.id === id.toLowerCase());
    if (game) return game;
    const ids = this.games.map((known) => known.id);
    throw new InputError(unknownChoice('game', id, ids).message + advice);
  }

  /** The game that a replay, a tournament or a job names, under the rules that it names. */
  findRules({ game, rulesVersion }: { readonly game: string; readonly rulesVersion: number }): Game {
    return underRules(this.find(game, OWN_GAME_ADVICE), rulesVersion);
  }
}

export function versionOf(latest: Game, rulesVersion: number): Game | undefined {
  return [latest, ...(latest.earlier ?? [])].find((known) => known.rulesVersion === rulesVersion);
}

export function underRules(latest: Game, rulesVersion: number): Game {
  const game = versionOf(latest, rulesVersion);
  if (game) return game;
  const known = `${latest.source?.file ?? 'this Karst'} has version ${latest.rulesVersion}`;
  const hint = latest.source && rulesVersion < latest.rulesVersion ? ', and not that one in "earlier"' : '';
  throw new InputError(`${latest.id} rules version ${rulesVersion} is unknown; ${known}${hint}`);
}
