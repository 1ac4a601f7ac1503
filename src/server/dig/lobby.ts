import { Wakeup } from '../../system/wakeup.ts';
import type { Client } from './client.ts';

export interface Guest {
  readonly name: string;
  readonly seat: number;
  readonly client: Client;
}

/** The clients that have said hello and wait for a game, in the order they came. */
export class Lobby {
  isClosed = false;
  private waiting: Guest[] = [];
  private readonly wakeup = new Wakeup();

  enter(guest: Guest): void {
    this.waiting = [...this.present(), guest];
    this.wakeup.wake();
  }

  /** The first in line for `seat`, or for any. */
  private first(seat?: number): Guest | undefined {
    return this.present().find((guest) => guest.seat === (seat ?? guest.seat));
  }

  /** Takes the first in line out of the lobby, if anyone is there. */
  take(seat?: number): Guest | undefined {
    const guest = this.first(seat);
    this.waiting = this.waiting.filter((other) => other !== guest);
    return guest;
  }

  /** As `take`, but waits. Gives nobody once the lobby is closed. */
  async next(seat?: number): Promise<Guest | undefined> {
    while (!this.isClosed && !this.first(seat)) await this.wakeup.wait();
    return this.isClosed ? undefined : this.take(seat);
  }

  close(): void {
    this.isClosed = true;
    this.wakeup.wake();
  }

  private present(): Guest[] {
    return this.waiting.filter(({ client }) => !client.gone);
  }
}
