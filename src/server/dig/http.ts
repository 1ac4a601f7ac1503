import { createServer, type Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { quote } from '../../core/errors.ts';
import { decodeText } from '../../core/text.ts';
import { OLDER_PROTOCOL } from '../../programs/dig-clients/plan.ts';

/** A WebSocket client sends its handshake at once. */
const SILENCE_MS = 2000;
const SEEN_BYTES = 400;
const TLS_HANDSHAKE = 0x16;

interface StrangerListener {
  /** Hears what a client did that opens no WebSocket. With `isFinal` it is turned away, and otherwise may yet. */
  onStranger(sighting: string, isFinal: boolean): void;
}

/** An HTTP server for the `upgrade` events of Dig's clients, which says what it saw of any other client. */
export function createDigHttpServer({ onStranger }: StrangerListener): Server {
  /** The first bytes of each connection that has made no HTTP request. */
  const unknown = new WeakMap<Duplex, Buffer>();
  const http = createServer(({ socket }, response) => {
    unknown.delete(socket);
    response.writeHead(426, { 'Content-Type': 'text/plain', Upgrade: 'websocket' });
    response.end('This is a Dig That server. Connect to it with a WebSocket.\n');
  });
  http.on('connection', (socket) => {
    unknown.set(socket, Buffer.alloc(0));
    socket.prependOnceListener('data', (chunk: Buffer) => {
      unknown.set(socket, Buffer.from(chunk.subarray(0, SEEN_BYTES)));
    });
    const look = (): void => {
      const seen = unknown.get(socket);
      if (seen && !socket.destroyed) onStranger(sightingOf(seen), false);
    };
    // A handshake that came while this thread was busy is read before an immediate, but after a timer.
    const timer = setTimeout(() => setImmediate(look), SILENCE_MS);
    socket.on('close', () => clearTimeout(timer));
  });
  http.on('upgrade', (_request, socket) => unknown.delete(socket));
  http.on('clientError', (_error, socket) => {
    const seen = unknown.get(socket);
    unknown.delete(socket);
    if (seen?.length) onStranger(sightingOf(seen), true);
    if (!seen || !socket.writable) return void socket.destroy();
    // All in the first line, which is what most such clients read and print.
    const status = `HTTP/1.1 400 This client ${sightingOf(seen).replace(/[^ -~]/g, '?')}`;
    socket.end(`${status}\r\nConnection: close\r\n\r\n`, () => socket.destroy());
  });
  return http;
}

function sightingOf(seen: Buffer): string {
  if (seen.length === 0) return `connected and waits in silence, ${OLDER_PROTOCOL}`;
  if (seen[0] === TLS_HANDSHAKE) return 'began a TLS handshake; connect with ws:// and not wss://';
  const text = decodeText(seen).trimEnd();
  if (/^[A-Z]+ \S+ HTTP\//.test(text))
    return `sent an HTTP request that is broken or unfinished: ${quote(text)}`;
  return `sent ${quote(text)} with no WebSocket handshake, ${OLDER_PROTOCOL}`;
}
