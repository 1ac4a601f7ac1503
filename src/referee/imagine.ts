import { z } from 'zod';
import type { StartMessage, TurnMessage } from '../core/bot.ts';
import { GameError, InputError, messageOf } from '../core/errors.ts';
import type { Game, GameState } from '../core/game.ts';
import { difference, isSame } from '../core/json-parts.ts';
import { parseInput } from '../core/schema.ts';
import type { Imagination } from '../core/simulation.ts';
import { Match } from './match.ts';
import type { Setup } from './setup.ts';

const ADVICE = 'give every turn message of this game, in order and unchanged';

const startShape = z.object({
  game: z.string(),
  rulesVersion: z.int().optional(),
  seat: z.int(),
  options: z.looseObject({}),
});

type Start = Pick<StartMessage, 'game' | 'rulesVersion' | 'seat' | 'options'>;

export function parseStart(start: unknown): Start {
  return parseInput(startShape, start, 'the start message');
}

/** Draws games that fit one seat's messages, which come from a user and are checked. */
export class Imaginer {
  readonly seat: number;
  private readonly setup: Setup;
  private readonly turnShape: z.ZodType<Pick<TurnMessage, 'view' | 'lastAction' | 'events'>>;
  /** As they were given. A search asks about the same turns again and again, and they are read only once. */
  private read: unknown[] = [];
  private imagination: Imagination | undefined;
  private view: object | undefined;
  private isViewChecked = false;

  constructor(game: Game, { seat, options }: Start) {
    if (!game.imagine) throw new InputError(`${game.id} has no "imagine", so no game of it can be imagined`);
    if (!game.seats[seat]) throw new InputError(`${game.id} has no seat ${seat}`);
    const { view, action, event } = game.schemas;
    this.seat = seat;
    this.setup = { game, options: optionsAsTold(game, options) };
    this.turnShape = z.object({ view, lastAction: action.nullable(), events: z.array(event) });
  }

  draw(turns: readonly unknown[], seed: bigint): Match {
    if (!Array.isArray(turns)) throw new InputError('the turns must be a list of turn messages');
    try {
      this.follow(turns);
      const { imagination, setup } = this;
      const { length } = turns;
      const history = this.read;
      // Only a copy that is made by playing again asks twice, and by then the imagination may have moved on.
      const begin = (): GameState =>
        this.imagination === imagination && history.length === length
          ? imagination!.draw(seed)
          : new Imaginer(setup.game, { game: setup.game.id, seat: this.seat, options: setup.options }).draw(
              history.slice(0, length),
              seed,
            ).state;
      const match = new Match(setup, seed, begin);
      this.checkView(match);
      return match;
    } catch (error) {
      this.imagination = undefined;
      if (error instanceof InputError || error instanceof GameError) throw error;
      throw new InputError(`the turns fit no game of ${this.setup.game.id} (${messageOf(error)}); ${ADVICE}`);
    }
  }

  private follow(turns: readonly unknown[]): void {
    const { game, options } = this.setup;
    if (!this.imagination || this.read.some((turn, index) => turn !== turns[index])) {
      this.imagination = game.imagine!({ seat: this.seat, options });
      this.read = [];
      this.view = undefined;
    }
    for (const given of turns.slice(this.read.length)) {
      const name = `turns[${this.read.push(given) - 1}]`;
      const turn = parseInput(this.turnShape, given, name);
      if (typeof (given as TurnMessage).error === 'string') continue;
      if ((turn.lastAction === null) !== (this.view === undefined))
        throw new InputError(
          `${name} ${this.view ? 'is the first' : 'is not the first'} turn of a game; ${ADVICE}`,
        );
      this.imagination.observe({ type: 'turn', ...turn, timeLeftMs: null });
      this.view = turn.view;
      this.isViewChecked = false;
    }
    if (!this.view) throw new InputError('the turns must hold at least the present one');
  }

  private checkView({ state, outcome }: Match): void {
    if (this.isViewChecked) return;
    const { id, schemas } = this.setup.game;
    const shown = schemas.view.parse(state.view(this.seat));
    if (!isSame(shown, this.view))
      throw new InputError(
        `no game of ${id} was found with the last view: ${difference(this.view, shown, ['view'])}; ${ADVICE}`,
      );
    if (outcome || state.seat !== this.seat)
      throw new InputError(`the last turn is not one on which seat ${this.seat} acts; ${ADVICE}`);
    this.isViewChecked = true;
  }
}

/** A map may settle an option below the least that can be asked for. */
function optionsAsTold({ schemas }: Game, options: object): object {
  const { data, error } = schemas.options.safeParse(options);
  if (data) return data;
  const isPositive = (value: unknown): boolean => typeof value === 'number' && value > 0;
  const isFromMap = error!.issues.every(
    ({ code, path }) =>
      code === 'unrecognized_keys' || (code === 'too_small' && isPositive(Reflect.get(options, path[0]!))),
  );
  return isFromMap ? options : parseInput(schemas.options, options, "the start message's options");
}
