import { manhattan, type Point } from '../../../../core/grid.ts';
import { Random } from '../../../../core/random.ts';
import type { Place } from '../../schemas.ts';
import { Effort } from '../../solver/effort.ts';
import type { FindMemory } from '../../world/find-memory.ts';
import { CAVERNS_SAMPLED, CavernSampler } from './cavern-sampler.ts';
import { Chart, ringAround } from './chart.ts';
import { hopefulSteps, MAX_ORB_CELLS } from './open-ways.ts';

/** After this many steps, a sweep of the largest cavern still ends inside the cap. */
const STEPS_BEFORE_SWEEP = 10_000;
const WORK_BEFORE_SWEEP = 100e6;
const WORK_OF_SAMPLING = 60e6;
const MAX_CHARTED_DISTANCE = 200;
/** Rock makes a hopeful step about this many real ones. */
const HOPEFUL_WEIGHT = 2;
/** Tiles whose first estimates are this near the best get a second one, which replaces half of the first. */
const CLOSE_CALL = 6;
/** Counting ways undersells a tile along the border. */
const EDGE_BONUS = 0.7;

/** A tile that has been seen but not stood on. */
export interface Prospect {
  readonly place: Place;
  /** The known steps to it. */
  readonly steps: number;
  /** From it to the Orb, if all that is unseen were open. */
  readonly hopeful: number;
  /** The same in imagined caverns, for the few that are close to the best. */
  readonly sampled?: number;
  /** What going there and on to the Orb is reckoned to cost. Only its differences are in steps. */
  readonly estimate: number;
}

/** Rates the tiles at which the search could go on. */
export class Prospector {
  /** How many places for the Orb the latest rating allowed for. */
  orbCount = 0;
  private readonly random = new Random(1);
  private readonly charting = new Effort(WORK_BEFORE_SWEEP);
  private readonly sampling = new Effort(WORK_OF_SAMPLING);
  /** The places that fit every distance seen. None where the Orb is too far away to list them. */
  private orbPlaces: Point[];

  constructor(private readonly memory: FindMemory) {
    const { at } = memory.view;
    this.orbPlaces = at.distance <= MAX_CHARTED_DISTANCE ? ringAround(at) : [];
  }

  /** Call on every turn. */
  observe(): void {
    const { view, isOnNewTile } = this.memory;
    if (!isOnNewTile) return;
    this.orbPlaces = this.orbPlaces.filter((orb) =>
      view.neighbors.every((place) => manhattan(orb, place) === place.distance),
    );
  }

  /** The Orb alone, once it is in sight. None once the search has grown too long or too wide to weigh every tile. */
  prospects(): Prospect[] {
    const { memory, charting, orbPlaces } = this;
    if (charting.isOver || memory.steps >= STEPS_BEFORE_SWEEP || orbPlaces.length === 0) return [];
    const chart = Chart.of(memory, orbPlaces);
    if (!chart) {
      charting.spend(charting.left);
      return [];
    }
    this.orbCount = chart.orbCells.length;
    const stepsTo = this.stepsToFrontier();
    const frontier = [...stepsTo.keys()];
    charting.spend(chart.cells.length * Math.min(MAX_ORB_CELLS, this.orbCount) + 50 * memory.places.size);
    const rate = (place: Place, hopeful: number): Prospect => {
      const steps = stepsTo.get(place)!;
      const estimate = steps + HOPEFUL_WEIGHT * hopeful - (chart.isAtEdge(place) ? EDGE_BONUS : 0);
      return { place, steps, hopeful, estimate };
    };
    const orb = frontier.find(({ distance }) => distance === 0);
    if (orb || frontier.length < 2)
      return (orb ? [orb] : frontier).map((place) => rate(place, place.distance));
    return this.refined(
      chart,
      hopefulSteps(chart, frontier).map((hopeful, index) => rate(frontier[index]!, hopeful)),
    );
  }

  private refined(chart: Chart, prospects: Prospect[]): Prospect[] {
    const least = bestOf(prospects).estimate;
    const close = prospects.filter(({ estimate }) => estimate < least + CLOSE_CALL);
    if (!chart.shape || close.length === 1 || this.sampling.isOver) return prospects;
    this.sampling.spend(CAVERNS_SAMPLED * chart.cells.length);
    const cells = close.map(({ place }) => chart.cellOf(place));
    const means = new CavernSampler(chart, chart.shape, this.random).meanSteps(cells);
    if (!means) return prospects;
    const sampled = new Map(close.map((prospect, index) => [prospect, means[index]!]));
    // The others are taken to be as much too hopeful as the worst of these, so that none overtakes them unweighed.
    const surcharge = Math.max(...close.map(({ hopeful }, index) => means[index]! - hopeful));
    return prospects.map((each) =>
      sampled.has(each)
        ? { ...each, sampled: sampled.get(each), estimate: each.estimate - each.hopeful + sampled.get(each)! }
        : { ...each, estimate: each.estimate + surcharge },
    );
  }

  private stepsToFrontier(): Map<Place, number> {
    const { memory } = this;
    const steps = new Map([[memory.view.at.id, 0]]);
    const frontier = new Map<Place, number>();
    for (const [from, count] of steps) {
      const exits = memory.exits.get(from);
      if (!exits) frontier.set(memory.places.get(from)!, count);
      for (const { id } of exits ?? []) if (!steps.has(id)) steps.set(id, count + 1);
      this.charting.spend(exits?.length ?? 0);
    }
    return frontier;
  }
}

export function bestOf(prospects: readonly Prospect[]): Prospect {
  return prospects.reduce((best, each) => (each.estimate < best.estimate ? each : best));
}
