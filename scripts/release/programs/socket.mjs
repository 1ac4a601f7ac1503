import { once } from 'node:events';
import { WebSocket } from 'ws';

/** A client of the case's server. It keeps its own frames, as the order between clients is not fixed. */
export async function connect(name, path = '/') {
  const socket = new WebSocket(`ws://127.0.0.1:${process.env.PORT}${path}`);
  const frames = [];
  let read = 0;
  socket.on('message', (data) => frames.push(JSON.parse(data)));
  const closed = once(socket, 'close').then(([code, reason]) =>
    frames.push({ closed: code, reason: `${reason}` }),
  );
  await once(socket, 'open');
  return {
    send: (frame) => socket.send(typeof frame === 'string' ? frame : JSON.stringify(frame)),
    /** Waits for the next frame that fits. */
    async next(fits = () => true) {
      for (;;) {
        while (read < frames.length) if (fits(frames[read++])) return frames[read - 1];
        await once(socket, 'message', { signal: AbortSignal.timeout(20_000) });
      }
    },
    /** Prints the frames so far. */
    print(change = (frame) => frame) {
      console.log(name);
      for (const frame of frames) if (frame.type !== 'beat') console.log(JSON.stringify(change(frame)));
    },
    closed,
    close: () => socket.close(1000),
  };
}
