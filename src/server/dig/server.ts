import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import { messageOf, quote } from '../../core/errors.ts';
import { isRefusal } from '../../core/game.ts';
import { LIMITS } from '../../core/limits.ts';
import { Client, POLICY_CLOSE } from './client.ts';
import { frames, ROLES } from './frames.ts';
import { GameLoop, type GameLoopOptions } from './game-loop.ts';
import { Lobby } from './lobby.ts';

const MAX_CLIENTS = 256;
const HELLO_MS = 120_000;
const TRY_LATER_CLOSE = 1013;

/** The course's protocol, for the `upgrade` events of any HTTP server. */
export class DigServer {
  /** Settles once the server is closed and its last game has let go of its bot. */
  readonly finished: Promise<void>;
  private readonly sockets = new WebSocketServer({ noServer: true, maxPayload: LIMITS.lineBytes });
  private readonly lobby = new Lobby();

  constructor(private readonly options: GameLoopOptions) {
    this.finished = new GameLoop(this.lobby, options).run();
  }

  accept(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    this.sockets.handleUpgrade(request, socket, head, (connection) => {
      const client = new Client(connection);
      if (this.sockets.clients.size <= MAX_CLIENTS) void this.greet(client);
      else this.turnAway(client, `the server is full, with ${MAX_CLIENTS} clients`, TRY_LATER_CLOSE);
    });
  }

  close(): void {
    this.lobby.close();
    this.sockets.close();
    for (const connection of this.sockets.clients) connection.terminate();
  }

  private async greet(client: Client): Promise<void> {
    const hello = await client
      .receive(frames.hello, HELLO_MS)
      .catch((error) => ({ refused: `it ${messageOf(error)}` }));
    if (isRefusal(hello)) return this.turnAway(client, hello.refused, POLICY_CLOSE);
    this.options.onNotice(`${quote(hello.name)} joins as ${hello.role}`);
    client.send(this.options.setup.options);
    this.lobby.enter({ name: hello.name, seat: ROLES.indexOf(hello.role), client });
  }

  private turnAway(client: Client, error: string, code: number): void {
    this.options.onNotice(`a client is turned away: ${error}`);
    client.send({ error });
    client.close(code);
  }
}
