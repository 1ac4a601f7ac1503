import { type Point, samePoint } from '../../../core/grid.ts';
import { PLAYER_NAMES } from '../../../games/race/classes/maze.ts';
import type { Preview } from '../../../games/race/world/preview.ts';
import { paintBearing } from '../../art/bearing.ts';
import { type Brush, centerOf, eachTileInView, INK, type Spot, shifted } from '../../art/brush.ts';
import { CHEST, EXPLORER, RIVAL } from '../../art/cast.ts';
import type { Scene } from '../../art/easel.ts';
import { paintFog } from '../../art/fog.ts';
import { flicker, lamplight, paintGlow, paintLight } from '../../art/light.ts';
import {
  paintArrowhead,
  paintBrackets,
  paintBurst,
  paintDisc,
  paintHint,
  paintLines,
  paintRing,
  paintText,
} from '../../art/marks.ts';
import { LIMESTONE } from '../../art/rocks.ts';
import { paintSprite } from '../../art/sprite.tsx';
import { paintTerrain } from '../../art/terrain.ts';
import { paintCaver } from '../../art/walker.ts';
import { paintLastMove, paintTrail, progressOf, racerOf, type Track } from './moves.ts';

export const RACERS = [
  { sprite: EXPLORER, color: INK.lamp, tone: 'hero' },
  { sprite: RIVAL, color: INK.rival, tone: 'rival' },
] as const;

interface ShownRace {
  readonly board: readonly string[];
  /** The board a move ago, whose fog lifts. */
  readonly before?: readonly string[];
  /** In the whole truth: what lies under the fog. */
  readonly maze?: readonly string[];
  /** By seat. */
  readonly players: readonly Point[];
  readonly tracks?: readonly Track[];
  readonly treasure: Point;
  /** Whom the view follows, and whose moves are previewed. */
  readonly followed: number;
  /** Undefined once the game is over. */
  readonly mover: number | undefined;
  readonly previews?: readonly Preview[];
  readonly previewsTeleport?: boolean;
  readonly hint?: Preview;
  readonly pointed?: Point;
}

export function raceScene(race: ShownRace): Scene {
  const { board, before = board, maze, players, tracks = [], treasure, followed, mover } = race;
  const [height, width] = [board.length, board[0]!.length];
  const [goal, origin] = [centerOf(treasure), centerOf(players[followed]!)];
  const isTaken = players.some((player) => samePoint(player, treasure));
  const isFogged = (row: number, col: number): boolean => board[row]?.[col] === '?';
  const margin = Math.max(0.7, height / 25);
  return {
    bounds: { left: -margin, top: -margin - 0.2, right: width + margin, bottom: height + margin },
    focus: origin,
    zoom: { least: 11, close: 40, most: 96 },
    paint(brush) {
      const walkers = players.map((player, seat) => racerOf(brush, seat, player, tracks[seat]));
      const cheer = brush.progress('won', isTaken, 2200);
      const reach = 4.5 * flicker(brush);
      paintTerrain(brush, LIMESTONE, (row, col) => ((maze ?? board)[row]?.[col] ?? '#') === '#');
      paintLight(brush, (spot) => {
        const outside = Math.max(-spot.x, -spot.y, spot.x - width, spot.y - height, 0);
        const lamps = Math.max(...walkers.map(({ at }) => lamplight(at, spot, reach)));
        return Math.max(0.05, 0.8 - 0.46 * Math.sqrt(outside)) + 0.3 * lamps;
      });
      const lifted = brush.progress('lift', maze !== undefined, 1400);
      const hasLifted = (row: number, col: number): boolean =>
        before[row]?.[col] === '?' && !isFogged(row, col);
      paintFog(brush, isFogged, maze ? 1 - (isTaken ? 0.8 : 0.4) * lifted : 1);
      paintFog(brush, hasLifted, 1 - brush.progress('fog', board, 350));

      for (const [seat, track] of tracks.entries()) paintTrail(brush, track, RACERS[seat]!.color);
      const size = Math.max(1, 22 / brush.scale);
      paintGlow(brush, goal, 2.2 * size * flicker(brush, 1), INK.gold, 0.42);
      paintSprite(brush, CHEST, isTaken ? shifted(goal, 0.45, 0.1) : goal, { size });
      if (race.previewsTeleport) paintLandingPlaces(brush, board);
      if (race.pointed) paintBrackets(brush, centerOf(race.pointed), INK.plain);
      for (const preview of race.previews ?? []) paintPreview(brush, origin, preview, INK.plain);
      if (race.hint) {
        paintPreview(brush, origin, race.hint, INK.magic);
        // A teleport, or a move that stays put, has no path, and its ring goes round the racer's own.
        paintHint(brush, centerOf(race.hint.landing), (race.hint.path.length > 0 ? 0.5 : 0.8) * size);
      }
      walkers.forEach((walker, seat) => {
        const { sprite, color } = RACERS[seat]!;
        if (seat === mover)
          paintRing(brush, walker.at, 0.56 * size, { color, width: 0.07 * size, isOutlined: true });
        const hop =
          isTaken && samePoint(players[seat]!, treasure) ? Math.abs(Math.sin(4 * Math.PI * cheer)) : 0;
        paintCaver(brush, sprite, { ...walker, lift: walker.lift + 0.5 * hop }, 1, color);
        const last = tracks[seat]?.moves.at(-1);
        if (last) paintLastMove(brush, last, color, progressOf(brush, seat, tracks[seat]));
        const tag = shifted(walker.at, -0.42 * size, -0.52 * size);
        paintText(brush, PLAYER_NAMES[seat]!, tag, {
          size: Math.max(0.26, 10 / brush.scale),
          color: INK.outline,
          plate: color,
        });
      });
      if (isTaken)
        for (const wave of [0, 1, 2])
          paintBurst(brush, goal, INK.gold, Math.min(1, cheer * (3 - wave)), 2 + wave);
      else paintBearing(brush, goal, CHEST, INK.gold);
    },
  };
}

/** A move that fog could spoil is dashed, and ends in a question mark. */
function paintPreview(brush: Brush, from: Spot, { path, landing, isSure }: Preview, color: string): void {
  if (path.length === 0) return;
  const to = centerOf(landing);
  const pen = { color, width: 0.08, isOutlined: true };
  paintLines(brush, [[from, to]], { ...pen, dash: isSure ? [] : [0.12, 0.2] });
  paintDisc(brush, to, 0.3, color);
  if (isSure)
    paintArrowhead(
      brush,
      from,
      shifted(to, 0.08 * Math.sign(to.x - from.x), 0.08 * Math.sign(to.y - from.y)),
      0.22,
      { color: INK.outline, width: 0.08 },
    );
  else paintText(brush, '?', to, { size: 0.42, color: INK.outline, plate: color });
}

function paintLandingPlaces(brush: Brush, board: readonly string[]): void {
  eachTileInView(brush, (row, col) => {
    const symbol = board[row]?.[col];
    if (symbol === '?') paintDisc(brush, centerOf({ row, col }), 0.06, INK.magic);
    if (symbol === '*' || symbol === 'O') paintDisc(brush, centerOf({ row, col }), 0.17, '#8f5bff');
  });
}
