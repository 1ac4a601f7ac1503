import { useState } from 'preact/hooks';
import type { Point } from '../../core/grid.ts';
import { type Spot, tileAt } from '../art/brush.ts';

/** The tile under the mouse, and the listener that keeps it. It is forgotten when `stamp` changes. */
export function useHoveredTile(stamp?: unknown): [Point | undefined, (spot: Spot | undefined) => void] {
  const [hovered, setHovered] = useState<{ tile: Point; stamp: unknown }>();
  const current = hovered?.stamp === stamp ? hovered?.tile : undefined;
  const onHover = (spot: Spot | undefined): void => {
    const tile = spot && tileAt(spot);
    if (tile?.row !== current?.row || tile?.col !== current?.col) setHovered(tile && { tile, stamp });
  };
  return [current, onHover];
}
