import type { Point } from '../../../../core/grid.ts';
import type { Random } from '../../../../core/random.ts';
import { MOVES, type Race } from '../../schemas.ts';
import { arrivalsOf, EffectOnRival } from './effect-on-rival.ts';
import { Fog } from './fog.ts';
import type { MazeOdds } from './maze-odds.ts';
import { isSensible } from './moves.ts';
import { Places } from './places.ts';
import { type Layer, Planner } from './planner.ts';
import { prizesOf } from './prizes.ts';

/** On a larger board, looking ahead turn by turn costs too much, and the bot only hurries. */
const MAX_TIMED_CELLS = 1000;
/** A skilled rival has mostly arrived after so many. */
const MOVES_FOLLOWED = 11;
/** What a move shows the rival seldom changes its worth by more than this. */
const CLOSE_CALL = 0.06;

interface Beliefs {
  readonly options: Race['options'];
  readonly mazeOdds: MazeOdds;
  /** The chance that the rival is only a pathfinder. */
  readonly pathfinderChance: number;
  /** A cell to take for a wall. */
  readonly avoided: Point | undefined;
}

/** The move with the best chance of being first, or none if no move has any. */
export function chooseMove(view: Race['view'], beliefs: Beliefs, random: Random): Race['action'] | undefined {
  const { options, mazeOdds, pathfinderChance, avoided } = beliefs;
  const { you, rival } = view;
  const fog = new Fog(view, options, mazeOdds, avoided);
  const planner = new Planner(new Places(fog));
  const from = planner.placeOf(you);
  const worthWith = (after: Layer): number[] =>
    planner
      .worthOfMoves(you, after, rival)
      .map((worth, move) => (isSensible(planner.places, from, move) ? worth : 0));
  const bestOf = (worth: readonly number[]): Race['action'] | undefined =>
    Math.max(...worth) > 0 ? MOVES[worth.indexOf(Math.max(...worth))] : undefined;
  if (avoided || options.height * options.width > MAX_TIMED_CELLS) {
    return bestOf(worthWith(planner.steady(you.specials)));
  }

  const arrivals = planner.arrivals(Math.max(you.specials, rival.specials), MOVES_FOLLOWED);
  const prizes = prizesOf(fog, view, arrivalsOf(planner, arrivals, rival), pathfinderChance, random);
  const worth = worthWith(planner.worthAfterMove(you.specials, prizes));
  const top = Math.max(...worth);
  const isClose = (own: number): boolean => own > Math.max(top - CLOSE_CALL, top / 2);
  if (worth.filter(isClose).length < 2 || top >= prizes[0]!) return bestOf(worth);
  const effect = new EffectOnRival(planner, arrivals, view, mazeOdds);
  return bestOf(worth.map((own, move) => (isClose(own) ? own + effect.gainOf(move) : 0))) ?? bestOf(worth);
}
