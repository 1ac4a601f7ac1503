import { quote } from 'shlex';

/** Where a command will be pasted. On Windows that may be cmd, PowerShell or Git Bash, and a page may go anywhere. */
export type Shells = 'unix' | 'windows' | 'any';

/** To PowerShell a comma makes a list, and an @ at the start spreads a variable. */
const PLAIN = /^[\p{L}\d_./:=+-]+$/u;
/** What PowerShell or bash would read into, or end at, between double quotes. */
const NOT_IN_DOUBLE_QUOTES = /["$`“”„]/;

/** One word of a command, quoted so that it arrives as it is. */
export function shellWord(word: string, shells: Shells): string {
  if (shells === 'unix') return quote(word);
  if (PLAIN.test(word)) return word;
  if (shells === 'any')
    return NOT_IN_DOUBLE_QUOTES.test(word) || /[!\\]/.test(word) ? quote(word) : `"${word}"`;
  // The shells there disagree about a quotation mark within a word, and cmd: takes either kind.
  const isCommand = word.startsWith('cmd:') && !word.includes("'") && !/(?<=[^\s=:])"(?=\S)/.test(word);
  // A backslash before the closing quote would escape it.
  const text = (isCommand ? word.replaceAll('"', "'") : word).replace(/\\+$/, '/');
  if (!NOT_IN_DOUBLE_QUOTES.test(text)) return `"${text}"`;
  // No form suits all, so this is PowerShell's, the usual one.
  return `'${text.replace(/['‘’‚‛]/g, '$&$&')}'`;
}

/** A flag once for each of its values, and so not at all without one. */
export const flagWords = (name: string, values: string | number | readonly string[] = []): string[] =>
  [values].flat().flatMap((value) => [name, String(value)]);
