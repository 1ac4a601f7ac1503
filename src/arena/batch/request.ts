import { InputError } from '../../core/errors.ts';
import { plural } from '../../core/text.ts';
import { type Confinement, type PreparedBot, prepareBot } from '../../programs/prepare.ts';
import { strongestBot } from '../../referee/seat.ts';
import { checkPlayable, packSetup, type Setup } from '../../referee/setup.ts';
import { type BatchPlan, lineupsFor } from './plan.ts';

export interface BatchRequest extends Pick<BatchPlan, 'timeLimitMs' | 'salt' | 'parTimeMs' | 'keep'> {
  /** BOTs as typed. They fill the seats in order from `seat` on, and the strongest built-in fills the rest. */
  readonly bots: readonly string[];
  readonly seat?: number;
  readonly swap?: boolean;
  readonly confinement?: Confinement;
}

/** Checks what was asked for, and builds the bots. */
export async function planBatch(setup: Setup, request: BatchRequest): Promise<BatchPlan> {
  const { game } = setup;
  const { bots, seat = 0, swap = false, confinement, ...rest } = request;
  const seatCount = game.seats.length;
  if (bots.length > seatCount) {
    throw new InputError(`${game.id} has ${plural(seatCount, 'seat')}, and ${bots.length} bots were given`);
  }
  if (swap && seatCount !== 2) throw new InputError(`${game.id} has one seat, so there is nothing to swap`);
  if (rest.parTimeMs !== undefined && !game.par) throw new InputError(`${game.id} has no par`);
  checkPlayable(setup);

  const prepared: PreparedBot[] = [];
  for (let index = 0; index < seatCount; index++) {
    prepared.push(await prepareBot(game, bots[index] ?? strongestBot(game).name, confinement));
  }
  const lineups = lineupsFor(seatCount, seat, swap);
  return { ...rest, setup: packSetup(setup), bots: tellApart(prepared, bots), lineups };
}

/** A copy of a folder has the name in its bot.json too, so namesakes go by what was typed for them. */
export function tellApart(
  bots: readonly PreparedBot[],
  typed: readonly (string | undefined)[],
): PreparedBot[] {
  return bots.map((bot, index) => {
    const hasNamesake = bots.some(({ name }, other) => name === bot.name && typed[other] !== typed[index]);
    return bot.kind === 'process' && hasNamesake ? { ...bot, name: typed[index]! } : bot;
  });
}
