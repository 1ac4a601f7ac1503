import type { Point } from '../../../core/grid.ts';
import { bold, joinAlike, type Line, type Span, span, type Tone } from '../../../core/picture.ts';
import type { RuleSet } from '../content/rule-set.ts';
import type { Status, View } from '../schemas.ts';
import { FLOOR, HERO, STAIRS, WALL } from '../world/glyphs.ts';
import { isInSight } from '../world/sightings.ts';

/** Floor that a monster will hit next turn. */
const THREAT = '!';

export function toneOf(rules: RuleSet, statuses: readonly Status[], otherwise: Tone): Tone {
  return (
    statuses.map(({ name }) => rules.statuses.get(name)!.tone).findLast((tone) => tone !== 'plain') ??
    otherwise
  );
}

/** Floor with walls on two opposite sides, where at most two monsters can reach the hero. */
export function isEnclosedFloor(terrain: readonly string[], { row, col }: Point): boolean {
  const isWall = (down: number, right: number): boolean => terrain[row + down]?.[col + right] === WALL;
  return (isWall(-1, 0) && isWall(1, 0)) || (isWall(0, -1) && isWall(0, 1));
}

/** `marks` are shown in reverse, as a cursor is. */
export function drawBoard(rules: RuleSet, view: View, marks: readonly Point[] = []): Line[] {
  const width = view.terrain[0]!.length;
  const visible = view.visible && new Set(view.visible);
  const cells = view.terrain.map((text, row) =>
    [...text].map((glyph, col): Span => {
      if (visible && !visible.has(row * width + col))
        return span(glyph, glyph === STAIRS ? rules.terrain.get(glyph)!.tone : 'dim');
      if (glyph !== FLOOR) return span(glyph, rules.terrain.get(glyph)!.tone);
      // A raised dot tells lit floor from remembered floor without colour.
      return span(visible ? '·' : glyph, isEnclosedFloor(view.terrain, { row, col }) ? 'frost' : 'plain');
    }),
  );
  const put = ({ row, col }: Point, change: (old: Span) => Span): void => {
    cells[row]![col] = change(cells[row]![col]!);
  };

  const threatened = view.monsters.flatMap(({ aim }) => aim);
  for (const place of threatened) put(place, (old) => ('·,'.includes(old.text) ? bold(THREAT) : old));
  for (const item of view.items) put(item, () => bold(item.glyph, rules.items.get(item.glyph)!.tone));
  for (const { glyph, statuses, state, ...place } of view.monsters) {
    const tone = isInSight(view, place) ? toneOf(rules, statuses, rules.monsters.get(glyph)!.tone) : 'dim';
    put(place, () => ({
      text: glyph,
      tone,
      bold: state !== 'asleep',
      inverse: toneOf(rules, statuses, 'plain') !== 'plain',
    }));
  }
  put(view.hero, () => bold(HERO, toneOf(rules, view.hero.statuses, 'hero')));
  for (const place of threatened)
    put(place, (old) => ({ ...old, tone: 'danger', inverse: old.text !== THREAT }));
  for (const place of marks) put(place, (old) => ({ ...old, tone: 'gold', inverse: true }));
  return cells.map(joinAlike);
}
