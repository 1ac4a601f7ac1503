// What Karst needs of the machine, apart from toolchains.

import { resolve } from 'node:path';
import { cachePath } from '../../system/paths.ts';
import { ask, probe } from './ask.ts';
import type { Answer, Question } from './doctor-probe.entry.ts';
import type { Finding, Verdict } from './finding.ts';
import { examineTool, installing, MORE_PATIENCE } from './tools.ts';

const NO_CAP = "a bot's scratch space has no cap, and it can make user namespaces";

/** The messages that a run would give say what to do. */
function verdictOf({ error, isLate }: Pick<Answer<unknown>, 'error' | 'isLate'>): Verdict {
  if (error === undefined) return { status: 'ok' };
  return { status: 'broken', problem: error, remedy: isLate ? MORE_PATIENCE : undefined };
}

const unsupported = (tool: string): Verdict => ({ status: 'unsupported', remedy: installing(tool) });

export async function examineCache(patienceMs: number): Promise<Finding> {
  const answer = (await probe([['cache']], patienceMs))('cache');
  return {
    name: 'cache',
    neededFor: 'builds',
    required: true,
    ...verdictOf(answer),
    path: resolve(cachePath()),
  };
}

export async function examineSqlite(patienceMs: number): Promise<Finding> {
  const answer = (await probe([['sqlite']], patienceMs))('sqlite');
  return { name: 'SQLite', neededFor: 'tournaments and --db', ...verdictOf(answer), version: answer.value };
}

export async function examineSandbox(patienceMs: number): Promise<Finding> {
  const about = { name: 'sandbox', neededFor: '--sandbox and classes' };
  if (process.platform !== 'linux') return { ...about, ...unsupported('bwrap') };
  const probed = await probe([['free', 'bwrap'], ['sandbox']], patienceMs);
  const bwrap = await examineTool('bwrap', probed, patienceMs);
  if (bwrap.status === 'missing') return { ...about, ...bwrap };
  const answer = probed('sandbox');
  const weakness = answer.value === 'none' && { problem: NO_CAP, remedy: 'install bubblewrap 0.8 or later' };
  return { ...about, version: bwrap.version, path: bwrap.path, ...verdictOf(answer), ...weakness };
}

export async function examineMemoryLimit(patienceMs: number): Promise<Finding> {
  const about = { name: 'memory limit', neededFor: '--memory-limit' };
  if (process.platform !== 'linux') return { ...about, ...unsupported('prlimit') };
  const questions: Question[] = [['free', 'prlimit'], ['memory']];
  const probed = await probe(questions, patienceMs);
  const prlimit = await examineTool('prlimit', probed, patienceMs);
  if (prlimit.status === 'missing') return { ...about, ...prlimit };
  const answer = probed('memory');
  const reply = answer.value && (await ask(answer.value, patienceMs));
  const verdict = verdictOf(reply ? { error: reply.failure, isLate: reply.isLate } : answer);
  return { ...about, version: prlimit.version, path: prlimit.path, ...verdict };
}

export async function examineRedisProgram(patienceMs: number): Promise<Finding> {
  const probed = await probe([['free', 'redis-server']], patienceMs);
  const verdict = await examineTool('redis-server', probed, patienceMs);
  return { name: 'redis-server', neededFor: '--redis', ...verdict };
}
