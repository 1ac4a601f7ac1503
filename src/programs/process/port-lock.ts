import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { MachineError, messageOf } from '../../core/errors.ts';
import { errorCode } from '../../system/file-errors.ts';

/** A UDP port is a lock for all threads, processes and users that share a loopback, and no crash leaves it held. */
const LOCK_PORT = 28_081;
const POLL_MS = 15;
const PATIENCE_MS = 3_600_000;

/** Waits until no other Dig client runs on this machine's own loopback. Gives the function that lets the next one go. */
export async function lockPorts(): Promise<() => void> {
  const since = performance.now();
  while (performance.now() - since < PATIENCE_MS) {
    const socket = createSocket('udp4').unref();
    try {
      await once(socket.bind(LOCK_PORT, '127.0.0.1'), 'listening');
      return () => socket.close();
    } catch (error) {
      socket.close();
      if (errorCode(error) !== 'EADDRINUSE')
        throw new MachineError(`cannot make Dig clients take turns: ${messageOf(error)}`);
    }
    await delay(POLL_MS);
  }
  throw new MachineError(
    `a Dig client has waited an hour for its turn; lower --jobs, or stop the program that holds UDP port ${LOCK_PORT}`,
  );
}
