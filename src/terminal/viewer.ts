import { type Line, type Size, span } from '../core/picture.ts';
import type { KeyHelp } from '../core/presenter.ts';
import { ReviewedGame } from '../referee/review/findings.ts';
import type { Review } from '../referee/review/review.ts';
import { PAUSED_NOTE, shownSeats } from '../referee/secrecy.ts';
import type { Timeline } from '../referee/timeline.ts';
import { footer, layOut } from './layout.ts';
import { showHelp } from './pages.ts';
import { chartLines, findingLines } from './review-lines.ts';
import { type DrawMoment, viewOf } from './seat-view.ts';
import { notesAt, positionLine } from './watch-lines.ts';
import { playOnIn, reviewIn } from './watch-work.ts';
import type { Window } from './window.ts';

/** Frames a second. */
const SPEEDS = [1, 2, 4, 8, 16, 30, 60, 240, 1000];
const FASTEST_REDRAW = 30;
/** Playback starts at the slowest speed that shows the game within about this long. */
const USUAL_SECONDS = 30;

const KEYS = {
  play: { keys: 'space', does: 'play/pause' },
  step: { keys: '←→', does: 'step' },
  jump: { keys: '[ ]', does: 'mistakes' },
  game: { keys: 'n p', does: 'next/previous game' },
  review: { keys: 'r', does: 'review' },
  takeOver: { keys: 'enter', does: 'play on' },
  view: { keys: 'v', does: 'view' },
  speed: { keys: '+ -', does: 'speed' },
  bot: { keys: 'b', does: 'have the strongest bot play on from here, or go back to the game as it was' },
  tenth: { keys: '0-9', does: 'jump to a tenth of the game' },
  ends: { keys: 'home end', does: 'the start, the end' },
} as const satisfies Record<string, KeyHelp>;
const OWN_KEYS: readonly KeyHelp[] = [
  { keys: '?', does: 'help' },
  { keys: 'q', does: 'quit' },
];

/** The watcher wants to play on from here. */
export interface TakeOver {
  readonly timeline: Timeline;
  readonly moment: number;
}

/** Shows one game. */
export class Viewer {
  private readonly last: number;
  /** In a paused game: the only seats whose views may be shown. */
  private readonly allowed: readonly number[] | undefined;
  private seat: number | undefined;
  private draw: DrawMoment;
  private speed: number;
  private isPlaying = true;
  private reviewed: ReviewedGame | undefined;

  /** A branch is what a bot has made of a position of another game. */
  constructor(
    private readonly window: Window,
    private readonly timeline: Timeline,
    private readonly place: string | undefined,
    private moment = 0,
    private readonly isBranch = false,
  ) {
    this.last = timeline.moves.length;
    this.allowed = shownSeats(timeline.game, timeline.replay);
    this.seat = this.allowed?.[0];
    this.draw = viewOf(timeline, this.seat);
    const fitting = SPEEDS.findIndex((speed) => speed > 1 && speed * USUAL_SECONDS >= this.last - moment);
    this.speed = fitting < 0 || SPEEDS[fitting]! > FASTEST_REDRAW ? SPEEDS.indexOf(FASTEST_REDRAW) : fitting;
  }

  /** Opens at the costliest turn, in the seat's own view. */
  async review(seat: number, known?: Review): Promise<void> {
    if (this.allowed && !this.allowed.includes(seat)) return;
    const review = known ?? (await reviewIn(this.window, this.timeline, seat));
    if (review) this.reviewed = new ReviewedGame(this.timeline, review);
    if (this.reviewed?.review.seat !== seat) return;
    this.showSeat(seat);
    this.seek(this.reviewed.marks().sort((a, b) => b.cost - a.cost)[0]?.moment ?? this.last);
  }

  /** Gives the way to the next game to watch, a position to take over, or nothing to quit. */
  async run(): Promise<number | TakeOver | undefined> {
    const { window, timeline, last, place } = this;
    for (;;) {
      this.isPlaying &&= this.moment < last;
      const rate = SPEEDS[this.speed]!;
      window.show((size) => this.frame(size));
      if (this.isPlaying && !(await window.waitForKey(1000 / Math.min(rate, FASTEST_REDRAW)))) {
        this.moment = Math.min(last, this.moment + Math.ceil(rate / FASTEST_REDRAW));
        continue;
      }
      const key = await window.key();
      const { canGoOn } = this;
      if (key === 'q' || key === 'escape') return undefined;
      if (key === 'b' && this.isBranch) return 0;
      if (key === 'enter' && canGoOn) return { timeline, moment: this.moment };
      if (place && !this.isBranch && (key === 'n' || key === 'p')) return key === 'n' ? 1 : -1;
      const wish =
        key === 'b' && canGoOn && !this.allowed ? await this.branch() : await this.press(key).then(() => 0);
      if (wish !== 0) return wish;
    }
  }

