import type { RuleSet } from '../../../games/rogue/content/rule-set.ts';
import { isEnclosedFloor } from '../../../games/rogue/presenter/draw-board.ts';
import type { View } from '../../../games/rogue/schemas.ts';
import { depthOf } from '../../../games/rogue/world/choose-rules.ts';
import { CHASM, FUNGUS, STAIRS, UNSEEN, WALL } from '../../../games/rogue/world/glyphs.ts';
import { type Brush, centerOf, eachTileInView, grain, INK, type Spot } from '../../art/brush.ts';
import { blended, flicker, lamplight, paintGlow, paintLight } from '../../art/light.ts';
import { IRONSTONE, MASONRY, MOSSY, SANDSTONE } from '../../art/rocks.ts';
import { paintSprite } from '../../art/sprite.tsx';
import { paintTerrain } from '../../art/terrain.ts';
import { FIXTURES } from './looks.ts';

const ROCKS = { rooms: MASONRY, caves: MOSSY, lair: IRONSTONE } as const;
const LAMP_REACH = 7.5;

/** The level as it is lit: bright in sight, dim in memory, and black where it was never seen. */
export function groundOf(
  rules: RuleSet,
  view: View,
  known: readonly string[] = view.terrain,
): (brush: Brush, lamp: Spot) => void {
  const { terrain, depth } = view;
  const width = terrain[0]!.length;
  const visible = view.visible && new Set(view.visible);
  const rock = ROCKS[depthOf(rules, depth)?.layout ?? 'rooms'];
  const glyphAt = (row: number, col: number): string => terrain[row]?.[col] ?? WALL;
  const isGround = (row: number, col: number): boolean => ![WALL, UNSEEN].includes(glyphAt(row, col));
  // Unseen cells beside ground are drawn as floor that runs on into the dark, so that no wall is made up.
  const isRock = (row: number, col: number): boolean =>
    glyphAt(row, col) === UNSEEN
      ? !(
          isGround(row - 1, col) ||
          isGround(row + 1, col) ||
          isGround(row, col - 1) ||
          isGround(row, col + 1)
        )
      : !isGround(row, col);
  const sightOf = (row: number, col: number): number => {
    if (terrain[row]?.[col] === undefined) return visible ? 0 : 0.6;
    if (!visible || visible.has(row * width + col)) return 1;
    if (glyphAt(row, col) === UNSEEN) return 0;
    return known[row]![col] === UNSEEN ? 0.48 : 0.62;
  };

  return (brush, lamp) => {
    paintTerrain(brush, rock, isRock, (row, col) =>
      isEnclosedFloor(terrain, { row, col }) ? (rock === MASONRY ? SANDSTONE : IRONSTONE) : rock,
    );
    const glowing: [Spot, string][] = [];
    eachTileInView(brush, (row, col) => {
      const glyph = glyphAt(row, col);
      if (glyph === CHASM)
        paintChasm(brush, row, col, (down, across) => glyphAt(row + down, col + across) !== CHASM);
      const fixture = FIXTURES[glyph];
      if (!fixture) return;
      const spot = centerOf({ row, col });
      paintSprite(brush, fixture, spot, { isFlipped: glyph === FUNGUS && grain(row, col) < 0.5 });
      if (glyph === STAIRS) glowing.push([spot, INK.gold]);
      if (glyph === FUNGUS && sightOf(row, col) === 1) glowing.push([spot, '#1f8f80']);
    });
    const reach = LAMP_REACH * flicker(brush);
    paintLight(brush, (spot) => {
      const sight = blended(spot, sightOf);
      return 0.6 * sight + Math.max(0, sight - 0.55) * lamplight(lamp, spot, reach);
    });
    for (const [spot, color] of glowing) paintGlow(brush, spot, 1.1, color, 0.3);
  };
}

/** Clockwise from the top left: each corner, and the way to the tile beyond the side that starts there. */
const SIDES = [
  [0, 0, -1, 0],
  [1, 0, 0, 1],
  [1, 1, 1, 0],
  [0, 1, 0, -1],
] as const;

function paintChasm(
  { context }: Brush,
  row: number,
  col: number,
  isBrink: (down: number, across: number) => boolean,
): void {
  context.save();
  context.beginPath();
  SIDES.forEach(([x, y, down, across], side) => {
    const isRagged = isBrink(down, across);
    for (let step = 0; step < 4; step++) {
      const inset = isRagged && step > 0 ? 0.14 * grain(row, col, 4 * side + step) : -0.01;
      context.lineTo(
        col + x - (down * step) / 4 - across * inset,
        row + y + (across * step) / 4 - down * inset,
      );
    }
  });
  context.clip();
  context.fillStyle = '#0c0820';
  context.fillRect(col - 0.02, row - 0.02, 1.04, 1.04);
  context.fillStyle = '#6a58b0';
  context.fillRect(col + 0.1 + 0.8 * grain(row, col, 1), row + 0.5 + 0.4 * grain(row, col, 2), 0.04, 0.04);
  if (isBrink(-1, 0)) paintCliff(context, row, col);
  context.restore();
}

function paintCliff(context: CanvasRenderingContext2D, row: number, col: number): void {
  ['#241a3a', '#3d2c48', '#5a4350'].forEach((color, band) => {
    context.fillStyle = color;
    context.beginPath();
    context.moveTo(col + 1.01, row);
    context.lineTo(col - 0.01, row);
    for (let tooth = 0; tooth <= 4; tooth++) {
      context.lineTo(
        col + tooth / 4,
        row + (3 - band) * 0.15 * (0.6 + 0.6 * grain(row, col * 4 + tooth, band)),
      );
    }
    context.fill();
  });
}
