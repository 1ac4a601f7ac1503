import type { Point } from '../../../../core/grid.ts';
import { MOVES, type Racer } from '../../schemas.ts';
import { follow, isSpecial, rushOn } from './moves.ts';
import { opposite, type Places, SLOTS } from './places.ts';

/** By place, for one count of special moves. */
export type Worth = Float64Array;
/** By special moves in hand. */
export type Layer = Worth[];

/** Far ahead, the chance that the rival takes one turn more. */
export const RIVAL_LINGERS = 0.96;
/** Cells are swept outwards from the treasure, so few sweeps settle them. */
const SWEEPS = 3;

/** Dynamic programming over places. It is `follow` again, laid out in tables for speed. */
export class Planner {
  // By the index of the cell, then direction: where a step, a jump and a rush lead, should they get going.
  private readonly stepTo: Int32Array;
  private readonly jumpTo: Int32Array;
  private readonly jumpChance: Float64Array;
  private readonly firstStop: Int32Array;
  private readonly stops: number[] = [];
  private readonly stopChances: number[] = [];
  /** By the index of the cell. */
  private readonly teleportTo: Int32Array;
  private readonly teleportChance: Float64Array;
  private readonly teleportFails: number;
  /** For the places of the cell in hand. */
  private readonly best = new Float64Array(SLOTS);

  constructor(
    readonly places: Places,
    mayTeleport = true,
  ) {
    const { cells, open, steps, options } = places.fog;
    this.stepTo = new Int32Array(4 * cells.length);
    this.jumpTo = new Int32Array(4 * cells.length);
    this.jumpChance = new Float64Array(4 * cells.length);
    this.firstStop = new Int32Array(4 * cells.length + 1);
    const addStop = (place: number, chance: number): void => {
      this.stops.push(place);
      this.stopChances.push(chance);
    };
    for (let way = 0; way < 4 * cells.length; way++) {
      const dir = way % 4;
      const next = cells[way >> 2]! + steps[dir]!;
      this.stepTo[way] = places.at(next, opposite(dir));
      this.jumpTo[way] = places.landingAt(next + steps[dir]!, dir);
      this.jumpChance[way] = open[next + steps[dir]!]!;
      if (open[next]! > 0) rushOn(places, next, dir, addStop);
      this.firstStop[way + 1] = this.stops.length;
    }
    const aCell = Number(mayTeleport) / (options.height * options.width);
    this.teleportTo = Int32Array.from(cells, (cell) => places.at(cell));
    this.teleportChance = Float64Array.from(cells, (cell) => aCell * open[cell]!);
    this.teleportFails = this.teleportChance.reduce((left, chance) => left - chance, 1);
  }

  placeOf(point: Point): number {
    return this.places.at(this.places.fog.cellOf(point));
  }

  /** All is worth nothing but the treasure. */
  private layerOf(specials: number, prize: number): Layer {
    const { cells, first } = this.places;
    return Array.from({ length: specials + 1 }, () =>
      new Float64Array(cells.length).fill(prize, 0, first[1]),
    );
  }

  /** The worth of each place while the prize dwindles by RIVAL_LINGERS with every move. */
  steady(specials: number, prize = 1): Layer {
    const layer = this.layerOf(specials, prize);
    for (const [left, worth] of layer.entries()) {
      for (let sweep = 0; sweep < SWEEPS; sweep++) this.sweep(worth, worth, layer[left - 1], RIVAL_LINGERS);
    }
    return layer;
  }

  /** For 0 moves, 1 and so on up to `moves`: by place, the best chance of being on the treasure by then. */
  arrivals(specials: number, moves: number): Layer[] {
    const layers = [this.layerOf(specials, 1)];
    while (layers.length <= moves) layers.push(this.moveBefore(layers.at(-1)!, 1, 0));
    return layers;
  }

  /**
   * The chance of winning from each place after the coming move. `prizes[t]` is the chance that the treasure
   * is still there for a move made `t` turns after that one; past the last, it dwindles at a steady rate.
   */
  worthAfterMove(specials: number, prizes: readonly number[]): Layer {
    let layer = this.steady(specials, prizes.at(-1)!);
    for (let turn = prizes.length - 2; turn >= 0; turn--) {
      layer = this.moveBefore(layer, prizes[turn]!, Math.max(0, specials - turn - 1));
    }
    return layer;
  }

