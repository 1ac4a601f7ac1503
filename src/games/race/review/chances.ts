import { type Layer, type Planner, RIVAL_LINGERS } from '../bots/champion/planner.ts';
import type { Race } from '../schemas.ts';

// The two figures here were fitted to games between champions.

/** How often a race that is not over within two moves goes against all forecasts, as when one blocks the other. */
const UPSETS = 0.05;
/** How fast a lead in moves becomes a sure win, against the root of the moves to come. */
const WORTH_OF_A_LEAD = 0.77;

export interface Outlook {
  readonly planner: Planner;
  /** By place, how near the treasure is: RIVAL_LINGERS to the power of the moves that it takes. */
  readonly nearness: Layer;
  /** How many of each player's moves are followed one by one. */
  readonly horizon: number;
  /** Of both players, before the game is a draw. */
  readonly turnsLeft: number;
}

/** By the index in MOVES: the score to expect from each move, if both players play well from then on. */
export function chancesOfMoves(view: Race['view'], outlook: Outlook): number[] {
  const { you, rival } = view;
  const { planner, nearness, horizon, turnsLeft } = outlook;
  const mine = planner.worthOfMoves(you, nearness, rival);
  const worthOfRival = (layer: Layer): number => layer[rival.specials]![planner.placeOf(rival)]!;
  const theirs = worthOfRival(nearness);
  // `arrived[t]` is for my move t + 1, by which the rival has had t moves and is there with the chance `beaten[t]`.
  const arrived: number[][] = [];
  const beaten: number[] = [];
  for (const layer of planner.arrivals(Math.max(you.specials, rival.specials), horizon)) {
    const turn = 2 * beaten.length;
    beaten.push(turn <= turnsLeft ? worthOfRival(layer) : beaten.at(-1)!);
    arrived.push(turn < turnsLeft ? planner.worthOfMoves(you, layer, rival) : arrived.at(-1)!);
  }

  return mine.map((near, move) => {
    const first = arrived.reduce(
      (sum, chances, turn) => sum + (chances[move]! - (arrived[turn - 1]?.[move] ?? 0)) * (1 - beaten[turn]!),
      0,
    );
    const neither = (1 - arrived.at(-1)![move]!) * (1 - beaten.at(-1)!);
    const movesLeft = (turnsLeft - 1) / 2;
    const forecast = first + neither * (movesLeft <= horizon ? 1 / 2 : chanceInTheLongRun(near, theirs));
    const atOnce = arrived[0]![move]!;
    const isOpen = near > 0 && theirs > 0 && movesLeft >= 1;
    const undecided = (1 - atOnce) * (1 - beaten[1]!);
    return isOpen ? atOnce + (forecast - atOnce) * (1 - 2 * UPSETS) + undecided * UPSETS : forecast;
  });
}

/** From how near each player is. Two who are walled out will draw. */
function chanceInTheLongRun(mine: number, theirs: number): number {
  if (mine === 0 || theirs === 0) return (1 + Math.sign(mine - theirs)) / 2;
  const movesFor = (nearness: number): number => Math.log(nearness) / Math.log(RIVAL_LINGERS);
  const [own, other] = [movesFor(mine) + 1, movesFor(theirs)];
  return 1 / (1 + Math.exp((WORTH_OF_A_LEAD * (own - other - 1 / 2)) / Math.sqrt(own + other)));
}
