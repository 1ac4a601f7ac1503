import type { TurnMessage } from '../core/bot.ts';
import { bold, type Line, span } from '../core/picture.ts';
import { EndOfInput, type KeyHelp, type Screen } from '../core/presenter.ts';
import { Coach } from '../referee/coach.ts';
import type { Session, SessionHost } from '../referee/session.ts';
import { footer, layOut } from './layout.ts';
import { LEARNED_TIPS } from './learned-tips.ts';
import { cover, showHelp } from './pages.ts';
import type { Window } from './window.ts';
import { wrapLine } from './wrap.ts';

const OWN_KEYS: readonly KeyHelp[] = [
  { keys: '!', does: 'hint' },
  { keys: '?', does: 'help' },
  { keys: 'q', does: 'save and quit' },
];

const SKIP_KEY: KeyHelp = { keys: '-', does: 'skip tips' };

const LEAST_HEIGHT_FOR_TIPS = 16;
const WARNING_MS = 10_000;

/** The pace of a command that lasts several turns. */
const FOLLOW_MS = 20;

/** Hosts a session full screen. All that it draws comes from the seats' own screens. */
export class ScreenHost implements SessionHost {
  private readonly screens = new Map<number, Screen>();
  private readonly coaches = new Map<number, Coach>();
  private shownSeat: number;
  private hasAsked = false;
  private warning: { readonly text: string; readonly until: number } | undefined;

  /** `news` is shown until the first key. */
  constructor(
    private readonly window: Window,
    private readonly session: Session,
    private news: readonly Line[],
  ) {
    const { game, match, people } = session;
    for (const seat of people) {
      const screen = game.presenter.screen(match.state.options, seat);
      this.screens.set(seat, screen);
      const coach = new Coach(game, match.state.options, seat, LEARNED_TIPS);
      this.coaches.set(seat, coach);
      session.watch(seat, (sight) => {
        screen.see(sight);
        coach.see(sight);
      });
      if (seat === match.seat && session.unsent !== undefined) screen.restoreUnsent?.(session.unsent);
    }
    this.shownSeat = people[0]!;
  }

  get screen(): Screen {
    return this.screens.get(this.shownSeat)!;
  }

  /** It stays for some moves, as it may come between two quick ones. */
  warn(text: string): void {
    this.warning = { text, until: performance.now() + WARNING_MS };
    this.window.redraw();
  }

  wait(name: string): void {
    this.draw([[span(`${name} is thinking…`, 'dim')]]);
  }

  async ask(seat: number, turn: TurnMessage): Promise<object> {
    const { window } = this;
    const [screen, coach] = [this.screens.get(seat)!, this.coaches.get(seat)!];
    if (turn.error !== undefined) screen.interrupt?.();
    await this.turnTo(seat);
    this.hasAsked = true;

    const followed = screen.follow?.();
    if (followed) {
      this.draw([]);
      if (!(await window.waitForKey(FOLLOW_MS))) return followed;
      screen.interrupt?.();
    }

    let notes = turn.error === undefined ? this.news : [[span(`Not allowed: ${turn.error}.`, 'danger')]];
    this.news = [];
    for (;;) {
      this.session.unsent = screen.unsent?.();
      this.draw(notes);
      const key = await window.key(screen);
      notes = [];
      const command = screen.isTyping ? undefined : key;
      if (command === 'q') throw new EndOfInput();
      if (command === '?') {
        const tipKeys = coach.hasTips ? [{ ...SKIP_KEY, does: 'skip the tips, or have them again' }] : [];
        await showHelp(window, this.session.game, [...screen.keys, ...tipKeys, ...OWN_KEYS]);
      } else if (command === SKIP_KEY.keys && coach.hasTips) {
        if (coach.tip) coach.skip();
        else coach.startAgain();
      } else if (command === '!') {
        this.draw([[span('Asking the champion…', 'dim')]]);
        const { action, reason } = this.session.advise();
        screen.suggest?.(action);
        notes = [[bold('Hint: ', 'magic'), span(reason)]];
      } else {
        const action = screen.press(key);
        if (action) return action;
      }
    }
  }

  /** The shown seat's picture, with `notes` under it and `keys` at the foot. */
  draw(notes: readonly Line[], keys?: readonly KeyHelp[]): void {
    const { screen } = this;
    const tip = keys ? undefined : this.coaches.get(this.shownSeat)!.tip;
    const advice = tip && [bold('Tip: ', 'good'), span([tip.says, tip.byKeys ?? []].flat().join(' '))];
    const ownKeys = tip ? [SKIP_KEY, ...OWN_KEYS] : OWN_KEYS;
    this.window.show(({ width, height }) => {
      const tipLines = advice && height >= LEAST_HEIGHT_FOR_TIPS ? wrapLine(advice, width) : [];
      const size = { width, height: Math.max(1, height - 1 - tipLines.length) };
      const { warning } = this;
      const alarms = warning && performance.now() < warning.until ? [[span(warning.text, 'danger')]] : [];
      const foot = keys ? footer([], keys, width) : footer(screen.keys, ownKeys, width);
      return [...layOut(screen.draw(size), size, [...alarms, ...notes]), ...tipLines, foot];
    });
  }

  private async turnTo(seat: number): Promise<void> {
    if (seat === this.shownSeat && (this.hasAsked || !this.session.isInDoubt)) return;
    const { presenter, seats } = this.session.game;
    if (presenter.secret && presenter.pausesAfterMove && this.hasAsked) {
      this.draw([[bold('Press enter to hide this and hand over.', 'lamp')]]);
      await this.waitFor('enter');
    }
    this.shownSeat = seat;
    if (!presenter.secret) return;
    const lines = [
      [bold(`Hand the keyboard to the ${seats[seat]!.name}.`, 'lamp')],
      [],
      [span('Press space when ready.')],
    ];
    this.window.show((size) => cover(lines, size));
    await this.waitFor(' ');
  }

  private async waitFor(wanted: string): Promise<void> {
    for (let key = ''; key !== wanted; key = await this.window.key()) if (key === 'q') throw new EndOfInput();
  }
}
