import type { Redis } from 'ioredis';
import { InputError, MachineError, messageOf } from '../../core/errors.ts';
import { isMachineFault } from '../../system/file-errors.ts';

export type Notify = (line: string) => void;

const RECONNECT_MS = 500;

/** The URL as it may be shown: without its password. */
export function describeRedis(url: string): string {
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  if (!parsed || !['redis:', 'rediss:'].includes(parsed.protocol) || parsed.hostname === '') {
    throw new InputError('--redis takes a URL such as redis://HOST:PORT or rediss://:PASSWORD@HOST:PORT');
  }
  return `${parsed.protocol}//${parsed.host}${parsed.pathname}`;
}

/** Fails at once if Redis is not there. Later it waits out every break, and so do the commands. */
export async function connectRedis(url: string, notify: Notify): Promise<Redis> {
  const shown = describeRedis(url);
  let state: 'new' | 'up' | 'down' = 'new';
  let cause: unknown;
  const { Redis } = await import('ioredis');
  const redis = new Redis(url, {
    lazyConnect: true,
    maxRetriesPerRequest: null,
    retryStrategy: () => (state === 'new' ? null : RECONNECT_MS),
  });
  redis.on('error', (error) => {
    cause ??= error;
  });
  redis.on('reconnecting', () => {
    if (state === 'up') notify(`Lost Redis at ${shown}; waiting for it to come back.`);
    state = 'down';
  });
  redis.on('ready', () => {
    if (state === 'down') notify('Redis is back.');
    state = 'up';
  });
  try {
    await redis.connect();
    await redis.ping();
  } catch (error) {
    redis.disconnect();
    const Owner = isMachineFault(cause ?? error) ? MachineError : InputError;
    throw new Owner(`cannot use Redis at ${shown}: ${messageOf(cause ?? error)}`);
  }
  return redis;
}

/** Drops a line that was said before: a lasting fault comes up again at every try. */
export function onceEach(notify: Notify): Notify {
  const said = new Set<string>();
  return (line) => {
    if (!said.has(line)) notify(line);
    said.add(line);
  };
}
