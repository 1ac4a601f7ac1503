import type { TurnMessage } from '../../core/bot.ts';
import { DIRECTION_NAMES, DIRECTIONS, type Point } from '../../core/grid.ts';
import { blankObservation, type Encoder, type Encoding, FULL, shareOf } from '../../core/simulation.ts';
import { COLS, ROWS } from './generate.ts';
import { type Cavern, type FindView, pathOf, type ScramView } from './schemas.ts';
import { directionBetween } from './world/exits.ts';
import { ScramMemory } from './world/scram-memory.ts';

const PLANE = { here: 0, open: 1, visits: 2, distance: 3, gold: 4, eastWeight: 5, southWeight: 6, count: 7 };
const EXIT = { exists: 0, visits: 1, isNearer: 2, weight: 3, gold: 4, isSafe: 5, size: 6 };
/** What counts as 1. */
const MOST = {
  visits: 5,
  distance: ROWS.max + COLS.max,
  weight: 15,
  tileGold: 1000,
  time: 1500,
  spare: 255,
  gold: 50_000,
  steps: 1000,
};
const LEAVE = DIRECTIONS.length;

const PARTS = {
  status: [7],
  exits: [DIRECTIONS.length, EXIT.size],
  board: [PLANE.count, ROWS.max, COLS.max],
};

interface Way extends Point {
  readonly id: number;
  /** Those of EXIT from `isNearer` on. */
  readonly facts: readonly number[];
}

class CavernEncoder implements Encoder<Cavern> {
  readonly observation: Uint8Array;
  readonly mask = new Uint8Array(LEAVE + 1);
  scoreSoFar = 0;
  private readonly parts: Record<keyof typeof PARTS, Uint8Array>;
  private readonly visits = new Map<number, number>();
  private scram: ScramMemory | undefined;
  private here: Point = { row: 0, col: 0 };
  private ways: (Way | undefined)[] = [];
  private steps = -1;

  constructor() {
    [this.observation, this.parts] = blankObservation(PARTS);
  }

  observe({ view, lastAction, events }: TurnMessage<Cavern>): void {
    if (!this.scram) this.steps++;
    if (view.phase === 'find') this.seeFind(view);
    else if (this.scram) this.seeScram(view, pathOf(lastAction));
    else this.seeMap(events[0]!, view);
  }

  choose(choice: number): Cavern['action'] {
    return choice === LEAVE ? { type: 'leave' } : { type: 'move', to: this.ways[choice]!.id };
  }

  private seeFind({ at, neighbors }: FindView): void {
    for (const place of [at, ...neighbors]) {
      this.mark(PLANE.open, place, FULL);
      this.mark(PLANE.distance, place, shareOf(place.distance, MOST.distance));
    }
    this.visit(at.id, at);
    this.parts.status.set([0, shareOf(at.distance, MOST.distance), shareOf(this.steps, MOST.steps)]);
    this.offer(
      at,
      neighbors.map(({ id, row, col, distance }) => ({
        id,
        row,
        col,
        facts: [FULL * Number(distance < at.distance), 0, 0, FULL],
      })),
    );
  }

  private seeMap(map: Cavern['event'], view: ScramView): void {
    const scram = new ScramMemory(map, view);
    const { network, costOut } = scram;
    this.scram = scram;
    this.visits.clear();
    this.parts.board.fill(0);
    map.tiles.forEach((tile, node) => {
      this.mark(PLANE.open, tile, FULL);
      this.mark(PLANE.distance, tile, shareOf(costOut[node]!, MOST.time));
      this.mark(PLANE.gold, tile, shareOf(tile.gold, MOST.tileGold));
      for (const { to, weight } of tile.edges) {
        const direction = directionBetween(tile, network.tile(to));
        if (direction === 'E' || direction === 'S')
          this.mark(
            direction === 'E' ? PLANE.eastWeight : PLANE.southWeight,
            tile,
            shareOf(weight, MOST.weight),
          );
      }
    });
    this.seeScram(view, [view.at]);
  }

  private seeScram(view: ScramView, path: readonly number[]): void {
    const scram = this.scram!;
    const { network, costOut } = scram;
    scram.see(view, path);
    for (const id of path) {
      this.visit(id, network.tile(id));
      this.mark(PLANE.gold, network.tile(id), 0);
    }
    const costFrom = (id: number): number => costOut[network.nodeOf(id)]!;
    this.scoreSoFar = view.gold;
    this.parts.status.set([
      FULL,
      shareOf(costFrom(view.at), MOST.time),
      shareOf(this.steps, MOST.steps),
      shareOf(view.stepsLeft, MOST.time),
      shareOf(scram.spare, MOST.spare),
      shareOf(view.gold, MOST.gold),
      FULL * Number(view.at === view.exit),
    ]);
    const ways = scram.here.edges.map((edge) => {
      const { id, row, col } = network.tile(edge.to);
      const isNearer = edge.weight + costFrom(id) === costFrom(view.at);
      const facts = [
        FULL * Number(isNearer),
        shareOf(edge.weight, MOST.weight),
        shareOf(scram.goldAt(id), MOST.tileGold),
        FULL * Number(scram.isSafe(edge)),
      ];
      return { id, row, col, facts };
    });
    this.offer(scram.here, ways);
  }

  /** A tunnel of a hand-made cavern takes a direction that is free. */
  private offer(here: Point, all: readonly Way[]): void {
    const { exits } = this.parts;
    this.mark(PLANE.here, this.here, 0);
    this.mark(PLANE.here, here, FULL);
    this.here = here;
    const directions = all.map((way) => directionBetween(here, way));
    const tunnels = all.filter((_, index) => !directions[index]);
    this.ways = DIRECTIONS.map((direction) => all[directions.indexOf(direction)] ?? tunnels.shift());
    exits.fill(0);
    this.ways.forEach((way, slot) => {
      this.mask[slot] = Number(way !== undefined);
      if (way)
        exits.set([FULL, shareOf(this.visits.get(way.id) ?? 0, MOST.visits), ...way.facts], slot * EXIT.size);
    });
    this.mask[LEAVE] = Number(this.scram !== undefined);
  }

  private visit(id: number, point: Point): void {
    const visits = (this.visits.get(id) ?? 0) + 1;
    this.visits.set(id, visits);
    this.mark(PLANE.visits, point, shareOf(visits, MOST.visits));
  }

  private mark(plane: number, { row, col }: Point, value: number): void {
    if (row < ROWS.max && col < COLS.max) this.parts.board[(plane * ROWS.max + row) * COLS.max + col] = value;
  }
}

export const encoding: Encoding<Cavern> = {
  cutOffs: ['lost'],
  parts: () => PARTS,
  choices: () => [...DIRECTIONS.map((direction) => DIRECTION_NAMES[direction]), 'leave'],
  start: () => new CavernEncoder(),
};
