import type { BuiltInBot, Policy, StartMessage, TurnMessage } from '../../../../core/bot.ts';
import { samePoint } from '../../../../core/grid.ts';
import { Random } from '../../../../core/random.ts';
import type { Race } from '../../schemas.ts';
import { hopefulMove, isShutOut } from '../pathfinder.ts';
import { Fog } from './fog.ts';
import { hint } from './hint.ts';
import { MazeOdds } from './maze-odds.ts';
import { prizesOf } from './prizes.ts';
import { bestMove, worthAfterMove } from './values.ts';

/** A rival who has stood still for so many turns is walked round, not waited for. */
const PATIENCE = 6;
/** Exploring takes fewer. Past this many positions, a rival bars the way, and the bot no longer weighs its moves. */
const POSITIONS_WEIGHED = { aCell: 2, least: 1000 };
const POSITIONS_KEPT = 200;

function startChampion({ options, botSeed }: StartMessage<Race>): Policy<Race> {
  const mazeOdds = new MazeOdds(options);
  /** By position, which a rival who blocks the way can bring back thousands of times. */
  const chosen = new Map<string, Race['action']>();
  let positionsLeft = Math.max(
    POSITIONS_WEIGHED.least,
    POSITIONS_WEIGHED.aCell * options.height * options.width,
  );
  let latest: Race['view'] | undefined;
  let waited = 0;
  let explain = (): string => '';

  const observe = ({ view }: TurnMessage<Race>): void => {
    waited = latest && samePoint(latest.rival, view.rival) ? waited + 1 : 0;
    latest = view;
  };
  const weigh = (view: Race['view']): Race['action'] | undefined => {
    if (isShutOut(view) || positionsLeft-- <= 0) return undefined;
    const fog = new Fog(view, options, mazeOdds);
    const prizes = prizesOf(fog, view, new Random(botSeed));
    if (waited >= PATIENCE) fog.close(fog.cellOf(view.rival));
    const best = bestMove(fog, view, worthAfterMove(fog, view.you.specials, prizes));
    return best.worth > 0 ? best.action : undefined;
  };
  const decide = (turn: TurnMessage<Race>): Race['action'] => {
    observe(turn);
    const { view } = turn;
    const position = JSON.stringify([view, waited >= PATIENCE]);
    const action = chosen.get(position) ?? weigh(view) ?? hopefulMove(view, options.rushStopsAtTreasure);
    if (chosen.size === POSITIONS_KEPT) chosen.clear();
    chosen.set(position, action);
    explain = () => {
      const fog = new Fog(view, options, mazeOdds);
      fog.close(fog.cellOf(view.rival));
      return hint(action, view, fog);
    };
    return action;
  };
  return Object.assign(decide, { observe, explain: () => explain() });
}

export const champion: BuiltInBot<Race> = {
  name: 'champion',
  summary: 'works out the odds of each wall and of the rival being first, and takes the likeliest win',
  start: startChampion,
};
