import type { Hazard, Hunt } from '../../../games/hunt/schemas.ts';
import type { Edge } from '../../../games/hunt/world/graph.ts';
import { layoutOf } from '../../../games/hunt/world/layout.ts';
import {
  areaAround,
  type Brush,
  between,
  distanceBetween,
  INK,
  isInView,
  type Spot,
  shifted,
} from '../../art/brush.ts';
import { BAT, BONES, CHEST, EXPLORER } from '../../art/cast.ts';
import { type Chamber, paintChambers } from '../../art/chambers.ts';
import type { Scene } from '../../art/easel.ts';
import { flicker, lamplight, paintGlow, paintLight } from '../../art/light.ts';
import {
  paintArrowhead,
  paintBurst,
  paintHint,
  paintLines,
  paintMotes,
  paintRing,
  paintText,
} from '../../art/marks.ts';
import { paintSprite } from '../../art/sprite.tsx';
import { paintCaver, walkerOf } from '../../art/walker.ts';
import { HAZARD_LOOKS } from './signs.ts';

export interface ShownRoom {
  readonly number: number;
  /** Seen only as the end of a passage. */
  readonly isDark?: boolean;
  readonly senses?: readonly Hazard[];
  readonly hazards?: readonly Hazard[];
  /** The key that leads into it. */
  readonly key?: string;
}

interface ShownCave {
  /** All of the cave's tunnels, which settle where each room lies. */
  readonly edges: readonly Edge[];
  readonly rooms: readonly ShownRoom[];
  readonly tunnels: readonly Edge[];
  readonly here: number;
  readonly turns: number;
  readonly ending?: string | null;
  /** The latest action, and what came of it. */
  readonly action?: Hunt['action'] | null;
  readonly events?: readonly Hunt['event'][];
  readonly chosen?: number;
  readonly isBowDrawn?: boolean;
  readonly hint?: Hunt['action'];
}

export const ROOM_RADIUS = 0.62;
const SHORTEST_TUNNEL = 1.85;

const caves = new WeakMap<readonly Edge[], ReadonlyMap<number, Chamber>>();

/** The layout, enlarged until the closest neighbours stand clear of each other. */
export function chambersOf(edges: readonly Edge[]): ReadonlyMap<number, Chamber> {
  if (!caves.has(edges)) {
    const layout = layoutOf(edges);
    const shortest = edges.reduce(
      (least, [a, b]) => Math.min(least, distanceBetween(layout.get(a)!, layout.get(b)!)),
      1,
    );
    const side = SHORTEST_TUNNEL / Math.max(shortest, 0.5 / layout.size);
    const placed = [...layout].map(
      ([number, { x, y }]) =>
        [number, { number, x: x * side * 1.1, y: y * side, radius: ROOM_RADIUS }] as const,
    );
    caves.set(edges, new Map(placed));
  }
  return caves.get(edges)!;
}

export function huntScene(cave: ShownCave): Scene {
  const { rooms, ending, action, events = [], chosen, isBowDrawn } = cave;
  const chambers = chambersOf(cave.edges);
  const spotOf = (room: number): Chamber => chambers.get(room)!;
  const here = spotOf(cave.here);
  const has = (type: Hunt['event']['type']): boolean => events.some((event) => event.type === type);
  return {
    bounds: areaAround(
      rooms.map(({ number }) => spotOf(number)),
      1.2,
    ),
    focus: here,
    zoom: { least: 20, close: 56, most: 112 },
    paint(brush) {
      const turn = brush.progress('turn', cave.turns, 900);
      if (has('rumble')) brush.context.translate(0.08 * (1 - turn) * Math.sin(turn * 50), 0);
      const hero = walkerOf(brush, 'hunter', here, Infinity);
      const shown = rooms.filter(({ number }) => isInView(brush, spotOf(number)));
      paintChambers(
        brush,
        shown.map(({ number }) => spotOf(number)),
        cave.tunnels.map(([a, b]) => [spotOf(a), spotOf(b)]),
      );
      const dark = shown.filter(({ isDark }) => isDark).map(({ number }) => spotOf(number));
      const reach = 3.8 * flicker(brush);
      paintLight(brush, (spot) => {
        const shadow = dark.reduce((most, room) => Math.max(most, lamplight(room, spot, 1.9)), 0);
        return (
          (0.3 + 0.32 * lamplight(hero.at, spot, 15) + 0.5 * lamplight(hero.at, spot, reach)) *
          (1 - 0.62 * shadow)
        );
      });

      const size = Math.max(1, 26 / brush.scale);
      if (chosen !== undefined) paintChoice(brush, here, spotOf(chosen), isBowDrawn);
      if (cave.hint) {
        paintChoice(brush, here, spotOf(cave.hint.room), cave.hint.type === 'shoot', INK.magic);
        paintHint(brush, spotOf(cave.hint.room), ROOM_RADIUS + 0.16);
      }
      for (const room of shown) paintHazards(brush, room, spotOf(room.number), cave, size);
      if (ending === 'killed') paintSprite(brush, BONES, shifted(here, -0.35, 0.2), { size: 0.7 * size });
      else if (ending === 'fell')
        paintSprite(brush, EXPLORER, hero.at, { size: size * (1 - 0.6 * turn), alpha: 1 - 0.5 * turn });
      else paintCaver(brush, EXPLORER, { ...hero, lift: Math.min(hero.lift, 0.05) }, size);
      if (has('bats') && turn < 1)
        paintSprite(brush, BAT, shifted(hero.at, 0, -0.7 - turn), { size: 1.3, alpha: 1 - turn ** 3 });
      for (const room of shown) paintLabels(brush, room, spotOf(room.number), room.number === cave.here);
      if (action?.type === 'shoot') paintShot(brush, here, spotOf(action.room), turn, ending === 'won');
      paintMotes(brush, hero.at, 2);
    },
  };
}

