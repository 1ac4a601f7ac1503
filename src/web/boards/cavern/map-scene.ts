import { formatNumber } from '../../../core/text.ts';
import type { Tile } from '../../../games/cavern/schemas.ts';
import type { Network } from '../../../games/cavern/world/network.ts';
import {
  type Area,
  areaAround,
  type Brush,
  centerOf,
  grain,
  INK,
  isInView,
  type Spot,
  shifted,
} from '../../art/brush.ts';
import { BONES, EXPLORER } from '../../art/cast.ts';
import type { Scene } from '../../art/easel.ts';
import { flicker, lamplight, paintLight } from '../../art/light.ts';
import { type Pen, paintBurst, paintDisc, paintLines, paintPuff } from '../../art/marks.ts';
import { IRONSTONE, SANDSTONE } from '../../art/rocks.ts';
import { paintSprite } from '../../art/sprite.tsx';
import { paintTerrain } from '../../art/terrain.ts';
import { TileMap } from '../../art/tile-map.ts';
import { paintCaver, walkerOf } from '../../art/walker.ts';
import {
  type Pointing,
  paintBarrier,
  paintEdges,
  paintExit,
  paintGold,
  paintOrb,
  paintPointing,
} from './features.ts';

/** A cavern that is shown whole. Tiles go by id. */
interface CavernMap {
  readonly phase: 'find' | 'scram';
  readonly network: Network;
  readonly at: number;
  readonly target: number;
  goldAt(id: number): number;
  /** What the latest step picked up. */
  readonly picked?: number;
  readonly ending?: string;
  readonly wayOut?: readonly number[];
  readonly trail?: readonly number[];
  readonly championsTrail?: readonly number[];
  readonly pointing?: Pointing;
}

const tileIndexes = new WeakMap<Network, { tiles: TileMap<Tile>; bounds: Area }>();

export function tileIndexOf(network: Network): { tiles: TileMap<Tile>; bounds: Area } {
  if (!tileIndexes.has(network)) {
    tileIndexes.set(network, {
      tiles: TileMap.of(network.tiles),
      bounds: areaAround(network.tiles.map(centerOf), 1.6),
    });
  }
  return tileIndexes.get(network)!;
}

export function mapScene(map: CavernMap): Scene {
  const { network, phase, picked = 0 } = map;
  const { tiles, bounds } = tileIndexOf(network);
  const isScram = phase === 'scram';
  const spotOf = (id: number): Spot => centerOf(network.tile(id));
  const [here, target] = [spotOf(map.at), spotOf(map.target)];
  const apart = map.championsTrail ? 0.09 : 0;
  const trails: [Spot[][], Pen][] = [
    [
      stretchesOf(map.trail, (id) => shifted(spotOf(id), -apart, -apart)),
      { color: INK.lamp, width: 0.1, isOutlined: true },
    ],
    [
      stretchesOf(map.championsTrail, (id) => shifted(spotOf(id), apart, apart)),
      { color: INK.rival, width: 0.1, dash: [0.16, 0.173], isOutlined: true },
    ],
    [
      [[here, ...(map.wayOut ?? []).map(spotOf)]],
      { color: INK.frost, width: 0.08, dash: [0, 0.2], alpha: 0.9 },
    ],
  ];
  return {
    bounds,
    focus: here,
    zoom: { least: 44, close: 62, most: 96 },
    paint(brush) {
      const quake = 1 - brush.progress('quake', map.ending === 'crushed' ? 'crushed' : phase, 1100);
      brush.context.translate(0.12 * quake * Math.sin(quake * 60), 0.08 * quake * Math.cos(quake * 47));
      const hero = walkerOf(brush, 'explorer', here);
      const reach = 5 * flicker(brush);
      paintTerrain(brush, isScram ? IRONSTONE : SANDSTONE, (row, col) => !tiles.get(row, col));
      paintLight(
        brush,
        (spot) => 0.58 + 0.45 * lamplight(hero.at, spot, reach) + 0.3 * lamplight(target, spot, 3),
      );
      for (const [lines, pen] of trails) paintLines(brush, lines, pen);
      const shown = network.tiles.filter((tile) => isInView(brush, centerOf(tile)));
      for (const tile of shown) {
        paintBarrier(brush, tile, tiles.get(tile.row, tile.col + 1));
        paintBarrier(brush, tile, tiles.get(tile.row + 1, tile.col));
        paintEdges(brush, network, tile, isScram);
      }
      for (const tile of shown) {
        if (isScram && map.goldAt(tile.id) > 0) paintGold(brush, centerOf(tile), map.goldAt(tile.id));
      }
      (isScram ? paintExit : paintOrb)(brush, target);
      paintPointing(brush, here, map.pointing ?? {});
      const hasWon = map.ending === 'escaped' || map.ending === 'found';
      if (map.ending && !hasWon) paintSprite(brush, BONES, hero.at, { size: Math.max(1, 22 / brush.scale) });
      else paintCaver(brush, EXPLORER, hero);
      const pickUp = brush.progress('pick-up', map.at, 900);
      if (picked > 0) paintPuff(brush, `+${formatNumber(picked)}`, here, INK.gold, pickUp);
      const cheer = brush.progress('ending', map.ending, 1200);
      if (hasWon) paintBurst(brush, here, INK.gold, cheer, 3);
      if (isScram && brush.time > 0) paintFallingGrit(brush);
    },
  };
}

/** Each stretch that a walk covers, once: a lost explorer treads the same few a hundred thousand times. */
function stretchesOf(walk: readonly number[] = [], spotOf: (id: number) => Spot): Spot[][] {
  const ends = new Map<number, Set<number>>();
  for (let step = 1; step < walk.length; step++) {
    const [low, high] = [Math.min(walk[step - 1]!, walk[step]!), Math.max(walk[step - 1]!, walk[step]!)];
    if (!ends.get(low)?.add(high)) ends.set(low, new Set([high]));
  }
  return [...ends].flatMap(([low, highs]) => [...highs].map((high) => [spotOf(low), spotOf(high)]));
}

function paintFallingGrit(brush: Brush): void {
  const { view, time, scale } = brush;
  for (let speck = 0; speck < 14; speck++) {
    const life = time * 0.5 + grain(speck, 0);
    const [round, age] = [Math.floor(life), life % 1];
    const x = view.left + (view.right - view.left) * grain(speck, round, 1);
    const y = view.top + (view.bottom - view.top) * grain(speck, round, 2) + (70 * age * age) / scale;
    paintDisc(brush, { x, y }, (1.8 * Math.sin(age * Math.PI)) / scale, '#d9b79a99');
  }
}
