import fc from 'fast-check';
import { expect, it } from 'vitest';
import { damaged } from '../../test/support/damage.ts';
import { packBundle, unpackBundle } from './bundle.ts';

const FILES = [
  { name: 'bot.py', kind: 'file', content: Buffer.from('import lib\n') },
  { name: 'lib/run', kind: 'program', content: Buffer.from('#!/bin/sh\n') },
];
const BUNDLE = packBundle(FILES);

it('a bundle gives its files back, and is refused wherever it is cut', () => {
  expect(unpackBundle(BUNDLE)).toEqual(FILES);
  fc.assert(
    fc.property(fc.nat(BUNDLE.length - 1), (cut) => {
      expect(() => unpackBundle(BUNDLE.subarray(0, cut))).toThrow('a stored submission is damaged');
    }),
  );
});

it('a damaged bundle gives files that hold all its bytes, or a clear error', () => {
  fc.assert(
    fc.property(damaged(String(BUNDLE)), (text) => {
      let files: typeof FILES;
      try {
        files = unpackBundle(Buffer.from(text));
      } catch (error) {
        expect(error.message).toMatch(/is damaged|leads out of/);
        return;
      }
      expect(String(Buffer.concat(files.map(({ content }) => content)))).toBe(
        text.slice(text.indexOf('\n') + 1),
      );
    }),
  );
});
