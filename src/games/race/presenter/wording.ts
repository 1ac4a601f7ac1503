import type { Outcome } from '../../../core/game.ts';
import {
  DIRECTION_NAMES,
  type Direction,
  manhattan,
  type Point,
  samePoint,
  stepFrom,
} from '../../../core/grid.ts';
import { plural } from '../../../core/text.ts';
import { PLAYER_NAMES } from '../classes/maze.ts';
import type { Race, Racer } from '../schemas.ts';

/** One move, as told from the board before and after it. */
export interface Remark {
  readonly seat: number;
  readonly from: Point;
  readonly to: Point;
  readonly text: string;
  /** Whether it cost a special move. */
  readonly isSpecial: boolean;
  /** Known only of the viewer's own moves. */
  readonly isTeleport: boolean;
  /** Which way the viewer's own move was meant to go. */
  readonly dir?: Direction;
}

/** `action` is known only for the viewer's own moves, and to a spectator for none. Then the board alone tells. */
export function remarkOn(
  before: Race['view'],
  after: Race['view'],
  action: Race['action'] | null,
  viewer: number,
  isOwn: boolean,
): Remark {
  const [from, to] = isOwn ? [before.you, after.you] : [before.rival, after.rival];
  const seat = isOwn ? viewer : 1 - viewer;
  const deed = action ? ownDeed(before, to, action) : seenDeed(from, to);
  const dir = action && action.type !== 'teleport' ? action.dir : undefined;
  return {
    seat,
    from,
    to,
    text: `${PLAYER_NAMES[seat]} ${deed}.`,
    isSpecial: to.specials < from.specials,
    isTeleport: action?.type === 'teleport',
    dir,
  };
}

function ownDeed({ you: from, board }: Race['view'], to: Point, action: Race['action']): string {
  if (action.type === 'teleport') return samePoint(from, to) ? 'fails to teleport' : 'teleports';
  const way = DIRECTION_NAMES[action.dir];
  const steps = manhattan(from, to);
  if (steps === 0) {
    const { row, col } = stepFrom(from, action.dir);
    const symbol = board[row]?.[col];
    const obstacle = symbol === undefined ? 'the edge' : '#?'.includes(symbol) ? 'a wall' : symbol;
    return action.type === 'through'
      ? `finds no way through to the ${way}`
      : `runs into ${obstacle} to the ${way}`;
  }
  if (action.type === 'rush') return `rushes ${plural(steps, 'cell')} ${way}`;
  return steps === 2 ? `jumps ${way}` : `steps ${way}`;
}

function seenDeed(from: Racer, to: Racer): string {
  const isSpecial = to.specials < from.specials;
  if (samePoint(from, to)) return isSpecial ? 'spends a special move in vain' : 'is blocked';
  if (from.row !== to.row && from.col !== to.col) return 'teleports';
  const way = DIRECTION_NAMES[headingOf(from, to)];
  return isSpecial
    ? `goes ${plural(manhattan(from, to), 'cell')} ${way} with a special move`
    : `steps ${way}`;
}

function headingOf(from: Point, to: Point): Direction {
  if (from.row === to.row) return to.col > from.col ? 'E' : 'W';
  return to.row > from.row ? 'S' : 'N';
}

const VERBS = { move: 'step', rush: 'rush', through: 'go through to the' };

export function describeAction(action: Race['action']): string {
  return action.type === 'teleport' ? 'teleport' : `${VERBS[action.type]} ${DIRECTION_NAMES[action.dir]}`;
}

export function endingLine({ ending, scores }: Outcome): string {
  const seat = scores.indexOf(1);
  if (seat < 0) return 'The turns have run out: it is a draw.';
  const winner = PLAYER_NAMES[seat];
  return ending === 'forfeit'
    ? `${winner} wins, as the other is out.`
    : `${winner} takes the treasure and wins!`;
}

export function featOf({ scores }: Outcome, seat: number, turns: number): string {
  const deed = scores[seat] === 1 ? 'beat' : scores[seat] === 0 ? 'lost to' : 'drew with';
  return `${deed} the champion in ${plural(Math.ceil((turns - seat) / 2), 'move')}`;
}
