import {
  bold,
  type Line,
  type Picture,
  type Size,
  type Span,
  span,
  type Tone,
} from '../../../core/picture.ts';
import { plural } from '../../../core/text.ts';
import type { Hazard, Hunt } from '../schemas.ts';
import type { Edge } from '../world/graph.ts';
import type { Memory } from '../world/memory.ts';
import { type CaveDrawing, drawCave } from './draw-cave.ts';
import { ENDING_LINES, EVENT_LINES, GOAL, SENSE_LINES } from './wording.ts';

/** Letters, since a digit could be taken for the number of a room. */
export const EXIT_KEYS = 'abcdefghij';

const PANEL_WIDTH = 24;
const LINES_BESIDE_BOARD = 6;

const LOOKS: Readonly<Record<Hazard, { sign: string; tone: Tone; name: string; sense: string }>> = {
  bats: { sign: '^', tone: 'magic', name: 'bats', sense: 'heard bats' },
  guard: { sign: '!', tone: 'danger', name: 'the guard', sense: 'smelled the guard' },
  pit: { sign: '~', tone: 'frost', name: 'a pit', sense: "felt a pit's wind" },
};

const senseSign = (hazard: Hazard): Span => bold(LOOKS[hazard].sign, LOOKS[hazard].tone);
const hazardSign = (hazard: Hazard): Span => bold(hazard[0]!.toUpperCase(), LOOKS[hazard].tone);
const heroLabel = (room: number): Span => ({ ...bold(`@${room}`, 'hero'), inverse: true });
const padded = (label: Line): Line => [span(' '), ...label, span(' ')];

/** A wide window should not pull the cave out of shape. */
function boardSize({ width, height }: Size): Size {
  const rows = Math.max(9, Math.min(height - LINES_BESIDE_BOARD, 31));
  return { width: Math.max(24, Math.min(width - PANEL_WIDTH, Math.round(3.3 * rows))), height: rows };
}

function statusLine({ room, arrows }: Hunt['view'], turns: number): Line {
  const quiver = arrows === null ? 'arrows without end' : plural(arrows, 'arrow');
  return [bold('Hunt', 'lamp'), span(`  Room ${room}`), span(`  ${plural(turns, 'turn')}  ${quiver}`, 'dim')];
}

interface Aim {
  /** The index of the exit that Enter takes. */
  readonly exit: number;
  readonly isBowDrawn: boolean;
  /** In a review, what the cursor stands for. */
  readonly label?: string;
}

export function drawExplored(
  edges: readonly Edge[],
  memory: Memory,
  aim: Aim | undefined,
  size: Size,
): Picture {
  const { view, visited, roosts } = memory;
  const glimpsed = new Set([...visited.values()].flatMap(({ exits }) => exits));
  const chosen = aim && view.exits[aim.exit];
  const signsOf = (room: number): Span[] => [
    ...(roosts.has(room) ? [hazardSign('bats')] : []),
    ...(visited.get(room)?.senses.map(senseSign) ?? [span('?', 'dim')]),
  ];
  const content: CaveDrawing = {
    here: view.room,
    label(room) {
      if (room === view.room) return padded([heroLabel(room), ...signsOf(room)]);
      if (!visited.has(room) && !glimpsed.has(room)) return undefined;
      const tone = view.exits.includes(room) ? 'lamp' : visited.has(room) ? 'plain' : 'dim';
      return padded([{ text: String(room), tone, bold: room === chosen }, ...signsOf(room)]);
    },
    tunnelTone(a, b) {
      if (a !== view.room && b !== view.room) return visited.has(a) || visited.has(b) ? 'wall' : undefined;
      if (a !== chosen && b !== chosen) return 'lamp';
      return aim?.isBowDrawn ? 'danger' : 'hero';
    },
  };
  const legend = Object.values(LOOKS).map(({ sign, tone, sense }) => [
    span(sign, tone),
    span(` ${sense}`, 'dim'),
  ]);
  return {
    status: [statusLine(view, memory.turns), [span(GOAL, 'dim')]],
    ...drawCave(edges, content, boardSize(size)),
    panel: [
      [],
      ...(aim ? exitList(view.exits, aim, signsOf) : []),
      [span('Signs on the map', 'dim')],
      ...legend,
      [span('? not yet visited', 'dim')],
      ...(roosts.size > 0 ? [[hazardSign('bats'), span(' bats settled here', 'dim')]] : []),
    ],
    messages: messagesOf(memory, aim !== undefined),
  };
}

function exitList(
  exits: readonly number[],
  { exit, isBowDrawn, label }: Aim,
  signsOf: (room: number) => Span[],
): Line[] {
  const first = Math.max(0, exit - EXIT_KEYS.length + 1);
  const rows = exits.slice(first, first + EXIT_KEYS.length).map((room, offset): Line => {
    const index = first + offset;
    const key = bold(EXIT_KEYS[index] ?? ' ', 'lamp');
    return [span(index === exit ? '> ' : '  ', 'hero'), key, span(`  room ${room} `), ...signsOf(room)];
  });
  const more = exits.length > rows.length ? [span(`  (${exits.length} exits in all)`, 'dim')] : [];
  const heading = isBowDrawn ? bold('SHOOT into', 'danger') : bold('Walk to');
  return [label ? [heading, span(` (${label})`, 'good')] : [heading], ...rows, more];
}

function messagesOf({ view, events }: Memory, isPlaying: boolean): Line[] {
  const happened = events.map(({ type }) => EVENT_LINES[type]).join(' ');
  const sensed = view.senses.map((hazard) => [
    senseSign(hazard),
    span(` ${SENSE_LINES[hazard]}`, LOOKS[hazard].tone),
  ]);
  if (sensed.length === 0) sensed.push([span('All is still.', 'dim')]);
  return [...(happened ? [[span(happened)]] : []), ...(isPlaying ? sensed : [])];
}

export function drawTruth(truth: Hunt['truth'], size: Size): Picture {
  const { room: here, guard, pits, bats, ending } = truth;
  const content: CaveDrawing = {
    here,
    label: (room) =>
      padded([
        room === here ? heroLabel(room) : span(String(room)),
        ...(room === guard ? [hazardSign('guard')] : []),
        ...bats.filter((roost) => roost === room).map(() => hazardSign('bats')),
        ...(pits.includes(room) ? [hazardSign('pit')] : []),
      ]),
    tunnelTone: (a, b) => (a === here || b === here ? 'lamp' : 'wall'),
  };
  const legend = (['guard', 'bats', 'pit'] as const).map((hazard) => [
    hazardSign(hazard),
    span(` ${LOOKS[hazard].name}`, 'dim'),
  ]);
  const lines = ending ? [ENDING_LINES[ending]] : truth.senses.map((hazard) => SENSE_LINES[hazard]);
  return {
    status: [statusLine(truth, truth.turns)],
    ...drawCave(truth.edges, content, boardSize(size)),
    panel: [[], [bold('@', 'hero'), span(' the hunter', 'dim')], ...legend],
    messages: lines.map((line) => [span(line)]),
  };
}
