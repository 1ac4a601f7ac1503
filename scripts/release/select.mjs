import { spawnSync } from 'node:child_process';
import { CASES } from './cases/index.mjs';

/** A command for each tool, which fails if the tool cannot be used and else prints its version. */
const PROBES = {
  bubblewrap: 'bwrap --unshare-all --ro-bind / / bwrap --version',
  'g++': 'g++ --version',
  java: 'javac -version',
  linux: 'uname | grep Linux',
  python: 'python3 --version',
  redis: 'redis-server --version',
  tmux: 'tmux -V',
  zip: 'command -v zip',
};

const versions = new Map();

/** Null for a tool that is missing. */
export function versionOf(tool) {
  if (!PROBES[tool]) throw new Error(`a case needs "${tool}", which has no probe`);
  if (!versions.has(tool)) {
    const { status, stdout } = spawnSync('sh', ['-c', PROBES[tool]], { encoding: 'utf8' });
    versions.set(tool, status === 0 ? stdout : null);
  }
  return versions.get(tool);
}

/** The cases whose names contain one of `names`, or all, apart from those that lack a tool. */
export function selectCases(names) {
  const unknown = names.find((part) => !CASES.some(({ name }) => name.includes(part)));
  if (unknown !== undefined) {
    throw new Error(`no case has "${unknown}" in its name:\n${CASES.map(({ name }) => name).join('\n')}`);
  }
  const [cases, skipped] = [[], []];
  for (const testCase of CASES) {
    if (names.length > 0 && !names.some((part) => testCase.name.includes(part))) continue;
    const tool = testCase.needs?.find((needed) => versionOf(needed) === null);
    if (tool) skipped.push({ name: testCase.name, tool });
    else cases.push(testCase);
  }
  return { cases, skipped };
}
