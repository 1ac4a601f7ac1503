import type { TurnMessage } from '../core/bot.ts';
import type { Game } from '../core/game.ts';
import { nextSeed, parseSeed } from '../core/seeds.ts';
import type { PreparedBot } from '../programs/prepare.ts';
import type { SeatPool } from '../programs/seat-pool.ts';
import { Adviser } from '../referee/adviser.ts';
import { Match } from '../referee/match.ts';
import { playMatch } from '../referee/play.ts';
import { type Replay, recordReplay } from '../referee/replay.ts';
import { findBuiltIn, type Seat } from '../referee/seat.ts';
import { type Setup, unpackSetup } from '../referee/setup.ts';

export interface Opponent {
  /** The BOT as it was typed. */
  readonly spec: string;
  readonly bot: PreparedBot;
  readonly seat: number;
  readonly pool: SeatPool;
  readonly timeLimitMs?: number;
}

/** How the people at a sitting are shown the game and asked for their moves. */
export interface Host {
  /** Called at the start and after every action, those from before a resume included. */
  see?(): void;
  /** A person's turn from before a resume. */
  recall(seat: number, turn: TurnMessage): void;
  ask(seat: number, turn: TurnMessage): Promise<object>;
  /** The bot is about to think. */
  wait?(): void;
}

/** The time that a user's bot gets for each turn that it is shown again after a resume. */
const CATCH_UP_MS = 120_000;

/** One game with people in it, new or resumed. */
export class Sitting {
  readonly match: Match;
  readonly game: Game;
  /** The seats that people sit in. */
  readonly people: readonly number[];

  private constructor(
    setup: Setup,
    seed: bigint,
    readonly opponent: Opponent | undefined,
    private readonly saved?: Replay,
  ) {
    this.match = new Match(setup, seed);
    this.game = setup.game;
    this.people = setup.game.seats.map((_, seat) => seat).filter((seat) => seat !== opponent?.seat);
  }

  static begin(setup: Setup, seed: bigint, opponent?: Opponent): Sitting {
    return new Sitting(setup, seed, opponent);
  }

  /** `saved` must have been verified. */
  static resume(saved: Replay, opponent?: Opponent): Sitting {
    return new Sitting(unpackSetup(saved), parseSeed(saved.seed), opponent, saved);
  }

  /** A new game between the same players. */
  next(): Sitting {
    return new Sitting(this.match.setup, nextSeed(this.match.seed), this.opponent);
  }

  get restarts(): boolean {
    const { outcome, state } = this.match;
    return outcome !== null && this.game.presenter.restarts?.(state.options, outcome) === true;
  }

  record(): Replay {
    const { opponent, match, saved } = this;
    // Stopped while catching up, the save still knows more than the match.
    if (saved && match.actions.length < saved.actions.length) return saved;
    const opponents = this.game.seats.map((_, seat) => (seat === opponent?.seat ? opponent : undefined));
    const names = opponents.map((sitter) => sitter?.bot.name ?? 'person');
    return recordReplay(match, names, opponent && { bots: opponents.map((sitter) => sitter?.spec ?? null) });
  }

  /** Plays to the end, or until the host throws. */
  async play(host: Host): Promise<void> {
    const { match, opponent } = this;
    const botsTurns: TurnMessage[] = [];
    host.see?.();
    for (const action of this.saved?.actions ?? []) {
      if (match.seat === opponent?.seat) botsTurns.push(match.turnMessage());
      else host.recall(match.seat, match.turnMessage());
      match.submit(action);
      host.see?.();
    }
    const seats = this.game.seats.map((_, seat) =>
      seat === opponent?.seat ? this.botSeat(opponent, botsTurns, host) : personSeat(seat, host),
    );
    const now = (): number => performance.now();
    await playMatch(match, seats, { now, timeLimitMs: opponent?.timeLimitMs, onStep: () => host.see?.() });
    if (match.outcome?.forfeit) host.see?.();
  }

  private botSeat({ bot, pool, seat }: Opponent, earlier: readonly TurnMessage[], host: Host): Seat {
    if (bot.kind === 'built-in') {
      const adviser = new Adviser(findBuiltIn(this.game, bot.name), this.match.startMessage(seat));
      for (const turn of earlier) adviser.follow(turn);
      const ask = (turn: TurnMessage): object => {
        host.wait?.();
        adviser.follow(turn);
        return adviser.advise().action;
      };
      return { name: bot.name, isTimed: false, start() {}, ask, end() {} };
    }
    const program = pool.seat(bot, this.match.seed);
    return {
      name: program.name,
      isTimed: true,
      async start(message) {
        host.wait?.();
        await program.start(message);
        // It has its seed of before, so it is likely to answer as before and end up knowing what it knew.
        for (const turn of earlier) await program.ask({ ...turn, timeLeftMs: CATCH_UP_MS });
      },
      ask(turn) {
        host.wait?.();
        return program.ask(turn);
      },
      end: (message) => program.end(message),
    };
  }
}

function personSeat(seat: number, host: Host): Seat {
  return {
    name: 'person',
    isTimed: false,
    isPerson: true,
    start() {},
    ask: (turn) => host.ask(seat, turn),
    end() {},
  };
}
