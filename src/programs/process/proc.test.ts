import fc from 'fast-check';
import { expect, it } from 'vitest';
import { figureIn, parseStat } from './proc.ts';

const FIELDS = 'S 7 8 9 0 -1 4194304 90 0 0 0 11 12 13 14 20 0 3 0 5555 1000 200';
// A process may give itself any name.
const name = fc.array(fc.constantFrom(')', '(', ' ', '1', 'Z', '\n')).map((parts) => parts.join(''));

it("a process's figures are the same whatever its name, and none if they are cut", () => {
  fc.assert(
    fc.property(name, fc.nat(FIELDS.indexOf(' 1000')), (own, cut) => {
      expect(parseStat(`42 (${own}) ${FIELDS}\n`)).toEqual({
        state: 'S',
        parent: 7,
        group: 8,
        session: 9,
        threads: 3,
        cpuMs: 230,
        childrenCpuMs: 270,
        bornAt: '5555',
      });
      expect(parseStat(`42 (${own}) ${FIELDS.slice(0, cut)}`)).toBeUndefined();
    }),
  );
});

it('a figure is found only at the start of a line', () => {
  fc.assert(
    fc.property(fc.nat(), (kb) => {
      const status = `Name:\tVmHWM: 1\nVmHWM:\t ${kb} kB\nRssFile:\t2 kB\n`;
      expect([figureIn(status, 'VmHWM:'), figureIn(status, 'File:')]).toEqual([kb, undefined]);
    }),
  );
});
