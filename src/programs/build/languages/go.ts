import { availableParallelism, devNull } from 'node:os';
import { allOf, bareCode, withoutComments } from '../source-text.ts';
import { HAS_MAIN, IGNORED, planForGo } from './go-build.ts';
import type { LanguageFacts } from './row.ts';
import { apt, brew, get, winget } from './tool.ts';

/** The sandbox counts threads, and Go would start some for each core. */
const CORES = String(Math.min(availableParallelism(), 4));

export const go: LanguageFacts = {
  title: 'Go',
  extensions: ['.go'],
  tools: ['go'],
  programs: {
    go: {
      install: get('Go', { linux: apt('golang-go'), darwin: brew('go'), win32: winget('GoLang.Go') }),
      // A dry run reads the standard library, and starts the compiler and the linker for their versions.
      trial: ['build', '-n', '-o', devNull, 'cmd/buildid'],
    },
  },
  packages: ['golang-go'],
  syntax: 'braces',
  startsAProgram: { test: (code) => HAS_MAIN.test(withoutComments(code)) && !IGNORED.test(code) },
  needs,
  wantsUtf8: true,
  project: { file: /^go\.(mod|work)$/, outputs: [], builder: 'go' },
  plan: planForGo,
  env: (heapMb): Record<string, string> => (heapMb ? { GOMEMLIMIT: `${heapMb}MiB`, GOMAXPROCS: CORES } : {}),
};

function declaredIn(code: string): string[] {
  const groups = allOf(code, /^(?:var|const|type)\s*\(([\s\S]*?)^\)/gm);
  const lists = [
    ...allOf(code, /^(?:func|type|var|const)[ \t]+(\w+(?:,\s*\w+)*)/gm),
    ...groups.flatMap((group) => allOf(group, /^(?:\t| {2,4})(\w+(?:,\s*\w+)*)/gm)),
  ];
  return lists.flatMap((list) => list.split(/,\s*/)).filter((name) => name !== 'init' && name !== '_');
}

/** A file of the same package that declares what the code uses, and nothing twice, as an older copy would. */
function needs(text: string, otherText: string): boolean {
  const [code, other] = [bareCode(text), bareCode(otherText)];
  if (!/^package main\b/m.test(other) || IGNORED.test(otherText) || otherText.includes('"testing"'))
    return false;
  const [own, theirs] = [new Set(declaredIn(code)), declaredIn(other)];
  if (theirs.some((name) => own.has(name))) return false;
  const words = new Set(code.match(/\w+/g));
  const receivers = allOf(other, /^func\s*\((?:\w+\s+)?\*?(\w+)/gm);
  return [...theirs, ...receivers].some((name) => words.has(name)) || /^func init\(/m.test(other);
}
