import type { Draft } from '../../../games/dig/presenter/screen.ts';
import type { Dig, Edge, Vertex } from '../../../games/dig/schemas.ts';
import { edgeKey, edgesByVertex, isOnGrid, vertexKey } from '../../../games/dig/world/edges.ts';
import type { Notebook } from '../../../games/dig/world/notebook.ts';
import { courseOf, looseEnds } from '../../../games/dig/world/tunnel.ts';
import { type Brush, between, INK, type Spot } from '../../art/brush.ts';
import type { Scene } from '../../art/easel.ts';
import { lamplight, paintLight } from '../../art/light.ts';
import {
  paintBrackets,
  paintCross,
  paintDisc,
  paintHint,
  paintLines,
  paintRing,
  paintText,
} from '../../art/marks.ts';
import { paintTown, paintTunnel, probeRadius } from '../../art/town.ts';
import { lightOf, ownProgress, paintDrilling, paintWalkThrough } from './drilling.ts';

/** How long a round of probes takes to show. */
export const ROUND_MS = 1300;

/** What a person is doing, over what is known. */
interface Drafting {
  readonly draft: Draft;
  readonly showsCursor: boolean;
  readonly isDigging: boolean;
  /** What a click would mark. */
  readonly hovered?: Vertex | Edge;
}

export function isEdge(place: Vertex | Edge): place is Edge {
  return Array.isArray(place[0]);
}

function without(edges: readonly Edge[], others: readonly Edge[]): Edge[] {
  const keys = new Set(others.map(edgeKey));
  return edges.filter((edge) => !keys.has(edgeKey(edge)));
}

/** Row 0 is at the bottom. */
export function digScene(notebook: Notebook, drafting?: Drafting, hint?: Dig['action']): Scene {
  const { options, rounds, found, guess, correct } = notebook;
  const { n } = options;
  const tunnel = notebook.tunnel ?? [];
  const spotOf = ([x, y]: Vertex): Spot => ({ x, y: n - y });
  const linesOf = (edges: readonly Edge[]): Spot[][] => edges.map((edge) => edge.map(spotOf));
  const missing = without(tunnel, guess ?? found);
  const unfound = linesOf(missing);
  const wrong = linesOf(without(guess ?? [], tunnel).filter((edge) => edge.every((end) => isOnGrid(end, n))));
  const lit = guess ? without(tunnel, missing) : found;
  const course = guess ? courseOf(tunnel).map(spotOf) : [];
  const onTunnel = edgesByVertex(found);
  const probes = rounds.flatMap((round, index) =>
    round
      .filter((vertex) => isOnGrid(vertex, n))
      .map((vertex) => ({ spot: spotOf(vertex), round: index + 1, isHit: onTunnel.has(vertexKey(vertex)) })),
  );
  const earlier = probes.filter(({ round }) => round < rounds.length);
  const latest = probes.slice(earlier.length);
  const struckBefore = new Set(rounds.slice(0, -1).flat().map(vertexKey));
  const struckNow = new Map(rounds.at(-1)?.map((vertex, index) => [vertexKey(vertex), index]));
  /** The probe of the latest round that brought an edge to light, if one did. */
  const finderOf = (edge: Edge): number | undefined => {
    const ends = edge.map(vertexKey);
    return ends.some((end) => struckBefore.has(end))
      ? undefined
      : (struckNow.get(ends[0]!) ?? struckNow.get(ends[1]!));
  };
  const openEnds = looseEnds(found, onTunnel)
    .filter(([, y]) => y > 0 && y < n)
    .map(spotOf);
  const margin = 0.4 + n / 22;

  return {
    bounds: { left: -margin, top: -margin, right: n + margin, bottom: n + margin },
    focus: drafting && spotOf(drafting.draft.cursor),
    zoom: { least: 16, close: 38, most: 170 },
    paint(brush) {
      const width = Math.max(0.11, 2.5 / brush.scale);
      const drilling = brush.progress('round', rounds.length, ROUND_MS);
      const progressOf = (index: number): number => ownProgress(drilling, index, latest.length);
      paintTown(brush, n, n);
      paintLight(brush, (spot) => 0.62 + 0.5 * lamplight({ x: n / 2, y: n / 2 }, spot, n + 1));
      paintEdgesOfTown(brush, n);
      paintLines(brush, unfound, { color: '#e09a48', width, dash: [0, 0.2], isOutlined: true });
      const stretches = lit.flatMap((edge) => {
        const finder = finderOf(edge);
        const grown = finder === undefined ? 1 : lightOf(progressOf(finder));
        const [from, to] = struckNow.has(vertexKey(edge[0])) ? edge : edge.toReversed();
        return grown > 0 ? [[spotOf(from!), between(spotOf(from!), spotOf(to!), grown)]] : [];
      });
      paintTunnel(brush, stretches);
      paintLines(brush, wrong, { color: INK.danger, width: width / 2 });
      for (const [from, to] of wrong) {
        paintCross(brush, between(from!, to!, 0.5), 0.12, {
          color: INK.danger,
          width: width / 2,
          isOutlined: true,
        });
      }
      if (drafting) paintDraftEdges(brush, drafting, linesOf, width);
      if (hint && hint.type !== 'probe') {
        const pen = { color: INK.magic, width: width * 0.6, dash: [0.12, 0.13], isOutlined: true };
        paintLines(brush, linesOf(hint.edges), pen);
      }
      for (const probe of earlier) paintDrilling(brush, probe, 1, 0);
      for (const [index, probe] of latest.entries())
        paintDrilling(brush, probe, progressOf(index), latest.length);
      if (drilling === 1 && !guess) for (const end of openEnds) paintLooseEnd(brush, end);
      if (drafting) paintDraftPoints(brush, drafting, spotOf);
      for (const vertex of hint?.type === 'probe' ? hint.vertices : []) {
        paintHint(brush, spotOf(vertex), probeRadius(brush) * 1.3);
      }
      const walk = brush.progress('guess', correct, 2600);
      paintWalkThrough(brush, course, correct === true, walk);
    },
  };
}

