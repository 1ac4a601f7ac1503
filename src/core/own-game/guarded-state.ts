import { z } from 'zod';
import { InputError } from '../errors.ts';
import { type GameState, isRefusal, type Outcome, type Refusal, type ScoreRange } from '../game.ts';
import { Misfit } from '../schema.ts';
import { plural } from '../text.ts';
import type { GameDefinition } from './definition.ts';
import { asJson, fitting, type Guard, parse } from './guard.ts';
import { Offers } from './offers.ts';
import { RecordRoom } from './record-room.ts';
import { SHAPES } from './shapes.ts';

/** A game that goes on longer is taken never to end, before it uses up the memory or a bot's clock. */
export const MOST_TURNS = 100_000;

/** What a game is started from. With `state` it is under way already: imagined, or a copy. */
interface Origin {
  readonly options: object;
  readonly seed: bigint;
  readonly map?: unknown;
  readonly state?: GameState;
}

/** The state of a game of one's own. All that comes out of it is checked and copied, so no mistake reaches a bot. */
export class GuardedState implements GameState {
  readonly options: object;
  readonly opening: readonly object[];
  readonly mayKnow?: (seat: number) => unknown;
  readonly clone?: () => GameState;
  seat = 0;
  phase: string | undefined;
  outcome: Outcome | null = null;
  private readonly state: GameState;
  private readonly guard: Guard;
  private readonly given: readonly [original: object, copy: object];
  private readonly offers: Offers;
  private readonly ranges: readonly ScoreRange[];
  private readonly room = new RecordRoom();
  private turns = 0;

  constructor(
    private readonly game: GameDefinition,
    private readonly outcomeShape: z.ZodType<Outcome>,
    guard: Guard,
    origin: Origin,
  ) {
    const { options, seed, map } = origin;
    this.guard = guard.inside('', () => ` (seed ${seed}, after ${plural(this.turns, 'action')})`);
    this.offers = new Offers(game.schemas.action);
    this.given = [options, this.guard.run('schemas.options', () => asJson(options))];
    const start = (): GameState =>
      fitting(SHAPES.state)(origin.state ?? game.start(this.given[1], seed, map));
    this.state = this.guard.run('start', start, InputError);
    this.ranges = this.guard.run('scoreRange', () =>
      game.scoreRange
        ? game.seats.map((_, seat) => parse(SHAPES.scoreRange, game.scoreRange!(this.given[1], seat, map)))
        : [],
    );
    this.options = this.guard.run('options', () => asJson(this.state.options));
    this.opening = this.guard.run('opening', () => this.events(this.state.opening ?? []));
    if (this.state.mayKnow)
      this.mayKnow = (seat) => this.guard.run('mayKnow', () => asJson({ it: this.state.mayKnow!(seat) }).it);
    if (this.state.clone)
      this.clone = () => {
        const state = this.guard.run('clone', () => fitting(SHAPES.state)(this.state.clone!()));
        return Object.assign(new GuardedState(game, outcomeShape, guard, { ...origin, state }), {
          turns: this.turns,
          room: this.room.copy(),
        });
      };
    this.look();
  }

  get hasChangedOptions(): boolean {
    return JSON.stringify(this.given[0]) !== JSON.stringify(this.given[1]);
  }

  view(seat: number): object {
    return this.guard.run('view', () => {
      const view = asJson(this.state.view(seat), this.game.schemas.view);
      if (!this.outcome && seat === this.seat) this.offers.note(seat, view);
      return view;
    });
  }

  act(action: object): readonly object[] | Refusal {
    const answer = this.guard.run('act', () => {
      const copy = asJson(action);
      return this.room.admit(this.seat, copy, () => this.answerTo(action, this.state.act(copy)));
    });
    if (!isRefusal(answer)) {
      this.turns++;
      this.offers.drop();
    }
    this.look();
    return answer;
  }

  legalActions(): object[] | null {
    return this.guard.run('legalActions', () => {
      const actions = parse(SHAPES.actions, this.state.legalActions ? this.state.legalActions() : null);
      return actions?.map((action) => asJson(action, this.game.schemas.action)) ?? null;
    });
  }

  forfeit(seat: number): Outcome {
    return this.guard.run('forfeit', () => this.checked(this.state.forfeit(seat)));
  }

  reveal(): object {
    return this.guard.run('reveal', () => asJson(this.state.reveal()));
  }

  /** Intervals and verdicts rest on the declared range, so a score outside it is never used. */
  private checked(given: Outcome): Outcome {
    const outcome = parse(this.outcomeShape, given);
    for (const [seat, { min = -Infinity, max = Infinity }] of this.ranges.entries()) {
      const score = outcome.scores[seat]!;
      if (score >= min && score <= max) continue;
      const limit = score < min ? `below the "min" of ${min}` : `above the "max" of ${max}`;
      throw new Misfit(`seat ${seat} scores ${score}, which is ${limit} that scoreRange gives`);
    }
    return outcome;
  }

  private answerTo(action: object, given: readonly object[] | Refusal): readonly object[] | Refusal {
    if (Array.isArray(given)) return this.events(given);
    if (!given || !isRefusal(Object(given)))
      throw new Misfit('it must give a list of events, or { refused: "why" }');
    const refusal = parse(SHAPES.refusal, given);
    this.offers.checkRefusal(action, refusal);
    return refusal;
  }

  private events(events: readonly object[]): object[] {
    return events.map((event) => asJson(event, this.game.schemas.event));
  }

  private look(): void {
    const { guard, state, game } = this;
    this.outcome = guard.run('outcome', () => {
      if (state.outcome) return this.checked(state.outcome);
      if (this.turns >= MOST_TURNS) throw new Misfit('the game does not end');
      return null;
    });
    if (this.outcome) return;
    this.seat = guard.run('seat', () => {
      if (typeof state.seat === 'number' && game.seats[state.seat]) return state.seat;
      throw new Misfit(`it must be ${game.seats.length === 1 ? '0' : '0 or 1'}, not ${state.seat}`);
    });
    const { clock } = game.seats[this.seat]!;
    if (typeof clock === 'object')
      this.phase = guard.run('phase', () => parse(z.enum(Object.keys(clock)), state.phase));
  }
}
