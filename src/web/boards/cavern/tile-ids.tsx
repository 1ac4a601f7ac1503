import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Point } from '../../../core/grid.ts';
import { type Brush, centerOf, INK, isInView, shifted } from '../../art/brush.ts';
import type { Scene } from '../../art/easel.ts';
import { paintText } from '../../art/marks.ts';

/** In pixels to a tile: from where on an id has room. */
const IDS_FROM = 24;

type Named = Point & { readonly id: number };

interface TileIds {
  /** The scene with the ids on it, if they are wanted. */
  readonly scene: Scene;
  /** For the foot of the stage. */
  readonly note?: string;
  readonly control?: VNode;
}

/** Bots, their logs and reviews know a tile only by its id, so a replay shows them. `tiles` are those on show. */
export function useTileIds(
  scene: Scene,
  tiles: Iterable<Named> | undefined,
  at: number,
  pointed: Point | undefined,
): TileIds {
  const [areShown, setShown] = useState(true);
  if (!tiles) return { scene };
  const all = [...tiles];
  const under = all.find(({ row, col }) => row === pointed?.row && col === pointed.col);
  const paint = (brush: Brush): void => {
    scene.paint(brush);
    if (brush.scale >= IDS_FROM) for (const tile of all) if (tile.id !== at) paintId(brush, tile);
  };
  return {
    scene: areShown ? { ...scene, paint } : scene,
    note: under ? `Tile ${under.id}: row ${under.row}, column ${under.col}` : `On tile ${at}`,
    control: (
      <label class="dim tick">
        <input type="checkbox" checked={areShown} onChange={() => setShown(!areShown)} /> Tile ids
      </label>
    ),
  };
}

/** In the top corner, clear of the gold, the distances and the weights. */
function paintId(brush: Brush, tile: Named): void {
  const spot = centerOf(tile);
  if (!isInView(brush, spot)) return;
  const size = Math.max(0.18, 10 / brush.scale);
  const place = brush.scale < 1.5 * IDS_FROM ? shifted(spot, 0, -0.28) : shifted(spot, -0.24, -0.33);
  paintText(brush, String(tile.id), place, { size, color: INK.frost });
}
