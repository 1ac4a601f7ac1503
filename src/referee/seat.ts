import type { BuiltInBot, EndMessage, Policy, StartMessage, TurnMessage } from '../core/bot.ts';
import { GameError, InputError, messageOf, unknownChoice } from '../core/errors.ts';
import type { Game, GameTypes } from '../core/game.ts';
import { unlistedBot } from '../core/tunnels.ts';
import { Forfeit } from './forfeit.ts';

/** A player in one game, as the referee meets it. `start` and `ask` give up by throwing a Forfeit. */
export interface Seat<T extends GameTypes = GameTypes> {
  readonly name: string;
  /** False for people, and for built-in bots, whose results must not depend on the machine. */
  readonly isTimed: boolean;
  /** A person is asked again however often an answer is refused. */
  readonly isPerson?: boolean;
  /** What the latest turn adds to its clock, where that is not the time that passed. It may take some back. */
  readonly chargeMs?: number;
  /** Called just before the seat's first turn, so not at all if the game ends sooner. */
  start(message: StartMessage<T>): void | Promise<void>;
  /** Gives an answer, an Unreadable, or a promise of either. It forfeits once `timeLeftMs` has passed. */
  ask(turn: TurnMessage<T>): unknown;
  /** Takes in a turn from before the game was taken up. Without this it is asked, and its answer is ignored. */
  recall?(turn: TurnMessage<T>): void;
  /** Follows every `start`, after a forfeit too, and never throws. Without it, no last view is made for the seat. */
  end?(message: EndMessage): void | Promise<void>;
  /** What the bot has logged since the last call. */
  takeLog?(): string;
  /** The end of all that it logged in this game. */
  stderr?(): string;
}

/** An answer that is no JSON object. It is refused like a wrong action. */
export class Unreadable {
  constructor(
    readonly text: string,
    readonly cause: string,
  ) {}
}

/** Undefined for a line that is no JSON object. */
export function objectIn(line: string): Record<string, unknown> | undefined {
  try {
    const value = JSON.parse(line);
    return typeof value === 'object' && value !== null && !Array.isArray(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

export function isBuiltIn(game: Game, name: string): boolean {
  return game.bots.some((bot) => bot.name === name.toLowerCase()) || unlistedBot(game, name) !== undefined;
}

export function findBuiltIn<T extends GameTypes>(game: Game<T>, name: string): BuiltInBot<T> {
  const bot = game.bots.find((candidate) => candidate.name === name.toLowerCase()) ?? unlistedBot(game, name);
  if (bot) return bot;
  const names = game.bots.map((candidate) => candidate.name);
  throw unknownChoice(`${game.id} bot`, name, names);
}

/** By its number or its name. */
export function findSeat(game: Game, seat: string): number {
  const found = game.seats.findIndex(({ name }, index) =>
    [String(index), name.toLowerCase()].includes(seat.toLowerCase()),
  );
  if (found >= 0) return found;
  const choices = game.seats.map(({ name }, index) => `${index} (${name})`);
  throw unknownChoice('seat', seat, choices);
}

/** As `findSeat`, or else by the name of the one player who sat there. */
export function findPlayer(game: Game, players: readonly string[], seat: string): number {
  const isIt = (name: string): boolean => name.toLowerCase() === seat.toLowerCase();
  const isSeat = game.seats.some(({ name }, index) => isIt(name) || isIt(String(index)));
  if (isSeat || !players.some(isIt)) return findSeat(game, seat);
  if (players.every(isIt) && players.length > 1)
    throw new InputError('both players have that name; give the seat, 0 or 1');
  return players.findIndex(isIt);
}

export function strongestBot<T extends GameTypes>(game: Game<T>): BuiltInBot<T> {
  return game.bots.at(-1)!;
}

export class BuiltInSeat<T extends GameTypes = GameTypes> implements Seat<T> {
  readonly name: string;
  readonly isTimed = false;
  private policy: Policy<T> | undefined;

  constructor(private readonly bot: BuiltInBot<T>) {
    this.name = bot.name;
  }

  start(message: StartMessage<T>): void {
    this.policy = this.bot.start(message);
  }

  recall(turn: TurnMessage<T>): void {
    if (this.policy!.observe) this.policy!.observe(turn);
    else this.ask(turn);
  }

  ask(turn: TurnMessage<T>): T['action'] {
    try {
      return this.policy!(turn);
    } catch (error) {
      throw error instanceof GameError ? error : new Forfeit('crash', messageOf(error));
    }
  }
}
