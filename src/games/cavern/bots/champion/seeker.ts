import { manhattan, type Point } from '../../../../core/grid.ts';
import { Random } from '../../../../core/random.ts';
import { plural } from '../../../../core/text.ts';
import { nameWay } from '../../exits.ts';
import type { FindMemory } from '../../find-memory.ts';
import type { Place } from '../../schemas.ts';
import { Effort } from '../../solver/effort.ts';
import type { Finder } from '../policy.ts';
import { CAVERNS_SAMPLED, CavernSampler } from './cavern-sampler.ts';
import { Chart } from './chart.ts';
import { hopefulSteps, MAX_ORB_CELLS } from './open-ways.ts';
import { Sweep } from './sweep.ts';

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

interface Prospect {
  readonly place: Place;
  /** Known steps to the tile, and estimated ones from it to the Orb. */
  readonly estimate: number;
  readonly hopeful: number;
}

/** Explores the tile from which, the walk to it included, the Orb seems nearest. */
export class Seeker implements Finder {
  private readonly random = new Random(1);
  private readonly charting = new Effort(WORK_BEFORE_SWEEP);
  private readonly sampling = new Effort(WORK_OF_SAMPLING);
  /** The places that fit every distance seen. None where the Orb is too far away to list them. */
  private orbPlaces: Point[];
  private orbCount = 0;
  /** Last step first. */
  private route: number[] = [];
  private sweep: Sweep | undefined;
  private isShutIn = false;

  constructor(private readonly memory: FindMemory) {
    const { at } = memory.view;
    this.orbPlaces = at.distance <= MAX_CHARTED_DISTANCE ? ringAround(at) : [];
  }

  observe(): void {
    const { at, neighbors } = this.memory.view;
    if (this.memory.isOnNewTile) {
      this.orbPlaces = this.orbPlaces.filter((orb) =>
        neighbors.every((place) => manhattan(orb, place) === place.distance),
      );
    }
    if (this.route.pop() !== at.id) this.route = [];
  }

  step(): number {
    const { memory } = this;
    if (this.route.length === 0 && !this.isShutIn) {
      const goal = this.bestProspect() ?? this.nextOfSweep();
      this.route = goal === undefined ? [] : memory.routeTo(goal).reverse();
      if (this.route.length === 0) {
        // One-way edges have cut that tile off, or all of them.
        this.sweep = undefined;
        this.route = memory.routeTo((id) => !memory.isVisited(id)).reverse();
        this.isShutIn = this.route.length === 0;
      }
    }
    return this.route.at(-1) ?? memory.view.neighbors[0]!.id;
  }

  explain(): string {
    const { memory, route, orbCount } = this;
    if (this.isShutIn) return 'No way leads from here to a tile that is still unexplored.';
    const go = `Go ${nameWay(memory.view.at, memory.places.get(route.at(-1)!)!)}`;
    if (memory.places.get(route[0]!)!.distance === 0) return `${go}, to the Orb.`;
    const goal = route.length === 1 ? 'that tile' : `an unexplored tile ${plural(route.length, 'step')} away`;
    if (this.sweep) return `${go}: ${goal} is next in a sweep of the whole cavern.`;
    const orb = orbCount === 1 ? "the Orb's one possible place" : `the Orb's ${orbCount} possible places`;
    return `${go}: ${goal} is the best bet for ${orb}.`;
  }

  private nextOfSweep(): number | undefined {
    this.sweep ??= new Sweep(this.memory);
    return this.sweep.goal();
  }

  /** Undefined once the search has grown too long or too wide to weigh every tile. */
  private bestProspect(): number | undefined {
    const { memory, charting, orbPlaces } = this;
    if (charting.isOver || memory.steps >= STEPS_BEFORE_SWEEP || orbPlaces.length === 0) return undefined;
    const chart = Chart.of(memory, orbPlaces);
    if (!chart) {
      charting.spend(charting.left);
      return undefined;
    }
    this.orbCount = chart.orbCells.length;
    const stepsTo = this.stepsToFrontier();
    const frontier = [...stepsTo.keys()];
    charting.spend(chart.cells.length * Math.min(MAX_ORB_CELLS, this.orbCount) + 50 * memory.places.size);
    const orb = frontier.find(({ distance }) => distance === 0);
    if (orb || frontier.length < 2) return (orb ?? frontier[0])?.id;

    const prospects = hopefulSteps(chart, frontier).map((hopeful, index) => {
      const place = frontier[index]!;
      const estimate =
        stepsTo.get(place)! + HOPEFUL_WEIGHT * hopeful - (chart.isAtEdge(place) ? EDGE_BONUS : 0);
      return { place, hopeful, estimate };
    });
    const least = bestOf(prospects).estimate;
    return bestOf(
      this.refined(
        chart,
        prospects.filter(({ estimate }) => estimate < least + CLOSE_CALL),
      ),
    ).place.id;
  }

  private refined(chart: Chart, prospects: Prospect[]): Prospect[] {
    if (!chart.shape || prospects.length === 1 || this.sampling.isOver) return prospects;
    this.sampling.spend(CAVERNS_SAMPLED * chart.cells.length);
    const cells = prospects.map(({ place }) => chart.cellOf(place));
    const sampled = new CavernSampler(chart, chart.shape, this.random).meanSteps(cells);
    if (!sampled) return prospects;
    return prospects.map((each, index) => ({
      ...each,
      estimate: each.estimate - each.hopeful + sampled[index]!,
    }));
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

function bestOf(prospects: readonly Prospect[]): Prospect {
  return prospects.reduce((best, each) => (each.estimate < best.estimate ? each : best));
}

function ringAround(centre: Place): Point[] {
  const ring: Point[] = [];
  for (let down = -centre.distance; down <= centre.distance; down++) {
    const across = centre.distance - Math.abs(down);
    for (const col of new Set([centre.col - across, centre.col + across]))
      ring.push({ row: centre.row + down, col });
  }
  return ring.filter(({ row, col }) => row >= 0 && col >= 0);
}
