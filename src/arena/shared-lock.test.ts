import { setImmediate } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { SharedLock } from './shared-lock.ts';

it('runs lone work after all before it and before all after it, failures too', async () => {
  const gate = new SharedLock();
  const log: string[] = [];
  const work = (name: string) => async () => {
    log.push(`+${name}`);
    await setImmediate();
    log.push(`-${name}`);
    if (name === 'b' || name === 'C') throw new Error(name);
  };
  await Promise.allSettled(
    [...'abCDef'].map((name) => (name < 'a' ? gate.alone(work(name)) : gate.together(work(name)))),
  );
  expect(log.join(' ')).toBe('+a +b -a -b +C -C +D -D +e +f -e -f');
});
