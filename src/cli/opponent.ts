import { InputError } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import { parseParams } from '../core/params.ts';
import { type PreparedBot, prepareBot, withParams } from '../programs/prepare.ts';
import { isBuiltIn } from '../referee/seat.ts';
import type { SharedFlags } from './flags.ts';
import { settingsFromFlags } from './from-flags.ts';

/** The bot of `--vs`, if any. In `play` and `env` it is the only bot, and so gets the params. */
export async function opponentFromFlags(game: Game, flags: SharedFlags): Promise<PreparedBot | undefined> {
  const { vs } = flags;
  const params = flags.param && parseParams(flags.param);
  if (params && (vs === undefined || isBuiltIn(game, vs)))
    throw new InputError('params go to a bot of your own; name one with --vs');
  return vs === undefined
    ? undefined
    : withParams(await prepareBot(game, vs, settingsFromFlags(flags)), params);
}
