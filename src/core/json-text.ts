import { printParseErrorCode, visit } from 'jsonc-parser';

// Facts about a JSON text that are found without building its values or a syntax tree, which take up to a
// hundred times the room of the text.

export interface Nesting {
  /** How many lists and objects there are. */
  readonly count: number;
  readonly depth: number;
}

export function nestingOf(text: string): Nesting {
  let [count, depth, open] = [0, 0, 0];
  let isInString = false;
  for (let at = 0; at < text.length; at++) {
    const symbol = text[at];
    if (symbol === '"') isInString = !isInString;
    else if (isInString) at += symbol === '\\' ? 1 : 0;
    else if (symbol === ']' || symbol === '}') open--;
    else if (symbol === '[' || symbol === '{') {
      count++;
      depth = Math.max(depth, ++open);
    }
  }
  return { count, depth };
}

export interface SyntaxFault {
  readonly cause: string;
  readonly offset: number;
}

export function firstSyntaxFault(text: string): SyntaxFault | undefined {
  let fault: SyntaxFault | undefined;
  const onError = (code: number, offset: number): void => {
    fault ??= {
      cause: printParseErrorCode(code)
        .replace(/\B[A-Z]/g, ' $&')
        .toLowerCase(),
      offset,
    };
  };
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch {
    // Nesting deep enough to overflow the stack; the error then goes without a line.
  }
  return fault;
}

/** Where the value at `path` begins or, if it is missing, the nearest thing around it. */
export function offsetOfKey(text: string, path: readonly PropertyKey[]): number | undefined {
  let found: { readonly offset: number; readonly depth: number } | undefined;
  const note = (
    offset: number,
    _length: number,
    _line: number,
    _column: number,
    pathHere: () => PropertyKey[],
  ): boolean => {
    const here = pathHere();
    const isOnTheWay = here.length > (found?.depth ?? -1) && here.every((key, index) => key === path[index]);
    if (isOnTheWay) found = { offset, depth: here.length };
    // What is inside any other list or object is passed over.
    return isOnTheWay;
  };
  // The parser stops passing over only where there is a listener for the end.
  const ignore = (): void => {};
  visit(text, {
    onObjectBegin: note,
    onArrayBegin: note,
    onObjectEnd: ignore,
    onArrayEnd: ignore,
    onLiteralValue: (_, ...place) => note(...place),
  });
  return found?.offset;
}
