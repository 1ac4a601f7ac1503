import { bold, type Line, type Picture, type Size, span } from '../core/picture.ts';
import { EndOfInput, type KeyHelp, type Screen } from '../core/presenter.ts';
import { formatNumber, printable } from '../core/text.ts';
import type { Timeline } from '../referee/timeline.ts';
import { footer, layOut } from './layout.ts';
import { showHelp } from './pages.ts';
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
export async function watch(window: Window, timelines: readonly Timeline[]): Promise<void> {
  try {
    for (let index = 0; ; ) {
      const place = timelines.length > 1 ? `game ${index + 1}/${timelines.length}` : undefined;
      const move = await watchOne(window, timelines[index]!, place);
      if (move === 0) return;
      index = (index + move + timelines.length) % timelines.length;
    }
  } catch (error) {
    if (!(error instanceof EndOfInput)) throw error;
  }
}

/** Draws any moment as `seat` saw it, or with nothing hidden. */
function viewOf(timeline: Timeline, seat: number | undefined): (moment: number, size: Size) => Picture {
  const { presenter } = timeline.game;
  if (seat === undefined)
    return (moment, size) => presenter.drawTruth(timeline.at(moment).state.reveal(), size);
  let screen: Screen;
  let seen = Number.POSITIVE_INFINITY;
  return (moment, size) => {
    // A screen cannot forget, so going back takes a new one.
    if (seen > moment) [screen, seen] = [presenter.screen(timeline.at(0).state.options, seat), -1];
    while (seen < moment) screen.see(timeline.at(++seen).sight(seat));
    return screen.draw(size);
  };
}

/** Gives the way to the next game to watch, or 0 for none. */
async function watchOne(window: Window, timeline: Timeline, place: string | undefined): Promise<number> {
  const { game } = timeline;
  const last = timeline.moves.length;
  const keys = KEYS.filter((help) => place || help.keys !== 'n p');
  let moment = 0;
  let seat: number | undefined;
  let draw = viewOf(timeline, seat);

  const fitting = SPEEDS.findIndex((speed) => speed > 1 && speed * USUAL_SECONDS >= last);
  let speed = fitting < 0 || SPEEDS[fitting]! > FASTEST_REDRAW ? SPEEDS.indexOf(FASTEST_REDRAW) : fitting;
  let isPlaying = true;

  for (;;) {
    isPlaying &&= moment < last;
    const rate = SPEEDS[speed]!;
    window.show(({ width, height }) => {
      const size = { width, height: Math.max(1, height - 2) };
      const view = seat === undefined ? 'all shown' : `${game.seats[seat]!.name}'s view`;
      const facts = [isPlaying ? `${rate} a second` : 'paused', view, place ?? []].flat();
      const lines = layOut(draw(moment, size), size, notesAt(timeline, moment, width));
      return [...lines, positionLine(timeline, moment, facts), footer(keys, OWN_KEYS, width)];
    });
    if (isPlaying && !(await window.waitForKey(1000 / Math.min(rate, FASTEST_REDRAW)))) {
      moment = Math.min(last, moment + Math.ceil(rate / FASTEST_REDRAW));
      continue;
    }

    const key = await window.key();
    const target = targetOf(key, moment, last);
    if (target !== undefined) {
      moment = Math.max(0, Math.min(target, last));
      isPlaying = false;
    } else if (key === ' ') {
      if (moment === last) moment = 0;
      isPlaying = !isPlaying;
    } else if (['+', '=', 'up'].includes(key)) speed = Math.min(speed + 1, SPEEDS.length - 1);
    else if (['-', 'down'].includes(key)) speed = Math.max(speed - 1, 0);
    else if (key === 'v' || key === 'tab') {
      seat = seat === game.seats.length - 1 ? undefined : (seat ?? -1) + 1;
      draw = viewOf(timeline, seat);
    } else if (key === '?') await showHelp(window, game, [...keys, ...OWN_KEYS]);
    else if (place && (key === 'n' || key === 'p')) return key === 'n' ? 1 : -1;
    else if (key === 'q' || key === 'escape') return 0;
  }
}

function targetOf(key: string, moment: number, last: number): number | undefined {
  if (['right', 'l', '.'].includes(key)) return moment + 1;
  if (['left', 'h', ','].includes(key)) return moment - 1;
  if (key === 'home' || key === 'g') return 0;
  if (key === 'end' || key === 'G') return last;
  return /^\d$/.test(key) ? Math.round((last * Number(key)) / 10) : undefined;
}

function positionLine({ replay, moves }: Timeline, moment: number, state: readonly string[]): Line {
  const facts = [...state, replay.seats.join(' v '), `seed ${replay.seed}`];
  const count = ` ${formatNumber(moment)}/${formatNumber(moves.length)} `;
  return [{ text: count, tone: 'lamp', inverse: true }, span(` ${facts.join(' · ')}`)];
}

/** What the bot logged on the turn just played and, at the end, how the game ended. */
function notesAt(timeline: Timeline, moment: number, width: number): Line[] {
  const isAtEnd = moment === timeline.moves.length;
  const turn = timeline.moves[moment - 1]?.turn ?? 0;
  const logged = (timeline.replay.logs ?? [])
    .filter((entry) => entry.turn === turn || (isAtEnd && entry.turn > turn))
    .flatMap(({ text }) => text.trimEnd().split(/\r?\n/))
    .slice(-LOG_LINES)
    .map((line) => [span(`| ${printable(line)}`.slice(0, width), 'dim')]);
  return isAtEnd ? [...logged, ...endingOf(timeline).map((line) => [bold(line, 'gold')])] : logged;
}
