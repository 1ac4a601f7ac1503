// What a Go file declares, imports and needs.

import { allOf, bareCode, COMMENT_OR_STRING, withoutComments } from '../source-text.ts';

/** A raw string may hold a lone quotation mark, as a piece of JSON does, or what looks like a comment. */
const TOKENS = new RegExp(`\`[^\`]*\`?|${COMMENT_OR_STRING.source}`, 'g');

export const IGNORED = /^\/\/ ?(go:|\+)build ignore\b/m;

const codeOf = (text: string): string => bareCode(text, TOKENS);

export const hasMain = (text: string): boolean => /^func\s+main\s*\(/m.test(codeOf(text));

export const packageOf = (text: string): string | undefined =>
  codeOf(text).match(/^[ \t]*package\s+(\w+)/m)?.[1];

export const importsOf = (text: string): string[] =>
  allOf(withoutComments(text, TOKENS), /^import\s*(\([^)]*|.*)/gm).flatMap((list) =>
    allOf(list, /"([^"]+)"/g),
  );

function declaredIn(code: string): string[] {
  const groups = allOf(code, /^(?:var|const|type)\s*\(([\s\S]*?)(?:^\)|(?![\s\S]))/gm);
  const lists = [
    ...allOf(code, /^(?:func|type|var|const)[ \t]+(\w+(?:,\s*\w+)*)/gm),
    ...groups.flatMap((group) => allOf(group, /^(?:\t| {2,4})(\w+(?:,\s*\w+)*)/gm)),
  ];
  return lists.flatMap((list) => list.split(/,\s*/)).filter((name) => name !== 'init' && name !== '_');
}

/** A file of the same package that declares what the code uses, and nothing twice, as an older copy would. */
export function needs(text: string, otherText: string): boolean {
  const [code, other] = [codeOf(text), codeOf(otherText)];
  if (!/^package main\b/m.test(other) || IGNORED.test(otherText) || otherText.includes('"testing"'))
    return false;
  const [own, theirs] = [new Set(declaredIn(code)), declaredIn(other)];
  if (theirs.some((name) => own.has(name))) return false;
  const words = new Set(code.match(/\w+/g));
  const receivers = allOf(other, /^func\s*\((?:\w+\s+)?\*?(\w+)/gm);
  return [...theirs, ...receivers].some((name) => words.has(name)) || /^func init\(/m.test(other);
}
