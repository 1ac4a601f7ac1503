import type { Fog } from '../bots/champion/fog.ts';
import { type Layer, RIVAL_LINGERS } from '../bots/champion/values.ts';
import type { Race } from '../schemas.ts';
import { arrivalLayers, worthAt, worthOfMoves } from './arrivals.ts';

// The two figures here were fitted to games between champions.

/** How often a race that is not over within two moves goes against all forecasts, as when one blocks the other. */
const UPSETS = 0.05;
/** How fast a lead in moves becomes a sure win, against the root of the moves to come. */
const WORTH_OF_A_LEAD = 0.77;

export interface Outlook {
  readonly fog: Fog;
  /** By place, how near the treasure is: RIVAL_LINGERS to the power of the moves that it takes. */
  readonly nearness: Layer;
  /** How many of each player's moves are followed one by one. */
  readonly horizon: number;
  /** Of both players, before the game is a draw. */
  readonly turnsLeft: number;
}

/** By the index in MOVES: the score to expect from each move, if both players play well from then on. */
export function chancesOfMoves({ you, rival }: Race['view'], outlook: Outlook): number[] {
  const { fog, nearness, horizon, turnsLeft } = outlook;
  const mine = worthOfMoves(fog, you, rival, nearness);
  const theirs = worthAt(fog, nearness, rival);
  // `arrived[t]` is for my move t + 1, by which the rival has had t moves and is there with the chance `beaten[t]`.
  const arrived: number[][] = [];
  const beaten: number[] = [];
  for (const layer of arrivalLayers(fog, Math.max(you.specials, rival.specials))) {
    const turn = 2 * beaten.length;
    beaten.push(turn <= turnsLeft ? worthAt(fog, layer, rival) : beaten.at(-1)!);
    arrived.push(turn < turnsLeft ? worthOfMoves(fog, you, rival, layer) : arrived.at(-1)!);
    if (beaten.length > horizon) break;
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
