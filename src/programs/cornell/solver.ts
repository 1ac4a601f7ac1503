// Which class is the solver.

import { fileError, oneOf } from '../../core/errors.ts';
import { prefer } from '../prefer.ts';
import { FORMS } from './forms.ts';
import { bodyAfter, type JavaSource, lastPart, meaningsOf, placing } from './java-source.ts';

export interface Phase {
  readonly method: string;
  /** The type of its argument, as written. */
  readonly state: string;
  /** The file that it stands in. */
  readonly source: JavaSource;
}

export interface Solver {
  readonly source: JavaSource;
  /** Its own file, then those of the classes that it extends. */
  readonly lineage: readonly JavaSource[];
  /** The methods that may be its phases. A helper method can have the name of another year's phase. */
  readonly finds: readonly Phase[];
  readonly scrams: readonly Phase[];
}

const PHASE =
  /\bpublic\s[\w\s]{0,40}?\bvoid\s+(\w+)\s*\(\s*(?:(?:final|@\w+)\s+){0,3}([\w.]{1,200}State)\s+[\w$]+\s*\)[\w\s,.]{0,200}\{/g;
const MOST_ANCESTORS = 8;

const isEngine = ({ name }: JavaSource): boolean => lastPart(name) === 'GameState';

/** The solver's methods that an engine calls: the find phase, then the scram. */
export const phasesCalledBy = ({ code }: JavaSource): string[] =>
  [...code.matchAll(/\.(\w+)\s*\(\s*this\s*\)/g)].map(([, method]) => method!);

/** What a file's chief type extends, and what it implements. */
export function parentsOf({ code, name }: JavaSource): { extended: string[]; implemented: string[] } {
  const heads = code.matchAll(/\bclass\s+([\p{L}\d_$]{1,200})(?![\p{L}\d_$])([^{]{0,500})\{/gu);
  const head = [...heads].find(([, type]) => type === lastPart(name))?.[2] ?? '';
  const [before = '', after = ''] = head.replace(/<[^<>]*>/g, '').split(/\bimplements\b/);
  const names = (text = ''): string[] => text.match(/[\p{L}\d_$.]+/gu) ?? [];
  return { extended: names(before.split(/\bextends\b/)[1]), implemented: names(after) };
}

function phasesIn(source: JavaSource): Phase[] {
  const phases = [...source.code.matchAll(PHASE)].map(([, method, state]) => ({
    method: method!,
    state: state!,
    source,
  }));
  return [...new Map(phases.map((phase) => [`${phase.method} ${phase.state}`, phase])).values()];
}

export function solversAmong(sources: readonly JavaSource[]): Solver[] {
  const called = sources.filter(isEngine).map(phasesCalledBy);
  const findNames = [...called.map((methods) => methods[0]), ...FORMS.map(({ find }) => find)];
  const scramNames = [...called.map((methods) => methods[1]), ...FORMS.map(({ scram }) => scram)];
  const byName = new Map(sources.map((source) => [source.name, source]));
  const phasesOf = new Map(sources.map((source) => [source, phasesIn(source)]));
  const isAbstract = ({ code, name }: JavaSource): boolean =>
    [...code.matchAll(/\b(?:abstract\s+(?:public\s+)?class|interface)\s+(\w+)/g)].some(
      ([, type]) => type === lastPart(name),
    );

  return sources.flatMap((source) => {
    const lineage = [source];
    for (const child of lineage) {
      const names = parentsOf(child).extended.flatMap((name) => meaningsOf(child, name));
      const parent = names.map((name) => byName.get(name)).find(Boolean);
      if (parent && lineage.length <= MOST_ANCESTORS) lineage.push(parent);
    }
    const phases = lineage.flatMap((one) => phasesOf.get(one)!);
    const finds = phases.filter(({ method }) => findNames.includes(method));
    const scrams = phases.filter(({ method }) => scramNames.includes(method));
    const isSolver = finds.length > 0 && scrams.length > 0 && !isAbstract(source) && !isEngine(source);
    return isSolver ? [{ source, lineage, finds, scrams }] : [];
  });
}

/** As the course hands it out, with nothing written in either phase. */
export function isStub({ finds, scrams }: Solver): boolean {
  return [...finds, ...scrams].every(({ method, source }) => {
    const body = bodyAfter(source.code, new RegExp(`\\bvoid\\s+${method}\\s*\\(`)) ?? '';
    return /^(return;|throw[^;]*;)?$/.test(body.replace(/\s/g, ''));
  });
}

export const isCopyOf = (a: Solver, b: Solver): boolean =>
  a.source.name === b.source.name && a.source.code.replace(/\s/g, '') === b.source.code.replace(/\s/g, '');

/** The one that the engine beside it would play, or else the one that is evidently meant. */
export function chooseSolver(
  folder: string,
  solvers: readonly Solver[],
  sources: readonly JavaSource[],
): Solver {
  const madeBy = (launchers: readonly JavaSource[]) => {
    const made = launchers.flatMap((launcher) =>
      [...launcher.code.matchAll(/\bnew\s+([\w.$]+)\s*\(/g)].flatMap(([, name]) =>
        meaningsOf(launcher, name!),
      ),
    );
    return ({ source }: Solver): boolean => made.includes(source.name);
  };

  const launchers = sources.filter(({ code }) => code.includes('runNewGame') && !code.includes('@Test'));
  const chief = launchers.filter((source) => isEngine(source) || lastPart(source.name) === 'Main');
  const isNamedByEngine = [madeBy(chief), madeBy(launchers)].find((isMade) => solvers.some(isMade));
  const named = isNamedByEngine ? solvers.filter(isNamedByEngine) : solvers;
  const written = prefer(named, (solver) => !isStub(solver));
  const usual = isNamedByEngine
    ? written
    : prefer(written, ({ source }) => FORMS.some(({ solver }) => lastPart(solver) === lastPart(source.name)));
  // Of two files with one class, javac takes the one that lies where it looks.
  const left = usual.filter(
    (one) =>
      !usual.some(({ source }) => source.name === one.source.name && placing(source) > placing(one.source)),
  );

  const rivals = left.map(({ source }) => source.file.name);
  // Equal solvers in two projects may still have different helpers, so the shallower project is the one.
  const [first] = left.toSorted(
    (a, b) => a.source.file.name.split('/').length - b.source.file.name.split('/').length,
  );
  if (left.every((other) => isCopyOf(other, first!))) return first!;
  throw fileError(
    folder,
    `cannot tell whether ${oneOf(rivals)} is the solver; keep one, or name its file as the bot`,
  );
}
