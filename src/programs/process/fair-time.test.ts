import fc from 'fast-check';
import { expect, it } from 'vitest';
import { FairTime } from './fair-time.ts';

const QUIET = {
  onTurnMs: 100,
  cpuMs: 0,
  waitMs: 0,
  earlierWaitMs: 0,
  isSteady: true,
  lateMs: 0,
  othersWaitMs: 0,
  isDormant: false,
};

const UNHEARD = { othersWaitMs: 90, isDormant: true };

function charge(spans) {
  const time = new FairTime();
  for (const span of spans) time.add({ ...QUIET, ...span });
  return time.ms;
}

it.each([
  ['work on an idle machine', [{ cpuMs: 100 }], 100],
  ['work on a busy machine', [{ cpuMs: 20, waitMs: 80 }], 20],
  ['sleep', [{}], 100],
  ['work and sleep on a busy machine', [{ cpuMs: 10, waitMs: 40 }], 60],
  ['threads that crowd each other', [{ cpuMs: 200, waitMs: 600 }], 100],
  ['threads on a busy machine', [{ cpuMs: 70, waitMs: 730 }], 70],
  ['threads and then sleep', [{ cpuMs: 200, waitMs: 600 }, {}], 200],
  [
    'sleep and then threads',
    [{}, { cpuMs: 200, waitMs: 600 }, { cpuMs: 200, waitMs: 900, earlierWaitMs: 90 }],
    300,
  ],
  ['a wait that shows only later', [{}, {}, { cpuMs: 10, waitMs: 290, earlierWaitMs: 200 }], 12],
  ['an answer that Karst had no core to read', [{ cpuMs: 5, othersWaitMs: 95 }], 5],
  ['an answer that Karst read a look later', [UNHEARD, { onTurnMs: 0 }], 10],
  ['sleep while Karst has no core', [UNHEARD, { ...UNHEARD, lateMs: 100 }, { isDormant: true }], 300],
  ['a stop of the whole machine', [{ onTurnMs: 60_000, lateMs: 59_970 }, { isDormant: true }], 100],
  ['a stop of Karst', [{ onTurnMs: 60_000, cpuMs: 200, lateMs: 59_970, isSteady: false }], 200],
  ['a timer that is a little late', [{ lateMs: 15 }], 100],
  ['waiting among processes that come and go', [{ cpuMs: 5, waitMs: 95, isSteady: false }], 100],
  ['giving up its core without end', [{ waitMs: 100 }], 1],
  ["a wait on the rival's turn", [{ onTurnMs: 0, waitMs: 500 }, {}], 100],
])('charges %s', (_, spans, ms) => expect(charge(spans)).toBe(ms));

it('charges at least the CPU time that fits in each span, and at most the time on turn', () => {
  const ms = fc.nat(300);
  const span = fc
    .record({
      onTurnMs: ms,
      cpuMs: ms,
      waitMs: ms,
      earlierWaitMs: ms,
      isSteady: fc.boolean(),
      lateMs: ms,
      othersWaitMs: ms,
      isDormant: fc.boolean(),
    })
    .map((drawn) => ({ ...drawn, waitMs: drawn.waitMs + drawn.earlierWaitMs }));
  fc.assert(
    fc.property(fc.array(span), (spans) => {
      const sum = (part) => spans.reduce((total, one) => total + part(one), 0);
      expect(charge(spans)).toBeGreaterThan(sum(({ cpuMs, onTurnMs }) => Math.min(cpuMs, onTurnMs)) - 1e-6);
      expect(charge(spans)).toBeLessThan(sum(({ onTurnMs }) => onTurnMs) + 1e-6);
    }),
  );
});
