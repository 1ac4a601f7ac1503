import type { BuiltInBot, Policy, StartMessage, TurnMessage } from '../../../../core/bot.ts';
import { samePoint } from '../../../../core/grid.ts';
import { Random } from '../../../../core/random.ts';
import type { Race } from '../../schemas.ts';
import { hopefulMove, isShutOut } from '../pathfinder.ts';
import { chooseMove } from './choose.ts';
import { Fog } from './fog.ts';
import { hint } from './hint.ts';
import { MazeOdds } from './maze-odds.ts';
import { RivalWatch } from './rival-watch.ts';
import { Standoff } from './standoff.ts';

/** More positions than exploring takes. They come only of a rival who bars the way, and are no longer weighed. */
const POSITIONS_WEIGHED = { aCell: 2, least: 1000 };
const POSITIONS_KEPT = 200;

function startChampion({ options, botSeed }: StartMessage<Race>): Policy<Race> {
  const mazeOdds = new MazeOdds(options);
  const watch = new RivalWatch(options.rushStopsAtTreasure);
  const standoff = new Standoff(new Random(botSeed, 1));
  /** By position, which a rival who blocks the way can bring back thousands of times. */
  const chosen = new Map<string, Race['action']>();
  let positionsLeft = Math.max(
    POSITIONS_WEIGHED.least,
    POSITIONS_WEIGHED.aCell * options.height * options.width,
  );
  let explain = (): string => '';

  const observe = ({ view, lastAction }: TurnMessage<Race>): void => {
    watch.see(view, lastAction);
    standoff.see(view);
  };
  const decide = (turn: TurnMessage<Race>): Race['action'] => {
    observe(turn);
    const { view } = turn;
    const avoided = standoff.avoided && !samePoint(standoff.avoided, view.you) ? standoff.avoided : undefined;
    const weigh = (): Race['action'] | undefined =>
      isShutOut(view) || positionsLeft-- <= 0
        ? undefined
        : chooseMove(
            view,
            { options, mazeOdds, pathfinderChance: watch.pathfinderChance, avoided },
            new Random(botSeed),
          );
    const position = JSON.stringify([view, avoided]);
    const action = chosen.get(position) ?? weigh() ?? hopefulMove(view, options.rushStopsAtTreasure);
    if (chosen.size === POSITIONS_KEPT) chosen.clear();
    chosen.set(position, action);
    explain = () => hint(action, view, new Fog(view, options, mazeOdds, view.rival));
    return action;
  };
  return Object.assign(decide, { observe, explain: () => explain() });
}

export const champion: BuiltInBot<Race> = {
  name: 'champion',
  summary: 'works out the odds of each wall and of the rival being first, and takes the likeliest win',
  start: startChampion,
};
