import { copyWith } from '../../core/copy.ts';
import { listOf } from '../../core/errors.ts';
import type { GameState, Outcome, Refusal } from '../../core/game.ts';
import { manhattan } from '../../core/grid.ts';
import { formatNumber } from '../../core/text.ts';
import { type Cavern, type Place, pathOf, type Tile, type Truth, type World } from './schemas.ts';
import { FEW_EDGES, type Network, surveyOf } from './world/network.ts';
import { budgetOf, MAX_FIND_STEPS, multiplierFor, scoreOf } from './world/scoring.ts';

export type Ending = 'escaped' | 'found' | 'lost' | 'trapped' | 'crushed' | 'stranded' | 'forfeit';

type Events = readonly Cavern['event'][];

/** Where edges cost nothing, only this keeps a game within the memory of a thread and the size of a replay. */
const MAX_SCRAM_STEPS = 3_000_000;

const NO_EVENTS: Events = [];
const MAX_NEIGHBORS_NAMED = 8;

export class CavernState implements GameState<Cavern> {
  readonly options = {};
  readonly seat = 0;
  readonly opening: Events;
  phase: Truth['phase'] = 'find';
  outcome: Outcome | null = null;
  private network: Network;
  private at: Tile;
  private trail: number[];
  private readonly orb: Tile;
  private readonly minFind: number;
  private readonly emptied = new Set<number>();
  private readonly neighborsOfHubs = new Map<Tile, readonly Place[]>();
  private steps = 0;
  private spent = 0;
  private gold = 0;

  constructor(private readonly world: World) {
    const { network, cheapest } = surveyOf(world.find);
    this.network = network;
    this.minFind = cheapest;
    this.orb = network.tile(world.find.target);
    this.at = network.tile(world.find.start);
    this.trail = [this.at.id];
    this.opening = this.at === this.orb ? this.shiftWalls() : NO_EVENTS;
  }

  view(): Cavern['view'] {
    const { at, gold } = this;
    if (this.phase === 'scram') {
      const stepsLeft = this.budget - this.spent;
      return { phase: 'scram', at: at.id, exit: this.world.scram.target, stepsLeft, gold };
    }
    const neighbors =
      this.neighborsOfHubs.get(at) ?? at.edges.map(({ to }) => this.placeOf(this.network.tile(to)));
    if (neighbors.length > FEW_EDGES) this.neighborsOfHubs.set(at, neighbors);
    return { phase: 'find', at: this.placeOf(at), neighbors };
  }

  act(action: Cavern['action']): Events | Refusal {
    if (this.phase === 'find') {
      if (action.type === 'move') return this.checkPath([action.to]) ?? this.search(action.to);
      return { refused: `"${action.type}" is for the scram phase; until the Orb is found, only "move"` };
    }
    if (action.type !== 'leave') return this.checkPath(pathOf(action)) ?? this.scram(pathOf(action));
    // For the forms of the assignment in which a solver must pick gold up, and may not.
    const { goldLeft = 0 } = action;
    if (goldLeft > this.gold)
      return { refused: `"goldLeft" is more than the ${this.gold} gold that you have` };
    this.gold -= goldLeft;
    this.end(this.at.id === this.world.scram.target ? 'escaped' : 'stranded');
    return NO_EVENTS;
  }

  legalActions(): Cavern['action'][] {
    const moves = this.at.edges.flatMap(({ to }) =>
      this.checkPath([to]) ? [] : { type: 'move' as const, to },
    );
    return this.phase === 'find' ? moves : [...moves, { type: 'leave' }];
  }

  clone(): CavernState {
    return copyWith(this, { trail: [...this.trail], emptied: new Set(this.emptied) });
  }

  forfeit(): Outcome {
    return this.outcomeFor('forfeit');
  }

  reveal(): Truth {
    const { phase, trail, steps, minFind, multiplier, budget, gold } = this;
    const { length } = trail;
    return {
      phase,
      layout: this.world[phase],
      at: this.at.id,
      // Copied only when read, or a long game's frames would take quadratic room.
      get trail() {
        return trail.slice(0, length);
      },
      steps,
      minFind,
      multiplier,
      budget,
      stepsLeft: budget - this.spent,
      gold,
    };
  }

  /** Not worked out at the start, as an imagined scram is dug only when it is needed. */
  private get budget(): number {
    return budgetOf(this.world.scram);
  }

  private get multiplier(): number | null {
    const isFound = this.phase === 'scram' || this.at === this.orb;
    return isFound ? multiplierFor(this.steps, this.minFind) : null;
  }

  private placeOf(tile: Tile): Place {
    return { id: tile.id, row: tile.row, col: tile.col, distance: manhattan(tile, this.orb) };
  }

  private checkPath(path: readonly number[]): Refusal | undefined {
    if (path.length === 0) return { refused: 'a walk needs at least one tile' };
    if (this.trail.length - 1 + path.length > MAX_SCRAM_STEPS)
      return { refused: `too many steps: the limit is ${formatNumber(MAX_SCRAM_STEPS)} a scram` };
    let from = this.at;
    for (const id of path) {
      if (!this.network.edge(from, id)) return { refused: describeMissingEdge(from, id) };
      from = this.network.tile(id);
    }
    return undefined;
  }

  private search(id: number): Events {
    this.steps++;
    this.stepOnto(id);
    if (this.at === this.orb && !this.world.endsAtOrb) return this.shiftWalls();
    if (this.at === this.orb) this.end('found');
    else if (this.steps === MAX_FIND_STEPS) this.end('lost');
    else if (this.at.edges.length === 0) this.end('trapped');
    return NO_EVENTS;
  }

  private shiftWalls(): Events {
    const { scram } = this.world;
    this.phase = 'scram';
    this.network = surveyOf(scram).network;
    this.trail = [];
    this.stepOnto(scram.start);
    this.pickUpGold();
    const tiles = scram.tiles.with(this.network.nodeOf(scram.start), { ...this.at, gold: 0 });
    return [{ type: 'map', rows: scram.rows, cols: scram.cols, tiles }];
  }

  private scram(path: readonly number[]): Events {
    for (const id of path) {
      const { weight } = this.network.edge(this.at, id)!;
      if (this.spent + weight > this.budget) {
        this.end('crushed');
        break;
      }
      this.spent += weight;
      this.stepOnto(id);
      this.pickUpGold();
    }
    return NO_EVENTS;
  }

  private stepOnto(id: number): void {
    this.at = this.network.tile(id);
    this.trail.push(id);
  }

  private pickUpGold(): void {
    if (this.at.gold === 0 || this.emptied.has(this.at.id)) return;
    this.emptied.add(this.at.id);
    this.gold += this.at.gold;
  }

  private end(ending: Ending): void {
    this.outcome = this.outcomeFor(ending);
  }

  private outcomeFor(ending: Ending): Outcome {
    const { steps, minFind, multiplier } = this;
    // Only gold that gets out counts, so that it can be set against par.
    const gold = ending === 'escaped' ? this.gold : 0;
    return {
      ending,
      scores: [scoreOf(multiplier ?? 0, gold)],
      stats: [{ steps, minFind, multiplier, gold }],
    };
  }
}

function describeMissingEdge(from: Tile, id: number): string {
  const cause = `no edge leads from tile ${from.id} to tile ${id}`;
  if (from.edges.length === 0 || from.edges.length > MAX_NEIGHBORS_NAMED) return cause;
  const neighbors = from.edges.map(({ to }) => String(to));
  return `${cause}; go to ${listOf(neighbors, 'or')}`;
}
