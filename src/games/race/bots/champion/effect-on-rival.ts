import { manhattan, type Point } from '../../../../core/grid.ts';
import { MOVES, type Race, type Racer } from '../../schemas.ts';
import { Fog } from './fog.ts';
import type { MazeOdds } from './maze-odds.ts';
import { follow, isSpecial } from './moves.ts';
import { Places } from './places.ts';
import { type Layer, Planner } from './planner.ts';
import { boardAfter, cellsSeen, groundOf } from './reveals.ts';

/** The moves of each player that are looked at. */
const HORIZON = 8;
const RARE = 0.03;
/** A cell is taken to mean nothing to the rival if it lies more steps than this off its straight way. */
const OFF_THE_WAY = 4;

/** For 0 moves, 1 and so on: the best chance of being on the treasure by then. `inTheWay` bars the first move. */
export function arrivalsOf(
  planner: Planner,
  layers: readonly Layer[],
  racer: Racer,
  inTheWay?: Point,
): number[] {
  return [0, ...layers.map((layer) => Math.max(...planner.worthOfMoves(racer, layer, inTheWay)))];
}

/** What a move does to the rival's race: it shows walls and ways, and it may end in the rival's way. */
export class EffectOnRival {
  private readonly layers: readonly Layer[];
  private readonly usual: number[];
  /** By the board, as several moves can reveal the same. */
  private readonly planned = new Map<string, readonly [Planner, Layer[]]>();

  /** `arrivals` are the planner's, for the special moves of both players. */
  constructor(
    private readonly planner: Planner,
    private readonly arrivals: readonly Layer[],
    private readonly view: Race['view'],
    private readonly mazeOdds: MazeOdds,
  ) {
    this.layers = arrivals.slice(0, HORIZON);
    this.usual = arrivalsOf(planner, this.layers, view.rival);
  }

  /** The chance of winning that one of MOVES gains by slowing the rival, or loses by helping it. */
  gainOf(move: number): number {
    const { planner, arrivals, view, usual } = this;
    const { places } = planner;
    const { fog } = places;
    const action = MOVES[move]!;
    if (action.type === 'teleport') return 0;
    const left = view.you.specials - Number(isSpecial(move));
    let gain = 0;
    const visit = (place: number, chance: number): void => {
      const cell = places.cells[place]!;
      if (chance < RARE || cell === fog.treasure) return;
      const to = fog.pointOf(cell);
      const theirs = arrivalsOf(...this.planAfter(action, to), view.rival, to);
      for (let moves = 1; moves <= HORIZON; moves++) {
        const arrivesThen = arrivals[moves]![left]![place]! - arrivals[moves - 1]![left]![place]!;
        gain += chance * arrivesThen * (usual[moves]! - theirs[moves]!);
      }
    };
    follow(places, planner.placeOf(view.you), move, visit, fog.cellOf(view.rival));
    return gain;
  }

  /** How the rival would plan after the move, if that ended on `to`. */
  private planAfter(action: Race['action'], to: Point): readonly [Planner, readonly Layer[]] {
    const { planner, view } = this;
    const { fog } = planner.places;
    const { you, rival, treasure } = view;
    const isNews = (seen: Point): boolean =>
      fog.open[fog.cellOf(seen)]! % 1 !== 0 &&
      manhattan(rival, seen) + manhattan(seen, treasure) <= manhattan(rival, treasure) + OFF_THE_WAY;
    if (!cellsSeen(you, action, to).some(isNews)) return [planner, this.layers];

    const steps = manhattan(you, to);
    const isWall = (seen: Point): boolean =>
      action.type === 'through' ? manhattan(you, seen) !== steps : manhattan(you, seen) > steps;
    const board = boardAfter(view, action, to, isWall);
    const key = groundOf(board);
    if (!this.planned.has(key)) {
      const other = new Planner(new Places(new Fog({ ...view, board }, fog.options, this.mazeOdds)));
      this.planned.set(key, [other, other.arrivals(rival.specials, HORIZON - 1)]);
    }
    return this.planned.get(key)!;
  }
}
