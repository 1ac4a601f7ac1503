import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import { messageOf } from '../../core/errors.ts';
import { isRefusal } from '../../core/game.ts';
import { LIMITS } from '../../core/limits.ts';
import type { Dig } from '../../games/dig/schemas.ts';
import { ROLES } from '../../programs/dig-clients/plan.ts';
import { Client, POLICY_CLOSE } from './client.ts';
import { frames } from './frames.ts';
import type { Guest } from './lobby.ts';

const MAX_CLIENTS = 256;
const HELLO_MS = 120_000;
const TRY_LATER_CLOSE = 1013;

interface ReceptionListener {
  /** A client has said who it is, and has been told the options. */
  onGuest(guest: Guest): void;
  onTurnedAway(cause: string, client?: Client): void;
}

/** The start of the course's protocol, which is the same for both roles. */
export class Reception {
  private readonly sockets = new WebSocketServer({ noServer: true, maxPayload: LIMITS.lineBytes });

  constructor(
    private readonly options: Dig['options'],
    private readonly listener: ReceptionListener,
  ) {
    this.sockets.on('wsClientError', ({ message }, socket) => {
      listener.onTurnedAway(`its WebSocket handshake is wrong: ${message}`);
      const head = 'HTTP/1.1 400 Bad Request\r\nConnection: close\r\nSec-WebSocket-Version: 13, 8';
      socket.end(`${head}\r\n\r\n${message}\n`, () => socket.destroy());
    });
  }

  accept(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    this.sockets.handleUpgrade(request, socket, head, (connection) => {
      const client = new Client(connection);
      if (this.sockets.clients.size <= MAX_CLIENTS) void this.greet(client);
      else this.turnAway(client, `the server is full, with ${MAX_CLIENTS} clients`, TRY_LATER_CLOSE);
    });
  }

  close(): void {
    this.sockets.close();
    for (const connection of this.sockets.clients) connection.terminate();
  }

  private async greet(client: Client): Promise<void> {
    const hello = await client
      .receive(frames.hello, HELLO_MS)
      .catch((error) => ({ refused: `it ${messageOf(error)}` }));
    if (isRefusal(hello)) return this.turnAway(client, hello.refused, POLICY_CLOSE);
    client.send(this.options);
    this.listener.onGuest({ name: hello.name, seat: ROLES.indexOf(hello.role), client });
  }

  private turnAway(client: Client, error: string, code: number): void {
    this.listener.onTurnedAway(error, client);
    client.send({ error });
    client.close(code);
  }
}
