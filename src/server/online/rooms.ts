import { getConnInfo } from '@hono/node-server/conninfo';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { type WebSocket, WebSocketServer } from 'ws';
import type { Catalog } from '../../core/catalog.ts';
import { InputError, messageOf } from '../../core/errors.ts';
import { formatBytes } from '../../core/limits.ts';
import { optionsForPeople } from '../../core/options.ts';
import { formatNumber } from '../../core/text.ts';
import { createSetup, unpackSetup } from '../../referee/setup.ts';
import { notify } from '../../system/notify.ts';
import { dataPath } from '../../system/paths.ts';
import { drawUrlSecret } from '../../system/secrets.ts';
import { SERVER_LIMITS, type ServerLimits } from '../limits.ts';
import { CLOSED, type RoomKeys, type RoomRequest } from '../messages.ts';
import type { Feature } from '../site.ts';
import { Connection } from './connection.ts';
import { parseRoomRequest } from './requests.ts';
import { OnlineRoom, type RoomKeeper } from './room.ts';
import { RoomStore } from './room-store.ts';
import { Visitors } from './visitors.ts';

class Busy extends Error {}

/** All rooms and sockets of one server. */
class Rooms {
  private readonly rooms = new Map<string, { room: OnlineRoom; handBack(): void }>();
  private readonly connections = new Set<Connection>();
  private readonly visitors: Visitors;
  private readonly store = new RoomStore(dataPath('rooms'));

  constructor(
    private readonly catalog: Catalog,
    private readonly limits: ServerLimits,
  ) {
    this.visitors = new Visitors(limits);
    this.store.removeOlderThan(limits.keptMs);
  }

  openRoom(request: RoomRequest, address: string): RoomKeys {
    const game = this.catalog.find(request.game);
    if (game.seats.length !== 2) throw new InputError(`${game.id} is not a game for two`);
    const setup = createSetup(game, optionsForPeople(game, request.options));
    if (this.rooms.size >= this.limits.rooms) {
      throw new Busy(`The server has its limit of ${formatNumber(this.limits.rooms)} rooms.`);
    }
    const handBack = this.visitors.take(address, 'rooms');
    if (typeof handBack === 'string') throw new Busy(handBack);
    try {
      const id = drawUrlSecret();
      const room = new OnlineRoom(setup, request, this.limits, this.keeperOf(id));
      this.rooms.set(id, { room, handBack });
      return { room: id, invitation: room.invitation };
    } catch (error) {
      handBack();
      throw error;
    }
  }

  connect(socket: WebSocket, address: string): void {
    // The library closes a socket that breaks the protocol or the frame limit, and then reports it here.
    socket.on('error', () => {});
    const connection = new Connection(socket, (id) => this.rooms.get(id)?.room ?? this.wake(id), this.limits);
    this.connections.add(connection);
    socket.on('close', () => this.connections.delete(connection));
    const handBack = this.visitors.take(address, 'sockets');
    if (typeof handBack === 'string') connection.close(CLOSED.full, handBack);
    else socket.on('close', handBack);
  }

  sweep(): void {
    for (const [id, { room, handBack }] of this.rooms) {
      if (performance.now() - room.activeAt < this.limits.idleMs) continue;
      this.rooms.delete(id);
      this.store.remove(id);
      handBack();
      room.close('This game expired, as nobody had moved for a long time.');
    }
    for (const connection of this.connections) connection.beat();
    this.visitors.forgetAbsent();
  }

  /** A room from before the server started is read when someone asks for it. */
  private wake(id: string): OnlineRoom | undefined {
    try {
      const record = this.store.read(id);
      if (!record) return undefined;
      const room = new OnlineRoom(
        unpackSetup(record.setup, this.catalog),
        record,
        this.limits,
        this.keeperOf(id),
      );
      this.rooms.set(id, { room, handBack() {} });
      return room;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      notify(`karst: an online game cannot go on, and its file is left as it is: ${messageOf(error)}`);
      return undefined;
    }
  }

  private keeperOf(id: string): RoomKeeper {
    return {
      write: (record) => this.store.write(id, record),
      append: (record) => this.store.append(id, record),
    };
  }
}

/** Online games: `POST /api/rooms` opens a room, and the socket `/api/play` joins one. */
export function onlineGames(catalog: Catalog, limits: ServerLimits = SERVER_LIMITS): Feature {
  const rooms = new Rooms(catalog, limits);
  const sweeper = setInterval(() => rooms.sweep(), limits.beatMs).unref();
  const sockets = new WebSocketServer({ noServer: true, maxPayload: limits.frameBytes });

  const tooLarge = { error: `the limit for a request is ${formatBytes(limits.requestBytes)}` };
  const small = bodyLimit({
    maxSize: limits.requestBytes,
    onError: (context) => context.json(tooLarge, 413),
  });
  const routes = new Hono().post('/rooms', small, async (context) => {
    try {
      const request = parseRoomRequest(await context.req.text());
      return context.json(rooms.openRoom(request, getConnInfo(context).remote.address ?? ''), 201);
    } catch (error) {
      if (error instanceof InputError) return context.json({ error: error.message }, 400);
      if (error instanceof Busy) return context.json({ error: error.message }, 429);
      throw error;
    }
  });

  return {
    offer: 'online',
    routes,
    socket: {
      path: '/api/play',
      accept(request, stream, head) {
        const address = request.socket.remoteAddress ?? '';
        sockets.handleUpgrade(request, stream, head, (socket) => rooms.connect(socket, address));
      },
    },
    close() {
      clearInterval(sweeper);
      for (const socket of sockets.clients) socket.terminate();
    },
  };
}
