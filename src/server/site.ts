import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, STATUS_CODES } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { Duplex } from 'node:stream';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { InputError, messageOf, quote } from '../core/errors.ts';
import { errorCode } from '../system/file-errors.ts';
import { packageFile } from '../system/paths.ts';
import { securityHeaders, serveAssets } from './assets.ts';
import { SERVER_LIMITS } from './limits.ts';
import { OFFERS_META, type Offer } from './messages.ts';
import { type Address, createOriginCheck, isWildcard } from './origin-check.ts';

/** For an answer that is JSON text already. */
export const JSON_TYPE = { 'Content-Type': 'application/json' };

interface SocketRoute {
  readonly path: string;
  accept(request: IncomingMessage, socket: Duplex, head: Buffer): void;
}

/** What a site offers besides the app's files. */
export interface Feature {
  readonly offer?: Offer;
  /** What the page is told in its head, by name. */
  readonly metas?: Readonly<Record<string, string>>;
  /** Mounted at /api. */
  readonly routes?: Hono;
  readonly socket?: SocketRoute;
  close?(): void;
}

export interface Site {
  /** For a browser on this machine. */
  readonly url: string;
  /** For other machines, where the site listens on every address. */
  readonly networkUrls: readonly string[];
  close(): Promise<void>;
}

/** Serves the browser app and these features, to requests that pass the origin check. */
export async function openSite(
  address: Address,
  features: readonly Feature[],
  assets = packageFile('dist', 'web'),
): Promise<Site> {
  const checkOrigin = createOriginCheck(address);
  const answer = getRequestListener(createApp(features, assets).fetch);
  const sockets = features.flatMap(({ socket }) => socket ?? []);

  const server = createServer((request, response) => {
    const refusal = checkOrigin(request.headers);
    if (refusal === null) answer(request, response);
    else response.writeHead(403, { 'Content-Type': 'text/plain' }).end(`${refusal}\n`);
  });
  server.maxConnections = SERVER_LIMITS.connections;
  server.on('upgrade', (request, socket, head) => {
    socket.on('error', () => socket.destroy());
    const route = sockets.find(({ path }) => path === request.url);
    if (checkOrigin(request.headers) !== null) refuseUpgrade(socket, 403);
    else if (route) route.accept(request, socket, head);
    else refuseUpgrade(socket, 404);
  });

  const port = await listen(server, address);
  const urlOf = (host: string): string => `http://${hostAndPort(host, port)}/`;
  return {
    url: urlOf(isWildcard(address.host) ? '127.0.0.1' : address.host),
    networkUrls: isWildcard(address.host) ? networkAddresses().map(urlOf) : [],
    async close() {
      for (const feature of features) feature.close?.();
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}

function createApp(features: readonly Feature[], assets: string): Hono {
  const app = new Hono().use(compress(), async (context, next) => {
    await next();
    for (const [name, value] of Object.entries(securityHeaders(context.req.path)))
      context.header(name, value);
    if (!context.res.headers.has('Cache-Control')) context.header('Cache-Control', 'no-store');
  });
  for (const { routes } of features) if (routes) app.route('/api', routes);
  const offers = features.flatMap(({ offer }) => offer ?? []).join(' ');
  const metas = Object.assign({ [OFFERS_META]: offers }, ...features.map((feature) => feature.metas));
  return app.route('/', serveAssets(assets, metas));
}

function refuseUpgrade(socket: Duplex, status: number): void {
  socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`, () =>
    socket.destroy(),
  );
}

const LISTEN_CAUSES: Readonly<Record<string, string>> = {
  EADDRINUSE: 'the port is in use; choose another with --port, or 0 for any',
  EACCES: 'permission denied; choose a port above 1023',
  EADDRNOTAVAIL: 'that is no address of this machine',
  ENOTFOUND: 'no such host',
  EAI_AGAIN: 'no such host',
};

/** Gives the port. */
export async function listen(server: Server, { host, port }: Address): Promise<number> {
  // Node would take an empty host for every address.
  if (host.trim() === '') throw new InputError('--host needs an address, such as 127.0.0.1');
  try {
    await once(server.listen({ port, host, backlog: SERVER_LIMITS.connections }), 'listening');
  } catch (error) {
    const cause = LISTEN_CAUSES[errorCode(error) ?? ''] ?? messageOf(error);
    throw new InputError(`cannot listen on ${quote(host)}, port ${port}: ${cause}`);
  }
  return (server.address() as AddressInfo).port;
}

/** As they stand in a URL. */
export function hostAndPort(host: string, port: number): string {
  return `${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

function networkAddresses(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
}
