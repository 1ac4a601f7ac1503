import { expect, test } from 'vitest';
import { withCleanUp } from './signals.ts';

test('a hang-up is still caught while the clean-up runs, and no longer after it', async () => {
  const before = process.listenerCount('SIGHUP');
  let during = 0;
  await withCleanUp(
    async () => {},
    () => {
      during = process.listenerCount('SIGHUP');
    },
  );
  expect([during, process.listenerCount('SIGHUP')]).toEqual([before + 1, before]);
});
