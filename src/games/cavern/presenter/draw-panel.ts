import { bold, type Line, span } from '../../../core/picture.ts';
import { type Exit, exitsOf, tunnelsOf } from '../world/exits.ts';
import { FindMemory } from '../world/find-memory.ts';
import type { Memory } from '../world/memory.ts';
import type { Zoom } from './draw.ts';
import { ARROWS } from './draw-map.ts';

export const PANEL_WIDTH = 22;
/** One for each digit key. */
export const TUNNELS_A_PAGE = 9;
/** The legend keeps its place however many of the four sides are open. */
const MIN_EXIT_LINES = 4;

const FIND_LEGEND = ['@  you', '?  not yet explored', '·  explored', '▒  rock'];
const scramLegend = (way: string): string[] => [
  '$40  gold',
  '─7─  the time it takes',
  `═7═  ${way}`,
  ' !   no way out after',
];

/** The exits and a legend. The overview needs the whole width, so it gets a panel only for tunnels. */
export function drawPanel(memory: Memory, zoom: Zoom, tunnelPage: number, isAdvising = false): Line[] {
  const isFinding = memory instanceof FindMemory;
  const tunnels = tunnelsOf(memory);
  if (!isFinding && zoom === 'overview' && tunnels.length === 0) return [];

  const line = (label: string, { facts, isSafe, isTowardsGoal }: Exit): Line => {
    const goal = isFinding ? ' closer' : ' out';
    const note = isSafe ? span(isTowardsGoal ? goal : '', 'good') : bold(' !', 'danger');
    return [bold(`${label} `, 'lamp'), span(facts), note];
  };
  const lines = exitsOf(memory).flatMap((exit) =>
    exit.direction ? [line(ARROWS[exit.direction], exit)] : [],
  );
  const page = tunnels.slice(tunnelPage * TUNNELS_A_PAGE, (tunnelPage + 1) * TUNNELS_A_PAGE);
  for (const [index, exit] of page.entries()) lines.push(line(`${index + 1} ◊${exit.row},${exit.col}`, exit));
  if (tunnels.length > TUNNELS_A_PAGE) lines.push([span('tab: more tunnels', 'dim')]);
  while (lines.length < MIN_EXIT_LINES) lines.push([]);

  const legend = isFinding ? FIND_LEGEND : scramLegend(isAdvising ? 'the better walk' : 'the way out');
  return [[], ...lines, [], ...legend.map((text) => [span(text.padEnd(PANEL_WIDTH), 'dim')])];
}
