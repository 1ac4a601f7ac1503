// The form of a solver. What its own code shows comes first, then what the engine beside it shows, and the
// nearest known form gives the rest. So a term that mixes the known names needs no form of its own.

import { habitsOf, methodsFor } from './engine-copy.ts';
import type { EngineType, Form } from './form.ts';
import { FORMS } from './forms.ts';
import { type JavaSource, lastPart, meaningsOf, packageOf, qualify } from './java-source.ts';
import { type Phase, parentsOf, phasesCalledBy, type Solver } from './solver.ts';

/** The types at hand by name, each in its nearest file. */
export type Types = ReadonlyMap<string, JavaSource>;

export function formOf(solver: Solver, types: Types): Form {
  const engine = enginePackage(solver.finds[0]!, types);
  // A starter's copy of our own adapter says nothing new, and another term's engine says what is wrong.
  const isForIt = ({ state }: Phase): boolean =>
    types.get(qualify(engine, 'GameState'))?.code.includes(lastPart(state)) ?? true;
  const isTelling =
    !types.has(qualify(engine, 'KarstSession')) && solver.finds.some(isForIt) && solver.scrams.some(isForIt);
  const copyOf = (type: string): JavaSource | undefined =>
    isTelling ? types.get(qualify(engine, type)) : undefined;
  const known = nearestForm(solver, engine);

  const gameState = copyOf('GameState');
  const called = gameState ? phasesCalledBy(gameState) : [];
  const choose = (phases: readonly Phase[], usual: string): Phase =>
    phases.find(({ method }) => called.includes(method)) ??
    phases.find(({ method }) => method === usual) ??
    phases[0]!;
  const [find, scram] = [choose(solver.finds, known.find), choose(solver.scrams, known.scram)];
  const states: Partial<Record<EngineType, string>> = {
    FindState: lastPart(find.state),
    ScramState: lastPart(scram.state),
  };

  const everything = [...new Set(types.values())].map(({ code }) => code).join('\n');
  const methods = methodsFor(known, (type) => copyOf(states[type] ?? type)?.code, everything);
  const tile = copyOf('Tile')?.code;
  return {
    ...known,
    ...states,
    engine,
    solver: solver.source.name,
    base: baseOf(solver, engine, types),
    find: find.method,
    scram: scram.method,
    methods,
    TileType:
      (tile?.match(/\benum\s+(\w+)/) ?? everything.match(/\bTile\.(\w*Type)\b/))?.[1] ?? known.TileType,
    ORB: tile?.match(/\bFLOOR\s*,\s*(\w+)/)?.[1] ?? known.ORB,
    ...habitsOf(copyOf, methods),
  };
}

function enginePackage({ source, state }: Phase, types: Types): string {
  const meanings = meaningsOf(source, state);
  const usual = FORMS.map(({ engine }) => qualify(engine, state)).find((name) => meanings.includes(name));
  return packageOf(meanings.find((name) => types.has(name)) ?? usual ?? meanings[0]!);
}

function nearestForm({ source, finds, scrams }: Solver, engine: string): Form {
  const { extended, implemented } = parentsOf(source);
  const likeness = (form: Form): number =>
    [
      form.engine === engine,
      form.base &&
        (form.base.isInterface ? implemented : extended).map(lastPart).includes(lastPart(form.base.name)),
      lastPart(form.solver) === lastPart(source.name),
      finds.some(({ method }) => method === form.find),
      scrams.some(({ method }) => method === form.scram),
      finds.some(({ state }) => lastPart(state) === form.FindState),
      scrams.some(({ state }) => lastPart(state) === form.ScramState),
    ].filter(Boolean).length;
  return FORMS.toSorted((a, b) => likeness(b) - likeness(a))[0]!;
}

/** The course's class or interface that the solver has for a parent. One that is the student's own is none. */
function baseOf({ lineage }: Solver, engine: string, types: Types): Form['base'] {
  const known = FORMS.flatMap(({ base }) => base?.name ?? []);
  for (const source of lineage) {
    const { extended, implemented } = parentsOf(source);
    for (const written of [...extended, ...implemented]) {
      const meanings = meaningsOf(source, written);
      const inEngine = qualify(engine, lastPart(written));
      const isKnown = known.map(lastPart).includes(lastPart(written));
      const isInterface = implemented.includes(written);
      const present = meanings.find((name) => types.has(name));
      if (present && !(isKnown && present === inEngine)) continue;
      const name = present ?? meanings.find((one) => known.includes(one) || one === inEngine);
      if (name && (isKnown || meanings.length === 1)) return { name, isInterface };
    }
  }
  return undefined;
}
