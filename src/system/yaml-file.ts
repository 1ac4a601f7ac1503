import { isNode, isScalar, LineCounter, parseDocument, visit } from 'yaml';
import { type FilePlace, fileError, messageOf, quote } from '../core/errors.ts';
import type { SourceFile } from '../core/text.ts';

export interface YamlFile {
  /** A whole number too large for a double is a string, so that no seed is rounded. */
  readonly value: unknown;
  /** Where the value at `path` stands or, if it is missing, the nearest thing around it. */
  placeOf(path: readonly PropertyKey[]): FilePlace;
}

/** Reads YAML, and so JSON too. Keys that match one of `keys` but for their case are spelled as there. */
export function parseYamlFile(file: SourceFile, keys: readonly string[]): YamlFile {
  if (file.text.trim() === '') throw fileError(file.name, 'the file is empty');
  const lineCounter = new LineCounter();
  const document = parseDocument(file.text, {
    lineCounter,
    intAsBigInt: true,
    prettyErrors: false,
    logLevel: 'error',
  });
  const [error] = document.errors;
  if (error) {
    const { line, col } = lineCounter.linePos(error.pos[0]);
    const hint = error.code === 'BLOCK_AS_IMPLICIT_KEY' ? '; put text that has a colon in quotes' : '';
    throw fileError(file.name, `not valid YAML or JSON (${error.message.replace(/\s+/g, ' ')})${hint}`, {
      line,
      column: col,
    });
  }
  const knownKey = (given: unknown): string | undefined =>
    keys.find((key) => key.toLowerCase() === String(given).toLowerCase());
  const placeOf = (path: readonly PropertyKey[]): FilePlace => {
    const node = document.getIn(path, true);
    if (isNode(node) && node.range) return { line: lineCounter.linePos(node.range[0]).line };
    return path.length > 0 ? placeOf(path.slice(0, -1)) : {};
  };
  visit(document, {
    // The parser finds a key that stands twice only if it is spelled alike.
    Map(_, { items }) {
      const spelled = new Set<string>();
      for (const { key } of items) {
        const known = isScalar(key) && knownKey(key.value);
        if (!known) continue;
        const { line } = lineCounter.linePos(key.range![0]);
        if (spelled.has(known)) throw fileError(file.name, `${quote(known)} is given twice`, { line });
        spelled.add(known);
      }
    },
    // Between braces, 10,000 is the number 10 and then a key.
    Pair(_, { key, value }) {
      if (value !== null || !isScalar(key) || !/^\d+$/.test(key.source ?? '')) return;
      const { line } = lineCounter.linePos(key.range![0]);
      throw fileError(file.name, 'a number cannot hold a comma; write 10000 or 1.5', { line });
    },
  });
  try {
    visit(document, {
      Scalar(role, node) {
        const { value } = node;
        if (typeof value === 'bigint')
          node.value = Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
        if (role === 'key') node.value = knownKey(value) ?? node.value;
      },
    });
    return { value: document.toJS(), placeOf };
  } catch (thrown) {
    // An alias that leads nowhere, or to more than memory holds.
    throw fileError(file.name, `not valid YAML or JSON (${messageOf(thrown).replace(/\s+/g, ' ')})`);
  }
}
