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
}

function bracketsIn(code: string): Bracket[] {
  const indents = code.split('\n').map((text) => text.search(/\S|$/));
  const brackets: Bracket[] = [];
  let [line, lastLine] = [1, 0];
  for (const { type, value } of jsTokens(code)) {
    if (type === 'Punctuator' && (value in CLOSERS || value in OPENERS))
      brackets.push({ sign: value, line, indent: indents[line - 1]!, beginsLine: line > lastLine });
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
  const unopened = ({ line }: Bracket): Fault => ({ message: `this "${closer}" was never opened`, line });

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
    // A block's closer begins a line, so one that does not is closing something on its own line.
    const isTooEarly = !bracket.beginsLine && closer === '}' && last?.line !== bracket.line;
    if (!isPair || shift > 0 || isTooEarly) return unopened(bracket);
  }
  const left = open.findLast(({ sign }) => sign === opener);
  return left && unclosed(left);
}
