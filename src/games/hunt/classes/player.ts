import { KeyError } from './errors.ts';
import type { Room } from './room.ts';

/** Callbacks by name, in the order they were first registered. Lighter to build than a Map. */
type Registry<Callback> = { readonly name: string; callback: Callback }[];

function register<Callback>(registry: Registry<Callback>, name: string, callback: Callback): void {
  const entry = registry.find((other) => other.name === name);
  if (entry) entry.callback = callback;
  else registry.push({ name, callback });
}

/** Knows no rule: a game is the callbacks that it registers. */
export class Player {
  /** Undefined until the first `enter`. */
  room!: Room;
  readonly #senses: Registry<() => unknown> = [];
  readonly #encounters: Registry<() => unknown> = [];
  readonly #actions: Registry<(destination: Room) => unknown> = [];

  sense(hazard: string, callback: () => unknown): void {
    register(this.#senses, hazard, callback);
  }

  encounter(hazard: string, callback: () => unknown): void {
    register(this.#encounters, hazard, callback);
  }

  action(name: string, callback: (destination: Room) => unknown): void {
    register(this.#actions, name, callback);
  }

  /** Runs the first registered encounter whose hazard is in the room, and returns what that returns. */
  enter(room: Room): unknown {
    this.room = room;
    for (const { name, callback } of this.#encounters) if (room.has(name)) return callback();
    return undefined;
  }

  /** Runs, once each, the senses whose hazard is in a neighbouring room. */
  exploreRoom(): void {
    const { neighbors } = this.room;
    for (const { name, callback } of this.#senses) {
      if (neighbors.some((room) => room.has(name))) callback();
    }
  }

  /** Runs an action, and returns what it returns. */
  act(name: string, destination: Room): unknown {
    for (const action of this.#actions) if (action.name === name) return action.callback(destination);
    throw new KeyError(`the player has no action ${JSON.stringify(name)}`);
  }
}
