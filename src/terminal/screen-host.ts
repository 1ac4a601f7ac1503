import type { TurnMessage } from '../core/bot.ts';
import { bold, type Line, span } from '../core/picture.ts';
import { EndOfInput, type KeyHelp, type Screen } from '../core/presenter.ts';
import type { Session, SessionHost } from '../referee/session.ts';
import { footer, layOut } from './layout.ts';
import { cover, showHelp } from './pages.ts';
import type { Window } from './window.ts';

const OWN_KEYS: readonly KeyHelp[] = [
  { keys: '!', does: 'hint' },
  { keys: '?', does: 'help' },
  { keys: 'q', does: 'save and quit' },
];

/** The pace of a command that lasts several turns. */
const FOLLOW_MS = 20;

/** Hosts a session full screen. All that it draws comes from the seats' own screens. */
export class ScreenHost implements SessionHost {
  private readonly screens = new Map<number, Screen>();
  private shownSeat: number;
  private hasAsked = false;

  /** `news` is shown until the first key. */
  constructor(
    private readonly window: Window,
    private readonly session: Session,
    private news: readonly Line[] = [],
  ) {
    const { game, match, people } = session;
    for (const seat of people) {
      const screen = game.presenter.screen(match.state.options, seat);
      this.screens.set(seat, screen);
      session.watch(seat, (sight) => screen.see(sight));
    }
    this.shownSeat = people[0]!;
  }

  get screen(): Screen {
    return this.screens.get(this.shownSeat)!;
  }

  wait(name: string): void {
    this.draw([[span(`${name} is thinking…`, 'dim')]]);
  }

  async ask(seat: number, turn: TurnMessage): Promise<object> {
    const { window } = this;
    const screen = this.screens.get(seat)!;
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
      this.draw(notes);
      const key = await window.key();
      notes = [];
      const command = screen.isTyping ? undefined : key;
      if (command === 'q') throw new EndOfInput();
      if (command === '?') {
        await showHelp(window, this.session.game, [...screen.keys, ...OWN_KEYS]);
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

    this.window.show(({ width, height }) => {
      const size = { width, height: Math.max(1, height - 1) };
      const foot = keys ? footer([], keys, width) : footer(screen.keys, OWN_KEYS, width);
      return [...layOut(screen.draw(size), size, notes), foot];
    });
  }

  private async turnTo(seat: number): Promise<void> {
    if (seat === this.shownSeat) return;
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
