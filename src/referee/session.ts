import type { StartMessage, TurnMessage } from '../core/bot.ts';
import { type Game, isRefusal, type Refusal } from '../core/game.ts';
import type { Sight } from '../core/presenter.ts';
import { nextSeed } from '../core/seeds.ts';
import { type Advice, Adviser } from './adviser.ts';
import { describeMatch, type Fate, fateOf } from './fate.ts';
import { Match, type Step } from './match.ts';
import { type PlayConditions, playMatch } from './play.ts';
import { type Replay, recordReplay } from './replay.ts';
import { type Seat, strongestBot } from './seat.ts';
import { earlierPositions, walk } from './timeline.ts';

/** Who has a seat. */
export interface Occupant {
  readonly name: string;
  /** The BOT as it was typed, or null for a person. */
  readonly bot: string | null;
}

export const PERSON: Occupant = { name: 'person', bot: null };

/** How `Session.play` reaches the people. */
export interface SessionHost {
  ask(seat: number, turn: TurnMessage): Promise<object>;
  /** The bot of this name is about to think. */
  wait?(name: string): void;
}

export interface SessionConditions extends Pick<PlayConditions, 'now' | 'settings'> {
  /** The seat of the bot, if that is a user's program. */
  program?(seed: bigint): Seat;
}

/** One game with people in it, new or resumed. Either push their actions in with `act`, or let `play` ask. */
export class Session {
  readonly game: Game;
  /** In the second game of a match: the first one's scores, by the seats as they were then. */
  readonly firstLeg: readonly number[] | undefined;
  private drafted: unknown;
  private readonly listeners: ((match: Match) => void)[] = [];
  private readonly savers: (() => void)[] = [];
  private readonly advisers: Adviser[] = [];
  /** The advisers follow a copy of the game, so that one without hints or bots pays nothing for them. */
  private readonly advised: Iterator<Match, void>;
  private turnsAdvised = 0;

  /** `saved` is the rest of the save that the match came from. */
  constructor(
    readonly match: Match,
    readonly occupants: readonly Occupant[] = match.setup.game.seats.map(() => PERSON),
    saved: Pick<Replay, 'unsent' | 'firstLeg'> = {},
  ) {
    this.game = match.setup.game;
    this.firstLeg = this.game.decidingSeat === undefined ? undefined : saved.firstLeg;
    this.drafted = saved.unsent;
    this.advised = walk(match);
  }

  /** How many actions have been played. */
  get turns(): number {
    return this.match.actions.length;
  }

  /** The seats that people sit in. */
  get people(): number[] {
    return this.occupants.flatMap(({ bot }, seat) => (bot === null ? seat : []));
  }

  get names(): string[] {
    return this.occupants.map(({ name }) => name);
  }

  get isPersonsTurn(): boolean {
    return !this.match.outcome && this.occupants[this.match.seat]!.bot === null;
  }

  /** Whether the people go straight on to the next game. */
  get restarts(): boolean {
    const { outcome, state } = this.match;
    return outcome !== null && this.game.presenter.restarts?.(state.options, outcome) === true;
  }

  /** Whether two people share the screen and must not see each other's side. */
  get hidesSides(): boolean {
    return this.people.length > 1 && this.game.presenter.secret === true;
  }

  /** Whether the screen must be covered at the start too, as either of the two may be the one who took the game up. */
  get isInDoubt(): boolean {
    return this.hidesSides && (this.turns > 0 || (this.unsent ?? this.firstLeg) !== undefined);
  }

  /** How it ended for the person, in the match if this game completes one. Between two people it is even. */
  get fate(): Fate | undefined {
    const { game, firstLeg, match, people } = this;
    if (!match.outcome) return undefined;
    return people.length === 1 ? fateOf(game, match.outcome, people[0]!, firstLeg) : 'even';
  }

  /** Who won the match, if this game has completed one. */
  get matchLine(): string | undefined {
    const { firstLeg, match, people } = this;
    const names = people.length === 1 ? this.names.with(people[0]!, 'You') : this.names;
    return firstLeg && match.outcome
      ? describeMatch(match.setup, names, firstLeg, match.outcome.scores)
      : undefined;
  }

  /** Whether this was the first game of a match. */
  get hasSecondLeg(): boolean {
    return this.match.outcome !== null && this.game.decidingSeat !== undefined && !this.firstLeg;
  }

