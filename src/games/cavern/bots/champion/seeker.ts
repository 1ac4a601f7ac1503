import { plural } from '../../../../core/text.ts';
import { nameWay } from '../../world/exits.ts';
import type { FindMemory } from '../../world/find-memory.ts';
import type { Finder } from '../policy.ts';
import { bestOf, Prospector } from './prospector.ts';
import { Sweep } from './sweep.ts';

/** Explores the tile from which, the walk to it included, the Orb seems nearest. */
export class Seeker implements Finder {
  private readonly prospector: Prospector;
  /** Last step first. */
  private route: number[] = [];
  private sweep: Sweep | undefined;
  private isShutIn = false;

  constructor(private readonly memory: FindMemory) {
    this.prospector = new Prospector(memory);
  }

  observe(): void {
    this.prospector.observe();
    if (this.route.pop() !== this.memory.view.at.id) this.route = [];
  }

  step(): number {
    const { memory } = this;
    if (this.route.length === 0 && !this.isShutIn) {
      const prospects = this.prospector.prospects();
      const goal = prospects.length > 0 ? bestOf(prospects).place.id : this.nextOfSweep();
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
    const { memory, route } = this;
    const { orbCount } = this.prospector;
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
}
