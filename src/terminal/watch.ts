import { bold, type Line, span } from '../core/picture.ts';
import { EndOfInput, type KeyHelp } from '../core/presenter.ts';
import { formatNumber, printable } from '../core/text.ts';
import type { Replay } from '../referee/replay.ts';
import { footer, layOut } from './layout.ts';
import { showHelp } from './pages.ts';
import { Playhead } from './playhead.ts';
import { endingOf } from './verdict.ts';
import type { Window } from './window.ts';

/** Frames a second. */
const SPEEDS = [1, 2, 4, 8, 16, 30, 60, 240, 1000];
const FASTEST_REDRAW = 30;
/** Playback starts at the slowest speed that shows the game within about this long. */
const USUAL_SECONDS = 30;
const LOG_LINES = 3;

const KEYS: readonly KeyHelp[] = [
  { keys: 'space', does: 'play/pause' },
  { keys: '←→', does: 'step' },
  { keys: '+ -', does: 'speed' },
  { keys: 'v', does: 'view' },
  { keys: 'n p', does: 'next/previous game' },
  { keys: '0-9', does: 'jump to a tenth of the game' },
  { keys: 'home end', does: 'the start, the end' },
];
const OWN_KEYS: readonly KeyHelp[] = [
  { keys: '?', does: 'help' },
  { keys: 'q', does: 'quit' },
];

/** Animates verified replays until the watcher quits. */
export async function watch(window: Window, replays: readonly Replay[]): Promise<void> {
  try {
    for (let index = 0; ; ) {
      const place = replays.length > 1 ? `game ${index + 1}/${replays.length}` : undefined;
      const move = await watchOne(window, new Playhead(replays[index]!), place);
      if (move === 0) return;
      index = (index + move + replays.length) % replays.length;
    }
  } catch (error) {
    if (!(error instanceof EndOfInput)) throw error;
  }
}

/** Gives the way to the next game to watch, or 0 for none. */
async function watchOne(window: Window, head: Playhead, place: string | undefined): Promise<number> {
  const keys = KEYS.filter((help) => place || help.keys !== 'n p');

  const fitting = SPEEDS.findIndex((speed) => speed > 1 && speed * USUAL_SECONDS >= head.frames.length);
  let speed = fitting < 0 || SPEEDS[fitting]! > FASTEST_REDRAW ? SPEEDS.indexOf(FASTEST_REDRAW) : fitting;
  let isPlaying = true;

  for (;;) {
    isPlaying &&= !head.isAtEnd;
    const rate = SPEEDS[speed]!;
    window.show(({ width, height }) => {
      const size = { width, height: Math.max(1, height - 2) };
      const state = isPlaying ? `${rate} a second` : 'paused';
      const lines = layOut(head.draw(size), size, notesAt(head, width));
      return [...lines, positionLine(head, state, place), footer(keys, OWN_KEYS, width)];
    });
    if (isPlaying && !(await window.waitForKey(1000 / Math.min(rate, FASTEST_REDRAW)))) {
      head.seek(head.position + Math.ceil(rate / FASTEST_REDRAW));
      continue;
    }

    const key = await window.key();
    const target = targetOf(key, head);
    if (target !== undefined) {
      head.seek(target);
      isPlaying = false;
    } else if (key === ' ') {
      if (head.isAtEnd) head.seek(0);
      isPlaying = !isPlaying;
    } else if (['+', '=', 'up'].includes(key)) speed = Math.min(speed + 1, SPEEDS.length - 1);
    else if (['-', 'down'].includes(key)) speed = Math.max(speed - 1, 0);
    else if (key === 'v' || key === 'tab') head.nextView();
    else if (key === '?') await showHelp(window, head.setup.game, [...keys, ...OWN_KEYS]);
    else if (place && (key === 'n' || key === 'p')) return key === 'n' ? 1 : -1;
    else if (key === 'q' || key === 'escape') return 0;
  }
}

function targetOf(key: string, { position, frames }: Playhead): number | undefined {
  if (['right', 'l', '.'].includes(key)) return position + 1;
  if (['left', 'h', ','].includes(key)) return position - 1;
  if (key === 'home' || key === 'g') return 0;
  if (key === 'end' || key === 'G') return frames.length;
  return /^\d$/.test(key) ? Math.round((frames.length * Number(key)) / 10) : undefined;
}

function positionLine(head: Playhead, state: string, place: string | undefined): Line {
  const { replay, position, frames, seat, setup } = head;
  const view = seat === undefined ? 'all shown' : `${setup.game.seats[seat]!.name}'s view`;
  const facts = [state, view, place ?? [], replay.seats.join(' v '), `seed ${replay.seed}`].flat();
  const count = ` ${formatNumber(position)}/${formatNumber(frames.length)} `;
  return [{ text: count, tone: 'lamp', inverse: true }, span(` ${facts.join(' · ')}`)];
}

/** What the bot logged on the turn just played and, at the end, how the game ended. */
function notesAt(head: Playhead, width: number): Line[] {
  const turn = head.frames[head.position - 1]?.turn ?? 0;
  const logged = (head.replay.logs ?? [])
    .filter((entry) => entry.turn === turn || (head.isAtEnd && entry.turn > turn))
    .flatMap(({ text }) => text.trimEnd().split(/\r?\n/))
    .slice(-LOG_LINES)
    .map((line) => [span(`| ${printable(line)}`.slice(0, width), 'dim')]);
  return head.isAtEnd ? [...logged, ...endingOf(head).map((line) => [bold(line, 'gold')])] : logged;
}
