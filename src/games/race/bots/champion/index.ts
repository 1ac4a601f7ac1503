import type { BuiltInBot, Policy, StartMessage, TurnMessage } from '../../../../core/bot.ts';
import { samePoint } from '../../../../core/grid.ts';
import { Random } from '../../../../core/random.ts';
import type { Race } from '../../schemas.ts';
import { hopefulMove, isShutOut } from '../pathfinder.ts';
import { Fog } from './fog.ts';
import { hint } from './hint.ts';
import { MazeOdds } from './maze-odds.ts';
import { rivalMisses } from './rival.ts';
import { bestMove, worthAfterMove } from './values.ts';

/** On a larger board, looking ahead turn by turn costs too much, and the bot only hurries. */
const MAX_TIMED_CELLS = 1000;
/** The turns that are weighed one by one. */
const HORIZON = 18;
const RIVAL_RUNS = 200;
/** The real rival may be quicker than the simulated one, or may miss a sure win. */
const HASTE = 0.995;
const SLIP = 0.02;
/** A rival who has stood still for so many turns is walked round, not waited for. */
const PATIENCE = 6;
/** Exploring takes fewer. Past this many positions, a rival bars the way, and the bot no longer weighs its moves. */
const POSITIONS_WEIGHED = { aCell: 2, least: 1000 };
const POSITIONS_KEPT = 200;

/** The chance that the treasure is still there, now and on each turn to come. */
function prizesOf(fog: Fog, view: Race['view'], random: Random): number[] {
  if (fog.options.height * fog.options.width > MAX_TIMED_CELLS) return [1];
  let haste = 1;
  return rivalMisses(fog, view, HORIZON, RIVAL_RUNS, random).map((misses) => {
    haste *= HASTE;
    return haste * (SLIP + (1 - SLIP) * misses);
  });
}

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
