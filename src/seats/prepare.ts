import { InputError } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import { findBuiltIn } from '../referee/seat.ts';

/** How a user's bot, and its build, are held in. */
export interface Confinement {
  readonly sandbox?: boolean;
  readonly memoryLimitMb?: number;
  /** An unprivileged account to run as, where there can be no sandbox. */
  readonly user?: string;
}

/** A bot that is built and ready to start. It is plain JSON, so that it can go to another thread. */
export type PreparedBot = { readonly kind: 'built-in'; readonly name: string };

/** A bot that did not build. `output` is all that the compiler said. */
export class BuildError extends InputError {
  override readonly name = 'BuildError';

  constructor(
    message: string,
    readonly output: string,
  ) {
    super(message);
  }
}

/** Resolves a BOT as typed on the command line, and builds it if it needs that. */
export async function prepareBot(
  game: Game,
  spec: string,
  _confinement: Confinement = {},
): Promise<PreparedBot> {
  return { kind: 'built-in', name: findBuiltIn(game, spec).name };
}
