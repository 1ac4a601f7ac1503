import { manhattan } from '../../../core/grid.ts';
import { Random } from '../../../core/random.ts';
import type { Judge, Reviewer, SeatStart } from '../../../core/review.ts';
import { formatChance } from '../../../core/text.ts';
import { Fog } from '../bots/champion/fog.ts';
import { MazeOdds } from '../bots/champion/maze-odds.ts';
import { TELEPORT } from '../bots/champion/moves.ts';
import { Places } from '../bots/champion/places.ts';
import { Planner } from '../bots/champion/planner.ts';
import { prizesOf } from '../bots/champion/prizes.ts';
import { groundOf } from '../bots/champion/reveals.ts';
import { describeAction } from '../presenter/wording.ts';
import { MOVES, type Race, SPECIAL_MOVES } from '../schemas.ts';
import { isBlocked } from '../world/preview.ts';
import { chancesOfMoves, type Outlook } from './chances.ts';
import { faultOf, KINDS } from './reasons.ts';

const HORIZON = 24;
/** With more cells, the rare teleport beside the treasure would outweigh all else, so none is counted on or judged. */
const VAST = 1000;
/** In cells, times the moves looked ahead: the most for a decision, and what a game gets at first and with each turn. */
const WORK = { aDecision: 10_000, atFirst: 500_000, aTurn: 200 };
/** Weighing the fog takes as long as looking so many moves ahead. */
const MOVES_FOR_THE_FOG = 5;
/** The forecasts forget walls, so they cannot be trusted with less than this. */
const NOISE = 0.02;
/** A plain rival is so often beaten anyway that a gain counts for up to this many times more against a good one. */
const PLAIN_LEEWAY = 4;

/** Whether the player knew that a move would go nowhere. Beside the rival, that may be waiting or blocking. */
function isThrownAway(action: Race['action'], view: Race['view']): boolean {
  return manhattan(view.you, view.rival) !== 1 && isBlocked(view, action);
}

function startJudge({ seat, options }: SeatStart<Race>): Judge<Race> {
  const mazeOdds = new MazeOdds(options);
  const cells = options.height * options.width;
  const isVast = cells > VAST;
  let turnsLeft = (options.maxTurns ?? Infinity) - seat + 2;
  let workLeft = WORK.atFirst;
  let known: (Pick<Outlook, 'planner' | 'nearness'> & { readonly ground: string }) | undefined;

  return ({ view }, action) => {
    const { you, rival } = view;
    turnsLeft -= 2;
    workLeft += WORK.aTurn;
    // In a very long game, only new ground is worth a new look, and no move is followed one by one.
    const isThorough = workLeft > WORK.atFirst / 4;
    const ground = groundOf(view.board);
    if (!known || isThorough || (ground !== known.ground && workLeft > 0)) {
      const planner = new Planner(new Places(new Fog(view, options, mazeOdds)), !isVast);
      known = { planner, ground, nearness: planner.steady(SPECIAL_MOVES) };
      workLeft -= MOVES_FOR_THE_FOG * cells;
    }
    const { planner } = known;
    const { fog } = planner.places;
    const horizon = isThorough ? Math.max(1, Math.min(HORIZON, Math.floor(WORK.aDecision / cells))) : 1;
    if (isThorough) workLeft -= horizon * cells;

    const chances = chancesOfMoves(view, { ...known, horizon, turnsLeft });
    const played = MOVES.findIndex((move) => describeAction(move) === describeAction(action));
    let gains = chances.map((chance) => chance - chances[played]!);
    if (horizon === HORIZON && turnsLeft > HORIZON && Math.max(...gains) > NOISE) {
      // Nobody knows how well the rival plays, so a better move must also be better against a plain one.
      const prizes = prizesOf(fog, view, [0], 1, new Random(0));
      const plain = planner.worthOfMoves(you, planner.worthAfterMove(you.specials, prizes), rival);
      const isSure = (move: number): boolean => chances[move] === 1;
      gains = gains.map((gain, move) =>
        isSure(move) ? gain : Math.min(gain, PLAIN_LEEWAY * (plain[move]! - plain[played]!)),
      );
      workLeft -= horizon * cells;
    }
    if (isVast) gains = gains.map((gain, move) => ([move, played].includes(TELEPORT) ? 0 : gain));
    const index = gains.indexOf(Math.max(...gains));
    const [best, value, loss] = [MOVES[index]!, chances[played]!, gains[index]!];
    const noise = ground !== known.ground ? 1 : isThrownAway(action, view) ? 0 : NOISE;
    const figures = { best, bestValue: value + loss, value, noise, exact: value === 1 };
    if (value === 1) return { ...figures, why: 'This was sure to be first.' };
    if (loss <= noise)
      return { ...figures, why: `This kept your chance of being first at ${formatChance(value)}.` };
    const { kind, why } = faultOf(action, best, view, fog);
    const odds = `Your chance of being first was then ${formatChance(value)}, against ${formatChance(value + loss)} if you ${describeAction(best)}.`;
    return { ...figures, kind, why: `${why} ${odds}` };
  };
}

export const review: Reviewer<Race> = {
  unit: 'chance',
  thresholds: [0.05, 0.12, 0.25],
  kinds: KINDS,
  start: startJudge,
  describe: describeAction,
};
