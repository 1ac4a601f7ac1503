import { DIRECTIONS, stepFrom } from '../../../core/grid.ts';
import type { Place } from '../../../games/cavern/schemas.ts';
import type { FindMemory } from '../../../games/cavern/world/find-memory.ts';
import { areaAround, type Brush, centerOf, INK, isInView, type Spot } from '../../art/brush.ts';
import { EXPLORER, LADDER } from '../../art/cast.ts';
import type { Scene } from '../../art/easel.ts';
import { blended, flicker, lamplight, paintLight } from '../../art/light.ts';
import { paintMotes, paintText } from '../../art/marks.ts';
import { SANDSTONE } from '../../art/rocks.ts';
import { paintSprite } from '../../art/sprite.tsx';
import { paintTerrain } from '../../art/terrain.ts';
import { TileMap } from '../../art/tile-map.ts';
import { paintCaver, walkerOf } from '../../art/walker.ts';
import { type Pointing, paintOrb, paintPointing } from './features.ts';

const TORCH_REACH = 3.6;

/** The tiles that the torch has shown, in the dark. */
export function findScene(memory: FindMemory, pointing: Pointing): Scene {
  const { at } = memory.view;
  const places = [...memory.places.values()];
  const unexplored = places.filter(({ id }) => !memory.isVisited(id));
  const { known, open } = survey(memory, unexplored);
  return {
    bounds: areaAround(places.map(centerOf), 1.8),
    focus: centerOf(at),
    zoom: { least: 46, close: 56, most: 104 },
    paint(brush) {
      const hero = walkerOf(brush, 'explorer', centerOf(at));
      const reach = TORCH_REACH * flicker(brush);
      paintTerrain(brush, SANDSTONE, (row, col) => !open.get(row, col));
      paintLight(brush, (spot: Spot) => {
        const torch = lamplight(hero.at, spot, reach);
        const share = blended(spot, (row, col) => known.get(row, col) ?? 0);
        return 0.03 + 0.1 * torch + share * (0.4 + 0.55 * torch);
      });
      paintSprite(brush, LADDER, centerOf(places[0]!), { size: 0.85, alpha: 0.8 });
      paintPointing(brush, centerOf(at), pointing);
      for (const place of unexplored) paintUnexplored(brush, place, at);
      paintCaver(brush, EXPLORER, hero);
      paintMotes(brush, hero.at, 2);
    },
  };
}

/** How well each tile is known, from 0 to 1, and which to draw as floor. */
function survey(memory: FindMemory, unexplored: readonly Place[]) {
  const known = new TileMap<number>();
  const open = new TileMap<boolean>();
  for (const { id, row, col } of memory.places.values()) {
    open.set(row, col, true);
    if (!memory.isVisited(id)) continue;
    for (const down of [-1, 0, 1]) {
      for (const across of [-1, 0, 1]) {
        const share = down && across ? 0.5 : 1;
        known.set(row + down, col + across, Math.max(share, known.get(row + down, col + across) ?? 0));
      }
    }
  }
  // What lies behind an unexplored tile must not look like a wall, so the floor runs on into the dark.
  for (const place of unexplored) {
    known.set(place.row, place.col, 1);
    for (const { row, col } of DIRECTIONS.map((direction) => stepFrom(place, direction))) {
      if (known.get(row, col) === 1) continue;
      open.set(row, col, true);
      known.set(row, col, 0);
    }
  }
  return { known, open };
}

function paintUnexplored(brush: Brush, place: Place, here: Place): void {
  const spot = centerOf(place);
  if (!isInView(brush, spot)) return;
  const isCloser = place.distance < here.distance;
  const look = isCloser ? { color: INK.outline, plate: INK.magic } : { color: INK.plain, plate: '#2a2036' };
  if (place.distance === 0) paintOrb(brush, spot);
  else if (brush.scale > 16)
    paintText(brush, String(place.distance), spot, { size: Math.max(0.24, 10 / brush.scale), ...look });
}
