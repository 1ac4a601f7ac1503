import type { Race } from '../../schemas.ts';
import { type Fog, WALL_SETS } from './fog.ts';
import { MOVES, Moves, type Worth } from './moves.ts';

/** Far ahead, the chance that the rival takes one turn more. */
export const RIVAL_LINGERS = 0.96;
/** Cells are swept outwards from the treasure, so few sweeps settle them. */
const SWEEPS = 3;

/** By special moves in hand. */
export type Layer = Worth[];

export function layerOf(fog: Fog, specials: number): Layer {
  return Array.from({ length: specials + 1 }, () => new Float64Array(fog.open.length * WALL_SETS));
}

export function setPrize({ treasure }: Fog, layer: Layer, prize: number): void {
  for (const worth of layer) worth.fill(prize, treasure * WALL_SETS, (treasure + 1) * WALL_SETS);
}

/** The worth of each place while the prize dwindles by RIVAL_LINGERS with every move. */
export function steadyWorth(fog: Fog, specials: number, prize: number, mayTeleport = true): Layer {
  const layer = layerOf(fog, specials);
  setPrize(fog, layer, prize);
  layer.forEach((worth, left) => {
    const moves = new Moves(fog, worth, layer[left - 1], mayTeleport);
    for (let sweep = 0; sweep < SWEEPS; sweep++) moves.sweep(worth, RIVAL_LINGERS);
  });
  return layer;
}

/**
 * The chance of winning from each place after the coming move. `prizes[t]` is the chance that the treasure
 * is still there for a move made `t` turns after that one; past the last, it dwindles at a steady rate.
 */
export function worthAfterMove(fog: Fog, specials: number, prizes: readonly number[]): Layer {
  let later = steadyWorth(fog, specials, prizes.at(-1)!);
  let sooner = prizes.length > 1 ? layerOf(fog, specials) : later;
  for (let turn = prizes.length - 2; turn >= 0; turn--) {
    setPrize(fog, sooner, prizes[turn]!);
    for (let left = Math.max(0, specials - turn - 1); left <= specials; left++) {
      new Moves(fog, later[left]!, later[left - 1]).sweep(sooner[left]!, 1);
    }
    [later, sooner] = [sooner, later];
  }
  return later;
}

interface RatedMove {
  readonly action: Race['action'];
  readonly worth: number;
}

export function bestMove(fog: Fog, { you, rival }: Race['view'], after: Layer): RatedMove {
  const [here, other] = [fog.cellOf(you), fog.cellOf(rival)];
  const same = after[you.specials]!;
  const moves = new Moves(fog, same, after[you.specials - 1]);
  // The rival will have moved on by later turns, but blocks this one.
  fog.close(other);
  moves.lookFrom(here);
  moves.weigh(here, 0);
  const towardsRival = fog.steps.indexOf(other - here);
  if (towardsRival >= 0) moves.scores[towardsRival] = same[here * WALL_SETS]!;
  const worth = Math.max(...moves.scores);
  return { action: MOVES[moves.scores.indexOf(worth)]!, worth };
}