  private moveBefore(later: Layer, prize: number, fewestSpecials: number): Layer {
    const layer = this.layerOf(later.length - 1, prize);
    for (let left = fewestSpecials; left < layer.length; left++) {
      this.sweep(layer[left]!, later[left]!, later[left - 1]);
    }
    return layer;
  }

  /** By the index in MOVES, what each move that is left is worth, given the worth of the places after it. */
  worthOfMoves(racer: Racer, after: Layer, inTheWay?: Point): number[] {
    const [from, taken] = [this.placeOf(racer), inTheWay && this.places.fog.cellOf(inTheWay)];
    return MOVES.flatMap((_, move) => {
      const worth = after[racer.specials - Number(isSpecial(move))];
      if (!worth) return [];
      let sum = 0;
      const add = (place: number, chance: number): void => {
        sum += chance * worth[place]!;
      };
      follow(this.places, from, move, add, taken);
      return sum;
    });
  }

  /**
   * Sets each place's worth to its best move's, times `keep`. `same` is the worth after a normal move, and `fewer`
   * after a special one, if any is left. `into` may be `same`, which converges sooner.
   */
  private sweep(into: Worth, same: Worth, fewer: Worth | undefined, keep = 1): void {
    const { best, teleportTo, teleportChance, teleportFails } = this;
    const { first } = this.places;
    let teleporting = 0;
    for (let index = 0; fewer && index < teleportTo.length; index++) {
      teleporting += teleportChance[index]! * fewer[teleportTo[index]!]!;
    }
    for (let index = 1; index < teleportTo.length; index++) {
      const from = first[index]!;
      const count = first[index + 1]! - from;
      for (let own = 0; own < count; own++)
        best[own] = fewer ? teleporting + teleportFails * fewer[from + own]! : 0;
      for (let way = 4 * index; way < 4 * index + 4; way++) {
        if (fewer) this.tryAll(way, from, count, same, fewer);
        else this.tryStep(way, from, count, same);
      }
      for (let own = 0; own < count; own++) into[from + own] = keep * best[own]!;
    }
  }

  private tryStep(way: number, from: number, count: number, same: Worth): void {
    const { best } = this;
    const { chances, blocked } = this.places;
    const stepping = same[this.stepTo[way]!]!;
    for (let own = 0, side = 4 * from + (way % 4); own < count; own++, side += 4) {
      const chance = chances[side]!;
      if (chance <= 0) continue;
      const step = chance * stepping + (1 - chance) * same[blocked[side]!]!;
      if (step > best[own]!) best[own] = step;
    }
  }

  private tryAll(way: number, from: number, count: number, same: Worth, fewer: Worth): void {
    const { best, stops, stopChances, firstStop } = this;
    const { chances, blocked } = this.places;
    let rushing = 0;
    for (let stop = firstStop[way]!; stop < firstStop[way + 1]!; stop++) {
      rushing += stopChances[stop]! * fewer[stops[stop]!]!;
    }
    const lands = this.jumpChance[way]!;
    const jumping = lands * fewer[this.jumpTo[way]!]!;
    const stepping = same[this.stepTo[way]!]!;
    const passing = fewer[this.stepTo[way]!]!;
    for (let own = 0, side = 4 * from + (way % 4); own < count; own++, side += 4) {
      const chance = chances[side]!;
      if (chance < 0) continue;
      const wasted = fewer[blocked[side]!]!;
      const step = chance === 0 ? 0 : chance * stepping + (1 - chance) * same[blocked[side]!]!;
      const rush = chance * rushing + (1 - chance) * wasted;
      const through = chance * passing + (1 - chance) * (jumping + (1 - lands) * wasted);
      if (step > best[own]!) best[own] = step;
      if (rush > best[own]!) best[own] = rush;
      if (through > best[own]!) best[own] = through;
    }
  }
}
