import jsTokens from 'js-tokens';
import type { Fault } from './messages.ts';

const CLOSERS: Readonly<Record<string, string>> = { '(': ')', '[': ']', '{': '}' };
const OPENERS: Readonly<Record<string, string>> = { ')': '(', ']': '[', '}': '{' };

interface Bracket {
  readonly sign: string;
  readonly line: number;
  /** That of its line. */
  readonly indent: number;
  readonly beginsLine: boolean;
  readonly endsLine: boolean;
}

/** -1 for a blank line. */
const indentOf = (text: string): number => text.search(/\S/);

function bracketsIn(code: string): Bracket[] {
  const lines = code.split('\n');
  const brackets: Bracket[] = [];
  let [line, lastLine, at] = [1, 0, 0];
  for (const { type, value } of jsTokens(code)) {
    at += value.length;
    if (type === 'Punctuator' && (value in CLOSERS || value in OPENERS)) {
      const endsLine = /^[ \t]*(\n|\/\/)/.test(code.slice(at));
      brackets.push({
        sign: value,
        line,
        indent: indentOf(lines[line - 1]!),
        beginsLine: line > lastLine,
        endsLine,
      });
    }
    line += value.split('\n').length - 1;
    if (value.trim() !== '') lastLine = line;
  }
  return brackets;
}

/**
 * The bracket that lacks its partner. A parser notices that only much later, often at the end of the file, so this
 * goes by the indents as a reader does. Undefined where each kind is opened as often as it is closed.
 */
export function unpairedBracket(code: string): Fault | undefined {
  const all = bracketsIn(code);
  const count = (sign: string): number => all.filter((bracket) => bracket.sign === sign).length;
  const [opener, closer] = Object.entries(CLOSERS).find(([a, b]) => count(a) !== count(b)) ?? [];
  if (!opener || !closer) return undefined;
  const lacksCloser = count(opener) > count(closer);
  const unclosed = ({ line }: Bracket): Fault => ({ message: `this "${opener}" is never closed`, line });
  const unopened = ({ line, indent, beginsLine }: Bracket): Fault => {
    const above = code.split('\n').slice(0, line - 1);
    const head = beginsLine ? above.findLastIndex((text) => text.trim() && indentOf(text) <= indent) + 1 : 0;
    // A spare closer has only its like or a whole statement above it.
    if (head === 0 || head === line - 1 || /^\s*[)\]}].*[)\]};]\s*$|^\s*[)\]}]\s*$/.test(above[head - 1]!))
      return { message: `this "${closer}" was never opened`, line };
    return {
      message: `a "${opener}" seems to be missing here, for the "${closer}" on line ${line}`,
      line: head,
    };
  };

  const open: Bracket[] = [];
  for (const bracket of all) {
    if (bracket.sign in CLOSERS) {
      open.push(bracket);
      continue;
    }
    const last = open.pop();
    const isPair = last?.sign === OPENERS[bracket.sign];
    const shift = isPair && bracket.beginsLine ? bracket.indent - last!.indent : 0;
    if (lacksCloser && last?.sign === opener && (!isPair || shift < 0)) return unclosed(last);
    if (lacksCloser || bracket.sign !== closer) continue;
    // What is opened at the end of a line is closed at the start of one.
    const isTooEarly = last?.endsLine && !bracket.beginsLine;
    if (!isPair || shift > 0 || isTooEarly) return unopened(bracket);
  }
  const left = open.findLast(({ sign }) => sign === opener);
  return left && unclosed(left);
}
