import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LIMITS } from '../../core/limits.ts';
import { LineBuffer } from './lines.ts';
import { Log } from './log.ts';

describe('a line buffer', () => {
  it('gives the same lines however the bytes are cut', () => {
    const line = fc.string({ unit: 'grapheme' });
    const cuts = fc.infiniteStream(fc.integer({ min: 1, max: 20 }));
    fc.assert(
      fc.property(fc.array(line), fc.constantFrom('\n', '\r\n'), cuts, (lines, end, sizes) => {
        const buffer = new LineBuffer();
        const read = [];
        for (let rest = Buffer.from(lines.map((text) => text + end).join('')); rest.length > 0; ) {
          const size = sizes.next().value;
          buffer.push(rest.subarray(0, size));
          rest = rest.subarray(size);
          for (let text = buffer.next(); text !== undefined; text = buffer.next()) read.push(text);
        }
        expect(read).toEqual(lines);
        expect(buffer.bytes).toBe(0);
      }),
    );
  });
});

describe('a log', () => {
  it.each([
    [LIMITS.stderrBytes - 1, 'a'],
    [LIMITS.stderrBytes, 'b'],
    [LIMITS.stderrBytes * 5, 'b'],
  ])('keeps the last 64 KiB of one byte and %i more', (more, first) => {
    const log = new Log();
    for (const text of ['a', 'b'.repeat(more - 1), 'c']) log.push(Buffer.from(text));
    expect(log.tail()).toBe(`${first}${'b'.repeat(LIMITS.stderrBytes - 2)}c`);
  });
});
