import { InputError } from '../../core/errors.ts';
import { NO_PARAMS, type Params, printParams } from '../../core/params.ts';
import { formatNumber } from '../../core/text.ts';
import { labelOf, withPath } from '../../programs/bot-name.ts';
import { type PreparedBot, prepareBot, withParams } from '../../programs/prepare.ts';
import { isBuiltIn } from '../../referee/seat.ts';
import type { Setup } from '../../referee/setup.ts';
import { type Batch, type BatchRequest, type Lineup, prepareBatch, tellApart } from '../batch/batch.ts';
import { type Measure, measureOf } from '../batch/measure.ts';
import { combinationsOf, type Grid, MOST_SETTINGS, sizeOf } from './grid.ts';

/** A bot with one value for each param. */
export interface Setting {
  /** As much of its bot and its params as tells it from the others. */
  readonly name: string;
  /** Its bot's name, and the BOT as typed. */
  readonly bot: string;
  readonly spec: string;
  readonly params: Params;
  /** A built-in bot beside two or more of the user's own settings, which are what there is to choose from. */
  readonly isYardstick: boolean;
  /** Its place among the sweep's bots. */
  readonly side: number;
  readonly lineups: readonly Lineup[];
}

export interface Sweep {
  /** Its bots are the settings and then any opponent. */
  readonly batch: Omit<Batch, 'lineups'>;
  /** Those bots as typed. */
  readonly specs: readonly string[];
  readonly settings: readonly Setting[];
  readonly measure: Measure;
  /** The keys that have more than one value. */
  readonly varied: readonly string[];
}

/** Builds each bot once. The request's bots are the first of `typed` and, in a game for two, the opponent. */
export async function prepareSweep(
  setup: Setup,
  request: BatchRequest,
  typed: readonly string[],
  grid: Grid,
): Promise<Sweep> {
  const { game } = setup;
  const specs = [...new Set(typed.map((spec) => (isBuiltIn(game, spec) ? spec.toLowerCase() : spec)))];
  const ownBots = specs.filter((spec) => !isBuiltIn(game, spec)).length;
  if (grid.size > 0 && ownBots === 0)
    throw new InputError('params go to a bot of your own; a built-in bot takes none, nor does that of --vs');
  const ownSettings = ownBots * sizeOf(grid);
  checkCount(ownSettings + specs.length - ownBots);

  const first = await prepareBatch(setup, { ...request, wants: { result: true } });
  const prepared: PreparedBot[] = [first.bots[0]!];
  for (const spec of specs.slice(1)) prepared.push(await prepareBot(game, spec, first.settings));

  const varied = [...grid.keys()].filter((key) => grid.get(key)!.length > 1);
  const entries = tellApart(prepared, specs).flatMap((bot, index) =>
    (bot.kind === 'process' ? combinationsOf(grid) : [NO_PARAMS]).map((params) => {
      const shown = printParams(
        Object.fromEntries(Object.entries(params).filter(([key]) => varied.includes(key))),
      );
      const name = (
        shown.length > 0 && ownBots === 1 ? shown : [labelOf(withPath({ bot: bot.name }, bot)), ...shown]
      ).join(' ');
      return { bot, spec: specs[index]!, params, name, fullName: [bot.name, ...shown].join(' ') };
    }),
  );
  const settings = entries.map(({ bot, spec, params, name }, side) => ({
    name,
    bot: bot.name,
    spec,
    params,
    isYardstick: bot.kind === 'built-in' && ownSettings > 1,
    side,
    lineups: first.lineups.map((lineup) => lineup.map((index) => (index === 0 ? side : entries.length))),
  }));
  const bots = entries.map(({ bot, params, fullName }) => withParams({ ...bot, name: fullName }, params));
  return {
    batch: { ...first, bots: [...bots, ...first.bots.slice(1)] },
    specs: [...entries.map(({ spec }) => spec), ...request.bots.slice(1)],
    settings,
    measure: measureOf(setup, first.lineups),
    varied,
  };
}

function checkCount(settings: number): void {
  if (settings < 2) {
    throw new InputError(
      'a sweep needs two settings or more: list values, as in --param depth=1,2,4, or name several bots. `karst run` plays one',
    );
  }
  if (settings > MOST_SETTINGS) {
    throw new InputError(
      `that makes ${formatNumber(settings)} settings, and the limit is ${formatNumber(MOST_SETTINGS)}; try fewer values first`,
    );
  }
}
