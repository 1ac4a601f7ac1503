import { type Awaitable, after } from '../../../core/io.ts';
import { type Narrator, RULE } from './narrator.ts';
import type { Player } from './player.ts';

const ACTIONS = new Map([
  ['m', 'move'],
  ['s', 'shoot'],
]);

export class Console {
  readonly #player: Player;
  readonly #narrator: Narrator;

  constructor(player: Player, narrator: Narrator) {
    this.#player = player;
    this.#narrator = narrator;
  }

  showRoomDescription(): void {
    const { room } = this.#player;
    this.#narrator.say(RULE);
    this.#narrator.say(`You are in room ${room.number}.`);
    this.#player.exploreRoom();
    this.#narrator.say(`Exits go to: ${room.exits().join(', ')}`);
  }

  /** Asks for an action and a room, and has the player `move` or `shoot`. A bad answer is only told off. */
  askPlayerToAct(): Awaitable<void> {
    this.#narrator.say(RULE);
    return after(this.#narrator.ask('What do you want to do? (m)ove or (s)hoot?'), (answer) => {
      const action = ACTIONS.get(answer.trim().toLowerCase());
      if (!action) return this.#narrator.say('INVALID ACTION! TRY AGAIN!');
      return after(this.#narrator.ask('Where?'), (where) => this.#act(action, where.trim()));
    });
  }

  #act(action: string, where: string): Awaitable<void> {
    const destination = /^\d+$/.test(where) ? this.#player.room.neighbor(Number(where)) : undefined;
    if (!destination) return this.#narrator.say('THERE IS NO PATH TO THAT ROOM! TRY AGAIN!');
    return after(this.#player.act(action, destination), () => undefined);
  }
}