/** Where the tunnel is known to go on. */
function paintLooseEnd(brush: Brush, spot: Spot): void {
  const radius = probeRadius(brush) * (1.15 + 0.12 * Math.sin(brush.time * 4));
  paintRing(brush, spot, radius, { color: INK.lamp, width: radius / 6, dash: [0.3 * radius, 0.48 * radius] });
}

/** The numbers of the rows and columns, and the two rows that the tunnel must join. */
function paintEdgesOfTown(brush: Brush, n: number): void {
  const { scale, view } = brush;
  const ends = [0, n].map((y) => [
    { x: 0, y },
    { x: n, y },
  ]);
  paintLines(brush, ends, { color: INK.good, width: Math.max(0.28, 4 / scale), alpha: 0.16 });
  const every = [1, 2, 5, 10].find((step) => step * scale >= 26) ?? 20;
  const lettering = { size: 12 / scale, color: INK.dim };
  const [left, bottom] = [
    Math.max(-0.2 - 12 / scale, view.left + 12 / scale),
    Math.min(n + 0.2 + 10 / scale, view.bottom - 10 / scale),
  ];
  for (let index = 0; index <= n; index += every) {
    paintText(brush, String(index), { x: index, y: bottom }, lettering);
    paintText(brush, String(index), { x: left, y: n - index }, lettering);
  }
}

function paintDraftEdges(
  brush: Brush,
  { draft, hovered, isDigging }: Drafting,
  linesOf: (edges: readonly Edge[]) => Spot[][],
  width: number,
): void {
  if (hovered && isEdge(hovered))
    paintLines(brush, linesOf([hovered]), { color: INK.plain, width: 2 * width, alpha: 0.25 });
  if (isDigging) paintTunnel(brush, linesOf(draft.edges));
  else paintLines(brush, linesOf(draft.edges), { color: INK.rival, width, isOutlined: true });
}

function paintDraftPoints(brush: Brush, drafting: Drafting, spotOf: (vertex: Vertex) => Spot): void {
  const { draft, hovered } = drafting;
  const radius = probeRadius(brush);
  if (hovered && !isEdge(hovered)) paintDisc(brush, spotOf(hovered), radius * 1.2, '#f3e9da55');
  for (const spot of draft.marks.map(spotOf)) {
    paintDisc(brush, spot, radius * 1.1, INK.rival);
    paintCross(brush, spot, radius * 0.42, { color: INK.outline, width: radius / 3.5 });
  }
  const cursor = brush.glide('cursor', spotOf(draft.cursor));
  if (drafting.showsCursor) paintBrackets(brush, cursor, INK.plain, radius * 1.7);
}
