import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { quote } from '../../core/errors.ts';
import { ROLES } from '../../programs/dig-clients/plan.ts';
import { GameLoop, type GameLoopOptions } from './game-loop.ts';
import { Lobby } from './lobby.ts';
import { Reception } from './reception.ts';

/** The course's protocol, for the `upgrade` events of any HTTP server. */
export class DigServer {
  /** Settles once the server is closed and its last game has let go of its bot. */
  readonly finished: Promise<void>;
  private readonly lobby = new Lobby();
  private readonly reception: Reception;

  constructor(options: GameLoopOptions) {
    this.reception = new Reception(options.setup.options, {
      onGuest: (guest) => {
        options.onNotice(`${quote(guest.name)} joins as ${ROLES[guest.seat]}`);
        this.lobby.enter(guest);
      },
      onTurnedAway: (cause) => options.onNotice(`a client is turned away: ${cause}`),
    });
    this.finished = new GameLoop(this.lobby, options).run();
  }

  accept(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    this.reception.accept(request, socket, head);
  }

  close(): void {
    this.lobby.close();
    this.reception.close();
  }
}
