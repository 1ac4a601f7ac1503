import fc from 'fast-check';
import { expect } from 'vitest';
import { InputError } from '../../src/core/errors.ts';

const SCRAPS = [
  '',
  '\n',
  ' ',
  '0',
  '-1',
  '1.5',
  '1e999',
  '9'.repeat(25),
  'null',
  '[]',
  '{}',
  '"',
  ',',
  ':',
  '\0',
  'é',
];

/** `text` with a few pieces cut off, dropped, doubled or replaced. */
export function damaged(text: string): fc.Arbitrary<string> {
  const edit = fc.record({
    kind: fc.constantFrom('truncate', 'double', 'replace', 'replace', 'replace', 'renumber', 'renumber'),
    at: fc.noBias(fc.nat(text.length)),
    length: fc.nat(12),
    scrap: fc.oneof(fc.constantFrom(...SCRAPS), fc.string({ maxLength: 3 }), fc.nat(300).map(String)),
  });
  return fc.array(edit, { minLength: 1, maxLength: 3 }).map((edits) =>
    edits.reduce((now, { kind, at, length, scrap }) => {
      const [before, after] = [now.slice(0, at), now.slice(at)];
      if (kind === 'truncate') return before;
      if (kind === 'renumber') return before + after.replace(/\d+/, () => scrap);
      return before + (kind === 'double' ? after.slice(0, length) + after : scrap + after.slice(length));
    }, text),
  );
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
