// Draws find caverns that fit what was seen.
import { InputError } from '../../../core/errors.ts';
import { manhattan, type Point, samePoint, stepFrom } from '../../../core/grid.ts';
import type { Random } from '../../../core/random.ts';
import { CavernSampler } from '../bots/champion/cavern-sampler.ts';
import { Chart, ringAround, UNSEEN } from '../bots/champion/chart.ts';
import { DENSITY } from '../generate.ts';
import type { Edge, Layout, Place } from '../schemas.ts';
import type { FindMemory } from '../world/find-memory.ts';
import { surveyOf } from '../world/network.ts';

/** A cavern is chosen among so many samples, by their odds. */
const SAMPLES = 4;
const MOST_ATTEMPTS = 200;
const FARTHEST_ORB = 100_000;
/** The order in which the generator lists a tile's edges. */
const SIDES = ['N', 'W', 'S', 'E'] as const;

interface Site extends Point {
  readonly id: number;
}

export interface FindCavern {
  readonly layout: Layout;
  /** Whether the generator could have dug it. */
  readonly isUsual: boolean;
}

export class FindDealer {
  private readonly seen: readonly Place[];
  private readonly orbPlaces: readonly Point[];
  private readonly chart: Chart | undefined;

  constructor(private readonly memory: FindMemory) {
    const seen = [...memory.places.values()];
    const nearest = seen.reduce((best, place) => (place.distance < best.distance ? place : best));
    if (nearest.distance > FARTHEST_ORB) throw new InputError('the Orb is too far away to list its places');
    this.seen = seen;
    this.orbPlaces = ringAround(nearest).filter((orb) =>
      seen.every((place) => manhattan(orb, place) === place.distance),
    );
    if (this.orbPlaces.length === 0) throw new Error('no place for the Orb fits all the distances');
    this.chart = Chart.of(memory, this.orbPlaces);
  }

  draw(random: Random): FindCavern {
    const usual = this.drawUsual(random);
    return { layout: usual ?? this.drawHandMade(random), isUsual: usual !== undefined };
  }

  private drawUsual(random: Random): Layout | undefined {
    const { chart } = this;
    if (!chart?.shape) return undefined;
    const { cols } = chart.shape;
    const sampler = new CavernSampler(chart, chart.shape, random);
    let chosen: { rows: number; orb: Point; unseen: Site[] } | undefined;
    for (let attempt = 0, made = 0, total = 0; attempt < MOST_ATTEMPTS && made < SAMPLES; attempt++) {
      const sample = sampler.sample();
      if (!sample) continue;
      made++;
      total += sample.odds;
      if (!random.chance(sample.odds / total)) continue;
      const unseen = this.unseenWhere((cell) => sampler.isOpen(cell)).map(({ row, col }) => ({
        id: row * cols + col,
        row,
        col,
      }));
      chosen = { rows: sample.rows, orb: chart.pointOf(sample.orb), unseen };
    }
    const layout = chosen && { ...this.layoutOf(chosen.unseen, chosen.orb), rows: chosen.rows, cols };
    // A hand-made cavern can look like a generated one, and lack an edge that the sampler counted on.
    return layout && surveyOf(layout).cheapest < Infinity ? layout : undefined;
  }

  /** Nothing says how it goes on, so cells are opened at random, and a tunnel leads to the Orb if nothing else does. */
  private drawHandMade(random: Random): Layout {
    const { chart, seen, memory } = this;
    const orb = chart?.orbCells.length
      ? chart.pointOf(random.pick(chart.orbCells))
      : random.pick(this.orbPlaces);
    const points = this.unseenWhere(() => random.chance(DENSITY));
    if (![...seen, ...points].some((point) => samePoint(point, orb))) points.push(orb);
    let id = -1;
    const unseen = points.map(({ row, col }) => {
      while (memory.places.has(++id));
      return { id, row, col };
    });
    const layout = this.layoutOf(unseen, orb);
    const frontier = seen.filter((place) => !memory.isVisited(place.id));
    if (surveyOf(layout).cheapest < Infinity || frontier.length === 0) return layout;
    const mouth = random.pick(frontier).id;
    const tunnel = { to: layout.target, weight: 1 };
    return {
      ...layout,
      tiles: layout.tiles.map((tile) =>
        tile.id === mouth ? { ...tile, edges: [...tile.edges, tunnel] } : tile,
      ),
    };
  }

  private unseenWhere(isOpen: (cell: number) => boolean): Point[] {
    const { chart } = this;
    const points: Point[] = [];
    chart?.cells.forEach((known, cell) => {
      if (known === UNSEEN && isOpen(cell)) points.push(chart.pointOf(cell));
    });
    return points;
  }

  /** A tile that was stood on has the edges that were seen. Any other is joined to the tiles around it. */
  private layoutOf(unseen: readonly Site[], orb: Point): Layout {
    const { memory, seen } = this;
    const sites = [...seen, ...unseen].sort((a, b) => a.id - b.id);
    const [rows, cols] = (['row', 'col'] as const).map((axis) =>
      sites.reduce((most, site) => Math.max(most, site[axis] + 1), 0),
    ) as [number, number];
    const keyOf = ({ row, col }: Point): number => row * (cols + 1) + col;
    const byPlace = new Map(sites.map((site) => [keyOf(site), site]));
    const waysBack = new Map<number, number[]>();
    for (const [from, exits] of memory.exits) {
      for (const { id } of exits)
        if (!memory.isVisited(id)) waysBack.set(id, [...(waysBack.get(id) ?? []), from]);
    }
    const edgesOf = (site: Site): Edge[] => {
      let ids = memory.exits.get(site.id)?.map(({ id }) => id);
      if (!ids) {
        const back = waysBack.get(site.id) ?? [];
        ids = [];
        for (const side of SIDES) {
          const id = byPlace.get(keyOf(stepFrom(site, side)))?.id;
          if (id !== undefined && (!memory.isVisited(id) || back.includes(id))) ids.push(id);
        }
        for (const id of back) if (!ids.includes(id)) ids.push(id);
      }
      return ids.map((to) => ({ to, weight: 1 }));
    };
    const tiles = sites.map((site) => ({
      id: site.id,
      row: site.row,
      col: site.col,
      gold: 0,
      edges: edgesOf(site),
    }));
    return { rows, cols, tiles, start: seen[0]!.id, target: byPlace.get(keyOf(orb))!.id };
  }
}
