import { readFileSync } from 'node:fs';
import { packageFile } from '../../system/paths.ts';
import { LANGUAGES, type Language } from '../build/languages.ts';
import { probe } from './ask.ts';
import type { Question } from './doctor-probe.entry.ts';
import type { Finding } from './finding.ts';
import {
  examineCache,
  examineMemoryLimit,
  examineRedisProgram,
  examineSandbox,
  examineSqlite,
} from './machine.ts';
import { examineConfined, examineTool, firstPlaceOf, installing } from './tools.ts';
import { isInRange, isOlder, majorOf } from './versions.ts';

export interface LanguageFinding {
  readonly language: string;
  readonly works: boolean;
  /** Absent on a machine with no sandbox. */
  readonly worksInSandbox?: boolean;
}

export interface Examination {
  readonly checks: readonly Finding[];
  readonly languages: readonly LanguageFinding[];
}

/** Tries everything side by side. Each program has `patienceMs` to answer. */
export async function examineMachine(patienceMs: number): Promise<Examination> {
  const languages = Object.keys(LANGUAGES) as Language[];
  const [byLanguage, cache, sandbox, ...others] = await Promise.all([
    Promise.all(languages.map((language) => examineLanguage(language, patienceMs))),
    examineCache(patienceMs),
    examineSandbox(patienceMs),
    examineMemoryLimit(patienceMs),
    examineSqlite(patienceMs),
    examineRedisProgram(patienceMs),
  ]);
  const hasSandbox = sandbox.status === 'ok';
  const tools = hasSandbox ? await triedInSandbox(byLanguage.flat(), patienceMs) : byLanguage.flat();
  const summaryOf = (language: Language): LanguageFinding => {
    const { title, tools: usual, otherTools } = LANGUAGES[language];
    const has = (quality: (finding: Finding) => boolean | undefined): boolean =>
      [usual, otherTools].some((names) =>
        names?.every((name) => tools.some((one) => one.name === name && quality(one))),
      );
    const worksInSandbox = hasSandbox ? has((one) => one.worksInSandbox) : undefined;
    return { language: title, works: has(isOk), worksInSandbox };
  };
  return { checks: [...tools, cache, sandbox, ...others], languages: languages.map(summaryOf) };
}

const isOk = ({ status }: Finding): boolean => status === 'ok';

async function examineLanguage(language: Language, patienceMs: number): Promise<Finding[]> {
  const { title, tools, otherTools = [], project } = LANGUAGES[language];
  const names = [...new Set([...tools, ...otherTools, ...(project ? [project.builder] : [])])];
  const questions = names.filter(firstPlaceOf).map((name): Question => ['free', name]);
  const probed = await probe(questions, patienceMs);
  const findings = await Promise.all(
    names.map(async (name) => ({ name, neededFor: title, ...(await examineTool(name, probed, patienceMs)) })),
  );
  return findings.map((finding) => ({ ...finding, ...inContext(finding, findings) }));
}

/** One probe for all, as each would search the PATH for every toolchain again. */
async function triedInSandbox(tools: readonly Finding[], patienceMs: number): Promise<Finding[]> {
  const questions = tools.filter(isOk).map(({ name }): Question => ['confined', name]);
  const probed = await probe(questions, patienceMs);
  return Promise.all(
    tools.map(async (tool) => ({
      ...tool,
      ...(isOk(tool) && (await examineConfined(tool.name, probed, patienceMs))),
    })),
  );
}

/** What a tool's own trial cannot show. */
function inContext({ name, status, version }: Finding, beside: readonly Finding[]): Partial<Finding> {
  const [javac, java] = ['javac', 'java'].map((tool) => beside.find((one) => one.name === tool));
  if (name === 'javac' && status === 'missing' && java?.status === 'ok')
    return { problem: 'it is not on the PATH, so this Java is only a runtime, and cannot compile' };
  if (
    name === 'java' &&
    status === 'ok' &&
    version &&
    javac?.version &&
    isOlder(version, majorOf(javac.version))
  ) {
    const problem = `it cannot run what javac ${javac.version} compiles`;
    return {
      status: 'old',
      problem,
      remedy: "put one JDK's bin folder first on the PATH",
    };
  }
  if (name === 'dotnet' && status === 'missing' && beside.some((one) => one.name === 'mcs' && isOk(one)))
    return { problem: 'without it, Mono builds only C# that has no project and no newer syntax' };
  if (name !== 'node') return {};
  const range: string = JSON.parse(readFileSync(packageFile('package.json'), 'utf8')).engines.node;
  if (isInRange(process.versions.node, range)) return { required: true };
  return { required: true, status: 'old', problem: `Karst needs Node ${range}`, remedy: installing('node') };
}