  private get canGoOn(): boolean {
    const { state } = this.timeline.at(this.moment);
    return !state.outcome && (this.allowed?.includes(state.seat) ?? true);
  }

  private async press(key: string): Promise<void> {
    const { game } = this.timeline;
    const target = this.targetOf(key);
    if (target !== undefined) this.seek(target);
    else if (key === ' ') {
      if (this.moment === this.last) this.moment = 0;
      this.isPlaying = !this.isPlaying;
    } else if (['+', '=', 'up'].includes(key)) this.speed = Math.min(this.speed + 1, SPEEDS.length - 1);
    else if (['-', 'down'].includes(key)) this.speed = Math.max(this.speed - 1, 0);
    else if (key === 'v' || key === 'tab') this.showSeat(this.seatAfter(this.seat) ?? this.allowed?.[0]);
    else if (key === '?') await showHelp(this.window, game, [...this.keys(), ...OWN_KEYS]);
    else if (key === 'r' && game.review) {
      const next = this.reviewed ? this.seatAfter(this.reviewed.review.seat) : (this.seat ?? 0);
      if (next === undefined) this.reviewed = undefined;
      else await this.review(next);
    }
  }

  private seatAfter(seat: number | undefined): number | undefined {
    return (this.allowed ?? [...this.timeline.game.seats.keys()]).find((other) => other > (seat ?? -1));
  }

  private showSeat(seat: number | undefined): void {
    this.seat = seat;
    this.draw = viewOf(this.timeline, seat);
  }

  private seek(moment: number): void {
    this.moment = Math.max(0, Math.min(moment, this.last));
    this.isPlaying = false;
  }

  private targetOf(key: string): number | undefined {
    const { moment, last } = this;
    if (['right', 'l', '.'].includes(key)) return moment + 1;
    if (['left', 'h', ','].includes(key)) return moment - 1;
    if (key === 'home' || key === 'g') return 0;
    if (key === 'end' || key === 'G') return last;
    const marked = this.reviewed?.marks().map((mark) => mark.moment) ?? [];
    if (key === ']') return marked.find((at) => at > moment) ?? marked[0];
    if (key === '[') return marked.findLast((at) => at < moment) ?? marked.at(-1);
    return /^\d$/.test(key) ? Math.round((last * Number(key)) / 10) : undefined;
  }

  /** Shows what the strongest bot makes of this position. It gives 0 to go on with this game. */
  private async branch(): Promise<number | TakeOver | undefined> {
    const { window, timeline, moment } = this;
    this.isPlaying = false;
    const played = await playOnIn(window, timeline, moment);
    if (!played) return 0;
    const viewer = new Viewer(window, played, 'played on; b goes back', moment, true);
    viewer.showSeat(this.seat);
    return viewer.run();
  }

  private keys(): KeyHelp[] {
    const { review } = this.timeline.game;
    const hidden: KeyHelp[] = [
      ...(review ? [] : [KEYS.review]),
      ...(this.reviewed ? [] : [KEYS.jump]),
      ...(this.canGoOn ? [] : [KEYS.takeOver, KEYS.bot]),
      ...(this.allowed ? [KEYS.bot] : []),
      ...(this.allowed?.length === 1 ? [KEYS.view] : []),
      ...(this.place && !this.isBranch ? [] : [KEYS.game]),
    ];
    return Object.values(KEYS).filter((help) => !hidden.includes(help));
  }

  private frame({ width, height }: Size): Line[] {
    const { timeline, moment, seat, reviewed } = this;
    const chart = reviewed ? chartLines(reviewed, width, moment).slice(height < 30 ? 1 : 0) : [];
    const size = { width, height: Math.max(1, height - 2 - chart.length) };
    const view = seat === undefined ? 'all shown' : `${timeline.game.seats[seat]!.name}'s view`;
    const facts = [
      this.isPlaying ? `${SPEEDS[this.speed]} a second` : 'paused',
      view,
      this.place ?? [],
    ].flat();
    const finding = reviewed?.findingAt(moment);
    const summary = reviewed && (moment === 0 || moment === this.last) ? [[span(reviewed.summary())]] : [];
    const notes = [
      ...notesAt(timeline, moment, width),
      ...(this.allowed && moment === this.last ? [[span(PAUSED_NOTE, 'dim')]] : []),
      ...summary,
      ...(finding ? findingLines(finding) : []),
    ];
    const marked = seat === reviewed?.review.seat ? finding : undefined;
    const lines = layOut(this.draw(moment, size, marked), size, notes);
    return [...lines, ...chart, positionLine(timeline, moment, facts), footer(this.keys(), OWN_KEYS, width)];
  }
}
