import { availableParallelism, devNull } from 'node:os';
import { planForGo } from './go-build.ts';
import { hasMain, IGNORED, needs } from './go-source.ts';
import type { LanguageFacts } from './language-facts.ts';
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
  startsAProgram: { test: (code) => hasMain(code) && !IGNORED.test(code) },
  needs,
  wantsUtf8: true,
  project: { file: /^go\.(mod|work)$/, outputs: [], builder: 'go' },
  plan: planForGo,
  env: (heapMb): Record<string, string> => (heapMb ? { GOMEMLIMIT: `${heapMb}MiB`, GOMAXPROCS: CORES } : {}),
};
