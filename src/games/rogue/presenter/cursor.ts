import { type Direction, type Point, samePoint, stepFrom } from '../../../core/grid.ts';
import { cornerOfKey, directionOfKey, type Key } from '../../../core/presenter.ts';
import type { ItemKind } from '../content/kinds.ts';
import type { View } from '../schemas.ts';
import { STAIRS } from '../world/glyphs.ts';
import { Grid, OFF_BOARD } from '../world/grid.ts';
import { nearestFirst } from '../world/sightings.ts';

/** A place on the board that a person is looking at, or is about to throw `item` at. */
export class Cursor {
  place: Point;
  private readonly grid: Grid;
  private readonly stops: readonly Point[];

  constructor(
    view: View,
    readonly item?: ItemKind,
  ) {
    this.grid = Grid.of(view.terrain);
    const stairs = [...view.terrain.join('').matchAll(new RegExp(STAIRS, 'g'))].map(({ index }) =>
      this.grid.point(index),
    );
    const finds = item ? [] : nearestFirst(view, [...view.items, ...stairs]);
    this.stops = [...nearestFirst(view, view.monsters), ...finds].map(({ row, col }) => ({ row, col }));
    this.place = this.stops[0] ?? { row: view.hero.row, col: view.hero.col };
  }

  /** Whether the key was one that moves the cursor. */
  press(key: Key): boolean {
    const direction = directionOfKey(key);
    const ways: readonly Direction[] | undefined = direction ? [direction] : cornerOfKey(key);
    const next = ways
      ? ways.reduce<Point>((place, way) => stepFrom(place, way), this.place)
      : this.stops[(this.stops.findIndex((stop) => samePoint(stop, this.place)) + 1) % this.stops.length];
    if (!ways && key !== 'tab') return false;
    if (next && this.grid.cell(next) !== OFF_BOARD) this.place = next;
    return true;
  }

  /** The place, and then whatever else the throw would cover. */
  marks(): Point[] {
    const area = this.grid.square(this.grid.cell(this.place), this.item?.use?.area?.radius ?? 0);
    return [this.place, ...area.map((cell) => this.grid.point(cell))];
  }
}