function paintChoice(
  brush: Brush,
  from: Spot,
  to: Spot,
  isBowDrawn?: boolean,
  color: string = isBowDrawn ? INK.danger : INK.lamp,
): void {
  const length = distanceBetween(from, to);
  const [tail, tip] = [between(from, to, 0.6 / length), between(from, to, 1 - (ROOM_RADIUS + 0.1) / length)];
  const pen = { color, width: Math.max(0.05, 2 / brush.scale), isOutlined: true };
  paintLines(brush, [[tail, tip]], pen);
  paintArrowhead(brush, from, tip, 0.2, pen);
  if (!isBowDrawn) return;
  paintRing(brush, to, ROOM_RADIUS * 0.8, pen);
  const hairs = [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
  ].map(([x, y]) => [0.36, 0.66].map((out) => shifted(to, x! * out, y! * out)));
  paintLines(brush, hairs, pen);
}

function paintHazards(
  brush: Brush,
  { hazards = [] }: ShownRoom,
  spot: Spot,
  { ending }: ShownCave,
  size: number,
): void {
  if (hazards.includes('pit')) paintSprite(brush, HAZARD_LOOKS.pit.sprite, spot, { size: 1.1 * size });
  if (hazards.includes('guard')) {
    const at = brush.glide('guard', spot, Infinity);
    paintGlow(brush, at, 1.5, ending === 'won' ? INK.gold : '#d9482f', 0.4);
    paintSprite(brush, ending === 'won' ? CHEST : HAZARD_LOOKS.guard.sprite, at, { size, lift: 0 });
  }
  hazards
    .filter((hazard) => hazard === 'bats')
    .forEach((_, colony) => {
      const flutter = 0.05 * Math.sin(brush.time * 5 + spot.x);
      const offset = hazards.length > 1 ? 0.35 : 0;
      paintSprite(brush, BAT, shifted(spot, offset - 0.6 * colony, flutter - offset), {
        size: (offset ? 0.7 : 0.9) * size,
      });
    });
}

function paintLabels(
  brush: Brush,
  { number, isDark, senses = [], hazards = [], key }: ShownRoom,
  spot: Spot,
  isHere: boolean,
): void {
  const size = Math.max(0.24, 11 / brush.scale);
  const isTaken = isHere || hazards.length > 0;
  const color = isDark ? INK.dim : INK.plain;
  if (isTaken)
    paintText(brush, String(number), shifted(spot, 0, ROOM_RADIUS + size / 3), {
      size,
      color,
      plate: '#241a24',
    });
  else
    paintText(brush, `${number}${isDark ? '?' : ''}`, spot, {
      size: Math.max(0.36, 12 / brush.scale),
      color,
    });
  const sign = Math.max(0.44, 16 / brush.scale);
  senses.forEach((hazard, index) => {
    const place = shifted(
      spot,
      (index - (senses.length - 1) / 2) * sign * 0.95,
      -ROOM_RADIUS - (isHere ? 0.6 : 0.15) * sign,
    );
    paintSprite(brush, HAZARD_LOOKS[hazard].sign, place, { size: sign });
  });
  if (key) paintText(brush, key, shifted(spot, -0.55, 0.45), { size, color: INK.outline, plate: INK.lamp });
}

function paintShot(brush: Brush, from: Spot, to: Spot, progress: number, isHit: boolean): void {
  const flown = progress * 3;
  const tip = between(from, to, Math.min(1, flown));
  const pen = { color: INK.plain, width: 0.05, isOutlined: true };
  if (flown < 1) {
    paintLines(brush, [[between(tip, from, Math.min(1, 0.7 / distanceBetween(tip, from))), tip]], pen);
    paintArrowhead(brush, from, tip, 0.16, pen);
  } else paintBurst(brush, to, isHit ? INK.gold : INK.dim, (flown - 1) / 2, isHit ? 2.5 : 0.6);
}
