import fc from 'fast-check';
import { expect, it } from 'vitest';
import { damaged } from '../../../../test/support/damage.ts';
import { causeOfFailure } from '../../marking/causes.ts';
import { adviceOn } from './advice.ts';

it("a compiler's damaged output gives a cause of one line, and advice only where it shows a lack", () => {
  const output =
    '\nIn file included from bot.cpp:1:\nbot.cpp:2:10: fatal error: a.h: No such file\n  2 | #include\n';
  const property = fc.property(damaged(output), (text) => {
    const failure = { reason: 'did not build', output: text };
    expect(causeOfFailure(failure)).toMatch(/^did not build(: .+)?$/);
    const advice = adviceOn({ failure, games: [], remarks: [], planned: 1 });
    expect(advice).toEqual(text.includes('No such file') ? [expect.stringContaining('miss a file')] : []);
  });
  fc.assert(property);
});
