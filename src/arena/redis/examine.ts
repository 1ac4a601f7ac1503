import { messageOf } from '../../core/errors.ts';
import type { Finding } from '../../programs/doctor/finding.ts';
import { isOlder, VERSIONS } from '../../programs/doctor/versions.ts';
import { describeRedis } from './connection.ts';

/** For `karst doctor`. Unlike `connectRedis`, it waits for nothing longer than `patienceMs`. */
export async function examineRedis(url: string, patienceMs: number): Promise<Finding> {
  const about = { name: 'Redis', neededFor: '--redis', required: true, path: describeRedis(url) } as const;
  const { Redis } = await import('ioredis');
  let redis: InstanceType<typeof Redis> | undefined;
  let timer: NodeJS.Timeout | undefined;
  try {
    const options = { retryStrategy: null, enableReadyCheck: false, disconnectTimeout: 0 };
    const connection = new Redis(url, options);
    redis = connection;
    const info = await new Promise<string>((resolve, reject) => {
      timer = setTimeout(reject, patienceMs, new Error(`it gave no answer in ${patienceMs / 1000} s`));
      // An event has the cause, where a command would only say that the connection is closed.
      connection.on('error', reject).info('server').then(resolve, reject);
    });
    const version = /^redis_version:([\d.]+)/m.exec(info)?.[1];
    const { oldest = '0' } = VERSIONS['redis-server']!;
    if (!version || !isOlder(version, oldest)) return { ...about, status: 'ok', version };
    return { ...about, status: 'old', version, problem: `it is older than ${oldest}`, remedy: 'upgrade it' };
  } catch (error) {
    const remedy = 'start the server, or mend the address or the password in the URL';
    // Where a name has several addresses, each has an error of its own.
    const cause: unknown = error instanceof AggregateError ? error.errors[0] : error;
    return { ...about, status: 'broken', problem: messageOf(cause), remedy };
  } finally {
    clearTimeout(timer);
    redis?.disconnect();
  }
}
