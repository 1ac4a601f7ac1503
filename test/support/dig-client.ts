import { once } from 'node:events';
import { expect, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { edgesOfPath } from '../../src/games/dig/world/edges.ts';
import { startKarst } from './cli.ts';

/** A straight tunnel for n = 3. */
export const column = (x: number) => edgesOfPath([0, 1, 2, 3].map((y) => [x, y]));

/** A client of the course's protocol. `next` gives each frame as JSON, and at last `{close: code}`. */
export async function connect(url: string) {
  const socket = new WebSocket(url);
  const heard = [];
  let wake = () => {};
  const hear = (frame) => {
    heard.push(frame);
    wake();
  };
  socket.on('message', (data) => hear(JSON.parse(String(data))));
  socket.on('close', (close) => hear({ close }));
  socket.on('error', () => {});
  onTestFinished(() => socket.terminate());
  await once(socket, 'open');

  const send = (frame) =>
    socket.send(typeof frame === 'string' || Buffer.isBuffer(frame) ? frame : JSON.stringify(frame));
  async function next() {
    if (heard.length === 0) {
      await new Promise<void>((resolve) => {
        wake = resolve;
      });
    }
    return heard.shift();
  }
  function ask(frame) {
    send(frame);
    return next();
  }
  async function leave() {
    socket.close();
    while (!(await next()).close);
  }
  return { send, next, ask, leave };
}

/** Clients that play on the server at `url`. */
export function digClients(url: string) {
  async function join(role: string, name = role) {
    const client = await connect(url);
    expect(Object.keys(await client.ask({ name, role }))).toEqual(['n', 'k', 'p']);
    return client;
  }
  async function tunneler(name?: string) {
    const client = await join('Tunneler', name);
    expect(await client.next()).toEqual({ canStart: true });
    return client;
  }
  async function dig(edges, name?: string) {
    expect(await (await tunneler(name)).ask({ edges })).toEqual({ tunneling_done: true });
  }
  /** Plays a Detector's three rounds, with all probes in the first, and gives the last frame. */
  async function detect(client, vertices, edges?) {
    const found = [];
    for (const round of [1, 2, 3]) {
      expect(await client.next()).toEqual({ round });
      found.push(...(await client.ask({ vertices: round === 1 ? vertices : [] })).correct_edges);
    }
    return client.ask({ edges: edges ?? found });
  }
  return { url, join, tunneler, dig, detect };
}

export async function startDigServer(...flags: string[]) {
  const server = startKarst(['dig-server', '--port', '0', ...flags]);
  const [, url] = await server.printed(/^listening on (ws:\/\/127\.0\.0\.1:\d+)\n/m);
  return { ...server, ...digClients(url) };
}
