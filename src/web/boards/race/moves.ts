import { manhattan, type Point, samePoint, stepFrom } from '../../../core/grid.ts';
import type { Remark } from '../../../games/race/presenter/wording.ts';
import { type Brush, between, centerOf, INK, type Spot, shifted } from '../../art/brush.ts';
import { paintBurst, paintLines, paintPuff, paintRing } from '../../art/marks.ts';
import { type Walker, walkerOf } from '../../art/walker.ts';

const MOVE_MS = 650;

/** One racer's latest moves, oldest first. `count` is how many it has made in all. */
export interface Track {
  readonly moves: readonly Remark[];
  readonly count: number;
}

const isLeap = ({ from, to, isSpecial, isTeleport }: Remark): boolean =>
  isTeleport || (isSpecial && from.row !== to.row && from.col !== to.col);

/** From 0 to 1 while a racer's last move is being shown. */
export function progressOf(brush: Brush, seat: number, track: Track | undefined): number {
  return brush.progress(`move ${seat}`, track?.count, MOVE_MS);
}

/** A racer as its last move leaves it: walking, in the air, or thrown back from a wall. */
export function racerOf(brush: Brush, seat: number, place: Point, track: Track | undefined): Walker {
  const last = track?.moves.at(-1);
  const walker = walkerOf(brush, `racer ${seat}`, centerOf(place), last && isLeap(last) ? 0 : Infinity);
  const swing = Math.sin(Math.PI * Math.min(1, 2.5 * progressOf(brush, seat, track)));
  if (!last || isLeap(last)) return walker;
  if (!samePoint(last.from, last.to))
    return last.isSpecial && manhattan(last.from, last.to) === 2 ? { ...walker, lift: 0.6 * swing } : walker;
  if (!last.dir) return { ...walker, lift: 0.15 * swing };
  return { ...walker, at: between(walker.at, centerOf(stepFrom(place, last.dir)), 0.35 * swing) };
}

/** Footprints that fade. They stay where motion is unwanted, and then tell alone what has happened. */
export function paintTrail(brush: Brush, { moves }: Track, color: string): void {
  moves.forEach((move, index) => {
    const [from, to] = [centerOf(move.from), centerOf(move.to)];
    const pen = { color, width: 0.13, alpha: (0.75 * (index + 1)) / moves.length };
    if (samePoint(move.from, move.to)) return;
    if (isLeap(move)) paintRing(brush, from, 0.25, { ...pen, color: INK.magic, width: 0.08 });
    else paintLines(brush, [[from, to]], { ...pen, dash: move.isSpecial ? [] : [0, 0.33] });
  });
}

export function paintLastMove(brush: Brush, move: Remark, color: string, progress: number): void {
  if (progress === 1) return;
  const [from, to] = [centerOf(move.from), centerOf(move.to)];
  if (samePoint(move.from, move.to)) {
    const wall: Spot = move.dir ? between(to, centerOf(stepFrom(move.to, move.dir)), 0.55) : to;
    paintBurst(brush, wall, INK.dim, progress, 0.7);
    paintPuff(brush, move.isSpecial ? 'In vain' : 'Blocked', shifted(to, 0, -0.5), INK.danger, progress);
  } else if (isLeap(move)) {
    for (const [spot, radius] of [
      [from, progress],
      [to, 1 - progress],
    ] as const) {
      paintRing(brush, spot, 0.2 + 1.3 * radius, { color: INK.magic, width: 0.12, alpha: 1 - progress });
      paintBurst(brush, spot, INK.magic, progress, 1.3);
    }
  } else if (move.isSpecial) {
    paintLines(brush, [[between(from, to, progress), to]], {
      color,
      width: 0.55,
      alpha: 0.55 * (1 - progress),
    });
    paintBurst(brush, from, color, progress, 0.9);
  }
}
