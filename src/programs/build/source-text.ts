import { decodeFile } from '../../core/text.ts';
import { onFile } from '../../system/file-errors.ts';
import { readAtMost } from '../../system/files.ts';

/** A string is bounded, as one of many megabytes, such as a table of weights, would overflow the stack. */
export const COMMENT_OR_STRING =
  /\/\/.*|\/\*[\s\S]*?(\*\/|$)|"""[\s\S]*?("""|$)|"(\\.|[^"\\\n]){0,1000000}"?|'(\\.|[^'\\\n])'/g;
/** More than anyone writes by hand. What comes after is not searched. */
export const SEARCHED_BYTES = 1_000_000;

export function readText(path: string): string {
  const bytes = onFile(path, (file) => readAtMost(file, SEARCHED_BYTES));
  return decodeFile(path, bytes).text;
}

/** For the languages that write comments and strings as C does. */
export const bareCode = (text: string, tokens = COMMENT_OR_STRING): string => text.replace(tokens, ' ');

export const withoutComments = (text: string, tokens = COMMENT_OR_STRING): string =>
  text.replace(tokens, (found) => (found.startsWith('/') ? '' : found));

/** What the first group that takes part holds, for each match. */
export const allOf = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map((found) => found.slice(1).find(Boolean) ?? '');
