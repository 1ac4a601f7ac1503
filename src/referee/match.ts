import { type EndMessage, PROTOCOL_VERSION, type StartMessage, type TurnMessage } from '../core/bot.ts';
import { copyWith } from '../core/copy.ts';
import { type GameState, type GameTypes, isRefusal, type Outcome, type Refusal } from '../core/game.ts';
import { botSeed } from '../core/hash.ts';
import { LIMITS } from '../core/limits.ts';
import { NO_PARAMS } from '../core/params.ts';
import type { Sight } from '../core/presenter.ts';
import { causeOfMisfit } from '../core/schema.ts';
import { shortened } from '../core/text.ts';
import type { Forfeit, ForfeitRecord } from './forfeit.ts';
import type { Setup } from './setup.ts';

export interface Verdict extends Outcome {
  readonly forfeit?: ForfeitRecord;
}

export interface Step<T extends GameTypes = GameTypes> {
  readonly seat: number;
  readonly action: T['action'];
  readonly events: readonly T['event'][];
}

const NO_EVENTS: readonly never[] = [];

/** A cause may repeat the answer, and it is sent back and stored with a forfeit. */
function briefRefusal(cause: string): Refusal {
  return { refused: shortened(cause, LIMITS.refusalLength) };
}

/** One game and its record. It checks actions, and keeps what each seat has yet to be told. */
export class Match<T extends GameTypes = GameTypes> {
  readonly state: GameState<T>;
  readonly actions: T['action'][] = [];
  /** The last action, with its events. */
  latest: Step<T> | undefined;
  private readonly lastActions: (T['action'] | null)[];
  private readonly unheard: (readonly T['event'][])[];
  private forfeited: Verdict | undefined;

  constructor(
    readonly setup: Setup<T>,
    readonly seed: bigint,
    /** For an imagined game, which begins at a position and not from its seed. */
    readonly begin?: () => GameState<T>,
  ) {
    this.state = this.firstState();
    const opening = (!begin && this.state.opening) || NO_EVENTS;
    this.lastActions = setup.game.seats.map(() => null);
    this.unheard = setup.game.seats.map(() => opening);
  }

  /** The seat to act. */
  get seat(): number {
    return this.state.seat;
  }

  /** Null while the game goes on. */
  get outcome(): Verdict | null {
    return this.forfeited ?? this.state.outcome;
  }

  startMessage(seat: number, salt = ''): StartMessage<T> {
    return {
      type: 'start',
      protocol: PROTOCOL_VERSION,
      game: this.setup.game.id,
      rulesVersion: this.setup.game.rulesVersion,
      seat,
      options: this.state.options,
      botSeed: botSeed(this.seed, seat, salt),
      params: NO_PARAMS,
    };
  }

  turnMessage(seat = this.seat, timeLeftMs: number | null = null, error?: string): TurnMessage<T> {
    const turn: TurnMessage<T> = {
      type: 'turn',
      view: this.state.view(seat),
      lastAction: this.lastActions[seat] ?? null,
      events: this.unheard[seat]!,
      timeLeftMs,
    };
    return error === undefined ? turn : { ...turn, events: NO_EVENTS, error };
  }

  endMessage(seat: number): EndMessage<T> {
    const { outcome } = this;
    if (!outcome) return { type: 'end', score: 0 };
    const { view, lastAction, events } = this.turnMessage(seat);
    // A seat forfeits on a turn that it has been sent.
    const unheard = outcome.forfeit?.seat === seat ? NO_EVENTS : events;
    return {
      type: 'end',
      score: outcome.scores[seat]!,
      ending: outcome.ending,
      view,
      lastAction,
      events: unheard,
    };
  }

  /** Null where they are too many to list, or the game does not list them. */
  legalActions(): T['action'][] | null {
    return this.outcome ? [] : (this.state.legalActions?.() ?? null);
  }

  /** An independent copy, with the same chance to come. */
  clone(): this {
    const { actions, lastActions, unheard } = this;
    let state = this.state.clone?.();
    if (!state) {
      state = this.firstState();
      for (const action of actions) state.act(action);
    }
    return copyWith(this, {
      state,
      actions: [...actions],
      lastActions: [...lastActions],
      unheard: [...unheard],
    });
  }

  /** The latest action, or the start, as `seat` saw it. */
  sight(seat: number): Sight<T> {
    return {
      view: this.state.view(seat),
      action: this.latest?.seat === seat ? this.latest.action : null,
      events: this.latest?.events ?? this.state.opening ?? NO_EVENTS,
      isMyTurn: !this.outcome && this.seat === seat,
    };
  }

  /** Plays an answer of any shape for the seat to act. */
  submit(answer: unknown): Step<T> | Refusal {
    if (this.outcome) return { refused: 'the game is over' };
    const schema = this.setup.game.schemas.action;
    const parsed = schema.safeParse(answer);
    if (!parsed.success) return briefRefusal(causeOfMisfit(schema, answer, parsed.error));
    const { seat } = this;
    const action = parsed.data;
    const events = this.state.act(action);
    if (isRefusal(events)) return briefRefusal(events.refused);

    this.actions.push(action);
    this.lastActions[seat] = action;
    for (let other = 0; other < this.unheard.length; other++) {
      if (other === seat) this.unheard[other] = events;
      else if (events.length > 0) this.unheard[other] = [...this.unheard[other]!, ...events];
    }
    this.latest = { seat, action, events };
    return this.latest;
  }

  /** Ends the game with a forfeit that was recorded, if there was one. */
  restoreForfeit(forfeit: ForfeitRecord | undefined): this {
    if (forfeit) this.forfeit(forfeit.seat, { ...forfeit, message: forfeit.error });
    return this;
  }

  /** Ends the game against `seat`, unless it is over. */
  forfeit(seat: number, { status, message, sent }: Pick<Forfeit, 'status' | 'message' | 'sent'>): void {
    if (this.outcome) return;
    const turn = this.actions.length + 1;
    const forfeit = { seat, status, error: message, turn, ...(sent !== undefined && { sent }) };
    this.forfeited = { ...this.state.forfeit(seat), forfeit };
  }

  private firstState(): GameState<T> {
    const { game, options, map } = this.setup;
    return this.begin?.() ?? game.start(options, this.seed, map?.value);
  }
}
