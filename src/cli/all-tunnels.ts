import { InputError } from '../core/errors.ts';
import type { Game } from '../core/game.ts';

export async function runAllTunnels(game: Game, _flags: object, _runBatch: unknown): Promise<void> {
  throw new InputError(`--all-tunnels is not for ${game.id}`);
}
