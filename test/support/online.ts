import { once } from 'node:events';
import { onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { BUILT_IN_GAMES } from '../../src/games/index.ts';
import { SERVER_LIMITS } from '../../src/server/limits.ts';
import { onlineGames } from '../../src/server/online/rooms.ts';
import { openSite } from '../../src/server/site.ts';
import { drawUrlSecret } from '../../src/system/secrets.ts';
import { startKarst } from './cli.ts';

export const LOOPBACK = { host: '127.0.0.1', port: 0 };

export const eventually = <T>(check: () => T | Promise<T>) =>
  vi.waitFor(check, { timeout: 60_000, interval: 10 });

/** A socket that keeps all it is sent, and hands the messages out by type, in order. */
export async function connect(url: string, options = {}) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}api/play`, options);
  const messages = [];
  const taken = new Map<string, number>();
  socket.on('message', (data) => messages.push(JSON.parse(String(data))));
  const closed = new Promise((done) =>
    socket.on('close', (code, reason) => done({ code, reason: String(reason) })),
  );
  await once(socket, 'open');
  socket.on('error', () => {});
  const all = (type: string) => messages.filter((message) => message.type === type);
  return {
    socket,
    messages,
    closed,
    all,
    send: (message: object) => socket.send(JSON.stringify(message)),
    async next(type: string) {
      const index = taken.get(type) ?? 0;
      taken.set(type, index + 1);
      while (all(type).length <= index) await once(socket, 'message');
      return all(type)[index];
    },
    /** Waits until the server has dealt with all that this socket has sent. */
    async settle() {
      socket.ping();
      await once(socket, 'pong');
    },
  };
}

/** A server of online games for one test, with some limits changed. */
export async function startOnline(limits = {}) {
  const site = await openSite(LOOPBACK, [onlineGames(BUILT_IN_GAMES, { ...SERVER_LIMITS, ...limits })]);
  onTestFinished(() => site.close());

  async function post(request: object | string) {
    const body =
      typeof request === 'string'
        ? request
        : JSON.stringify({ game: 'dig', name: 'Ann', token: drawUrlSecret(), ...request });
    const response = await fetch(`${site.url}api/rooms`, { method: 'POST', body });
    return { status: response.status, ...(await response.json()) };
  }

  async function join(room: string, rest = {}) {
    const client = await connect(site.url);
    client.send({ type: 'join', room, ...rest });
    return client;
  }

  /** Ann in seat 0 and Bob in seat 1, who have both been shown the start. */
  async function seatBoth(game: string, options = {}) {
    const tokens = [drawUrlSecret(), drawUrlSecret()];
    const { room, invitation } = await post({ game, options, token: tokens[0] });
    const ann = await join(room, { token: tokens[0] });
    const bob = await join(room, { token: tokens[1], claim: { invitation, name: 'Bob' } });
    await Promise.all([ann.next('sight'), bob.next('sight')]);
    return { room, invitation, tokens, ann, bob };
  }

  return { url: site.url, post, join, seatBoth };
}

/** The built `karst serve`, for one test. */
export async function startServe(...flags: string[]) {
  const server = startKarst(['serve', '--port', '0', ...flags]);
  const [, url] = await server.printed(/^listening on (http:\/\/127\.0\.0\.1:\d+\/)\n/m);
  return { ...server, url };
}