  /** The roles are swapped. The seed is new, or a hint in the first game would show a bot's secret in the second. */
  secondLeg(): Session {
    const { setup, seed, outcome } = this.match;
    return new Session(new Match(setup, nextSeed(seed)), this.occupants.toReversed(), {
      firstLeg: outcome!.scores,
    });
  }

  /** What the person who is to act has drafted and not yet played. It is saved with the game. */
  get unsent(): unknown {
    return this.drafted;
  }

  set unsent(draft: unknown) {
    if (JSON.stringify(draft) === JSON.stringify(this.drafted)) return;
    this.drafted = draft;
    for (const save of this.savers) save();
  }

  /** Calls `save` whenever there is something new to keep. */
  onChange(save: () => void): void {
    this.savers.push(save);
  }

  /** A new game between the same occupants. */
  next(): Session {
    return new Session(new Match(this.match.setup, nextSeed(this.match.seed)), this.occupants);
  }

  /** Plays an answer of any shape for the seat to act. */
  act(answer: unknown): Step | Refusal {
    const step = this.match.submit(answer);
    if (!isRefusal(step)) this.tell();
    return step;
  }

  resign(seat: number): void {
    this.match.forfeit(seat, { status: 'resigned', message: 'gave up' });
  }

  /** Gives `see` each sight that a seat has had, and each new one as it comes. */
  watch(seat: number, see: (sight: Sight) => void): void {
    for (const earlier of this.history()) see(earlier.sight(seat));
    this.listeners.push((match) => see(match.sight(seat)));
  }

  /** The game from its start up to this call. It is played again as it is read. */
  history(): Iterable<Match> {
    const { setup, seed, actions } = this.match;
    return walk({ setup, seed, actions: [...actions] });
  }

  /** The turns that have been answered, for someone who takes up a resumed game. */
  *earlierTurns(): Generator<readonly [seat: number, turn: TurnMessage]> {
    for (const earlier of earlierPositions(this.match)) yield [earlier.seat, earlier.turnMessage()];
  }

  /** For the seat to act: its built-in bot's move or, for a person, the strongest bot's hint. */
  advise(): Advice {
    for (; this.turnsAdvised <= this.turns; this.turnsAdvised++) {
      const copy = this.advised.next().value!;
      this.adviserOf(copy.seat).follow(copy.turnMessage());
    }
    return this.adviserOf(this.match.seat).advise();
  }

  /** The game so far. It names its bots, where it has any, so that it can be resumed against them. */
  record(names = this.names, namesBots = this.people.length < names.length): Replay {
    const { unsent, firstLeg } = this;
    return recordReplay(this.match, names, {
      ...(namesBots && { bots: this.occupants.map(({ bot }) => bot) }),
      ...(unsent !== undefined && { unsent }),
      ...(firstLeg && { firstLeg }),
    });
  }

  /** Plays to the end under the referee's clock, or until the host throws. */
  async play(host: SessionHost, { now, settings, program }: SessionConditions): Promise<void> {
    const seats = this.occupants.map((_, seat) => this.seatFor(seat, host, program));
    await playMatch(this.match, seats, { now, settings, onStep: () => this.tell() });
    if (this.match.outcome?.forfeit) this.tell();
  }

  private tell(): void {
    this.drafted = undefined;
    for (const listener of this.listeners) listener(this.match);
    for (const save of this.savers) save();
  }

  private adviserOf(seat: number): Adviser {
    const { game } = this;
    const bot = game.bots.find(({ name }) => name === this.occupants[seat]!.bot?.toLowerCase());
    this.advisers[seat] ??= new Adviser(bot ?? strongestBot(game), this.match.startMessage(seat));
    return this.advisers[seat];
  }

  private seatFor(seat: number, host: SessionHost, programFor: SessionConditions['program']): Seat {
    const { name, bot } = this.occupants[seat]!;
    const untimed = { name, isTimed: false, start() {}, recall() {} };
    if (bot === null) return { ...untimed, isPerson: true, ask: (turn) => host.ask(seat, turn) };
    const program = programFor?.(this.match.seed);
    const think = (turn: TurnMessage): unknown => {
      host.wait?.(name);
      if (program) return program.ask(turn);
      if (turn.error !== undefined) this.adviserOf(seat).follow(turn);
      return this.advise().action;
    };
    if (!program) return { ...untimed, ask: think };
    const start = (message: StartMessage): void | Promise<void> => {
      host.wait?.(name);
      return program.start(message);
    };
    return { name, isTimed: true, start, ask: think, end: (message) => program.end?.(message) };
  }
}
