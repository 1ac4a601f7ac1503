import fc from 'fast-check';
import { expect } from 'vitest';
import { InputError } from '../../src/core/errors.ts';
import { Random } from '../../src/core/random.ts';
import { damage } from '../../src/referee/check/damage.ts';

export function damaged(text: string): fc.Arbitrary<string> {
  return fc.noBias(fc.nat()).map((seed) => damage(text, new Random(seed)));
}

/** Damaged copies of `text` each give a result or an InputError of one line, and nothing else. */
export function expectToSurviveDamage(text: string, read: (text: string) => unknown, numRuns = 300) {
  let refused = 0;
  fc.assert(
    fc.property(damaged(text), (input) => {
      try {
        read(input);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        expect(error.message).toMatch(/^[^\n]+$/);
        refused++;
      }
    }),
    { numRuns },
  );
  expect(refused).toBeGreaterThan(0);
}

/** The same file as editors and shells save it. */
export function asPeopleSaveIt(text: string): Record<string, Buffer> {
  const crlf = text.replaceAll('\n', '\r\n');
  return {
    'a byte-order mark': Buffer.from(`\uFEFF${text}`),
    'UTF-16 from PowerShell': Buffer.from(`\uFEFF${crlf}`, 'utf16le'),
    'big-endian UTF-16': Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
    CRLF: Buffer.from(crlf),
    'trailing spaces': Buffer.from(text.replaceAll('\n', ' \t \n')),
    'blank lines': Buffer.from(`\n${text.replaceAll('\n', '\n\n')}\n`),
    'no last newline': Buffer.from(text.trimEnd()),
  };
}
