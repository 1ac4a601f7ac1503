import type { TurnMessage } from '../core/bot.ts';
import { bold, type Line, span } from '../core/picture.ts';
import { EndOfInput, type KeyHelp, type Screen } from '../core/presenter.ts';
import { Adviser } from '../referee/adviser.ts';
import { strongestBot } from '../referee/seat.ts';
import { footer, layOut } from './layout.ts';
import { cover, showHelp } from './pages.ts';
import type { Host, Sitting } from './sitting.ts';
import type { Window } from './window.ts';

const OWN_KEYS: readonly KeyHelp[] = [
  { keys: '!', does: 'hint' },
  { keys: '?', does: 'help' },
  { keys: 'q', does: 'save and quit' },
];

/** The pace of a command that lasts several turns. */
const FOLLOW_MS = 20;

interface Person {
  readonly screen: Screen;
  readonly adviser: Adviser;
}

/** Hosts a sitting full screen. All that it draws comes from the seats' own screens. */
export class ScreenHost implements Host {
  private readonly people = new Map<number, Person>();
  private shownSeat: number;

  /** `news` is shown until the first key. */
  constructor(
    private readonly window: Window,
    private readonly sitting: Sitting,
    private news: readonly Line[] = [],
  ) {
    const { game, match, people } = sitting;
    for (const seat of people) {
      const screen = game.presenter.screen(match.state.options, seat);
      this.people.set(seat, { screen, adviser: new Adviser(strongestBot(game), match.startMessage(seat)) });
    }
    this.shownSeat = people[0]!;
  }

  get screen(): Screen {
    return this.people.get(this.shownSeat)!.screen;
  }

  see(): void {
    for (const [seat, { screen }] of this.people) screen.see(this.sitting.match.sight(seat));
  }

  recall(seat: number, turn: TurnMessage): void {
    this.people.get(seat)!.adviser.follow(turn);
  }

  wait(): void {
    this.draw([[span(`${this.sitting.opponent?.bot.name} is thinking…`, 'dim')]]);
  }

  async ask(seat: number, turn: TurnMessage): Promise<object> {
    const { window } = this;
    const { screen, adviser } = this.people.get(seat)!;
    if (turn.error === undefined) adviser.follow(turn);
    else screen.interrupt?.();
    await this.turnTo(seat);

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
      if (key === 'q') throw new EndOfInput();
      if (key === '?') {
        await showHelp(window, this.sitting.game, [...screen.keys, ...OWN_KEYS]);
      } else if (key === '!') {
        this.draw([[span('Asking the champion…', 'dim')]]);
        notes = [[bold('Hint: ', 'magic'), span(adviser.advise().reason)]];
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
    this.shownSeat = seat;
    const { presenter, seats } = this.sitting.game;
    if (!presenter.secret) return;
    const lines = [
      [bold(`Hand the keyboard to the ${seats[seat]!.name}.`, 'lamp')],
      [],
      [span('Press space when ready.')],
    ];
    this.window.show((size) => cover(lines, size));
    for (let key = ''; key !== ' '; key = await this.window.key()) if (key === 'q') throw new EndOfInput();
  }
}
