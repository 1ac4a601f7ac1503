import {
  bold,
  type Line,
  type Picture,
  type Size,
  type Span,
  span,
  type Tone,
} from '../../../core/picture.ts';
import { formatNumber } from '../../../core/text.ts';
import type { Truth } from '../schemas.ts';
import { FindMemory } from '../world/find-memory.ts';
import type { Memory } from '../world/memory.ts';
import { surveyOf } from '../world/network.ts';
import type { ScramMemory } from '../world/scram-memory.ts';
import { type Drawing, NO_FRAME } from './canvas.ts';
import { drawExplored } from './draw-find.ts';
import { drawDetail, drawOverview, type WholeCavern } from './draw-map.ts';

export type Zoom = 'detail' | 'overview';

/** Less spare time than the dearest there-and-back of a generated cavern. */
const TIGHT = 30;

function figure(label: string, value: number | string, tone?: Tone): Span[] {
  return [span(`   ${label} `, 'dim'), bold(typeof value === 'number' ? formatNumber(value) : value, tone)];
}

export function drawStatus(memory: Memory): Line {
  if (memory instanceof FindMemory) {
    const distance = figure('Distance', memory.view.at.distance, 'lamp');
    return [bold('Find the Orb', 'magic'), ...distance, ...figure('Steps', memory.steps)];
  }
  const { spare, view } = memory;
  return [
    bold('Scram!', 'danger'),
    ...figure('Gold', view.gold, 'gold'),
    ...figure('Time', view.stepsLeft),
    ...figure('Way out', spare === -Infinity ? 'none' : view.stepsLeft - spare),
    ...figure('To spare', spare < 0 ? 'too late' : spare, spare < TIGHT ? 'danger' : 'good'),
  ];
}

/** `advised` are the tiles of a walk to mark, in place of the way out. */
export function drawBoard(memory: Memory, zoom: Zoom, frame: Size, advised?: readonly number[]): Drawing {
  if (memory instanceof FindMemory) return drawExplored(memory, frame, advised?.[0]);
  const cavern = {
    ...wholeCavernOf(memory),
    ...(advised && { way: untilItTurnsBack(advised, memory.view.at) }),
  };
  return (zoom === 'detail' ? drawDetail : drawOverview)(cavern, frame);
}

/** A line that met itself could not be followed. */
function untilItTurnsBack(walk: readonly number[], start: number): readonly number[] {
  const passed = new Set([start]);
  const again = walk.findIndex((id) => passed.size === passed.add(id).size);
  return again < 0 ? walk : walk.slice(0, again);
}

function wholeCavernOf(memory: ScramMemory): WholeCavern {
  const { rows, cols, network, here, view } = memory;
  const goldAt = (id: number): number => memory.goldAt(id);
  return { rows, cols, network, here, target: view.exit, targetName: 'EXIT', way: memory.wayOut(), goldAt };
}

export function drawTruth(truth: Truth): Picture {
  const { layout } = truth;
  const { network } = surveyOf(layout);
  const trodden = new Set(truth.trail);
  const cavern: WholeCavern = {
    ...layout,
    network,
    here: network.tile(truth.at),
    targetName: truth.phase === 'find' ? 'ORB' : 'EXIT',
    way: [],
    trodden,
    goldAt: (id) => (trodden.has(id) ? 0 : network.tile(id).gold),
  };
  return { status: [truthStatus(truth)], ...drawOverview(cavern, NO_FRAME), messages: [] };
}

function truthStatus({ steps, minFind, multiplier, gold, stepsLeft, budget }: Truth): Line {
  if (multiplier === null) {
    return [bold('Find the Orb', 'magic'), ...figure('Steps', steps), ...figure('Shortest way', minFind)];
  }
  return [
    bold('Scram!', 'danger'),
    ...figure('Gold', gold, 'gold'),
    ...figure('Time', `${formatNumber(stepsLeft)} of ${formatNumber(budget)}`),
    ...figure('Multiplier', multiplier),
  ];
}
