import type { RecipeFile } from '../build/recipe-files.ts';
import {
  fileOf,
  type Import,
  type JavaSource,
  lastPart,
  meaningsOf,
  namesIn,
  packageOf,
  prefixesOf,
  withoutImports,
} from './java-source.ts';
import type { Types } from './recognise.ts';

const OF_THE_JDK = /^(java|jdk|sun|com\.sun|org\.w3c|org\.xml|javax)\./;

interface Needs {
  readonly sources: ReadonlySet<JavaSource>;
  /** Those that javac would not find by itself, as a type in them is used that the file is not named after. */
  readonly hidden: ReadonlySet<JavaSource>;
}

/** The files that these name, and those that they name. Tests, windows and old attempts are left behind. */
export function neededBy(roots: readonly JavaSource[], types: Types): Needs {
  const sources = new Set(roots);
  const hidden = new Set<JavaSource>();
  const simpleNames = new Set([...types.keys()].map(lastPart));
  for (const source of sources) {
    const written = namesIn(source.code);
    const imported = source.imports
      .filter((one) => mayBeUsed(one, written))
      .flatMap(({ name }) => prefixesOf(name));
    const meant = [...written]
      .filter((name) => simpleNames.has(lastPart(name)))
      .map((name) => {
        const meanings = meaningsOf(source, name).filter((type) => types.has(type));
        // Not every term's engine has all that we offer, so a student's Pair must not bring ours in as a rival.
        return meanings.find((type) => !types.get(type)!.file.rewrite) ?? meanings[0];
      });
    for (const type of [...imported, ...meant]) {
      const holder = type && types.get(type);
      if (!holder || holder === source) continue;
      sources.add(holder);
      if (holder.name !== type) hidden.add(holder);
    }
  }
  return { sources, hidden };
}

const mayBeUsed = ({ name }: Import, written: ReadonlySet<string>): boolean =>
  name.endsWith('*') || written.has(lastPart(name));

/**
 * Each file where javac looks for it. Editors leave imports of JUnit, of the engine's windows and of whatever else
 * was once typed, so an import that brings in nothing is taken out.
 */
export function filesOf({ sources }: Needs): RecipeFile[] {
  const present = new Set([...sources].flatMap(({ types, packageName }) => [...types, packageName]));
  const types = new Set([...sources].flatMap((source) => source.types));
  return [...sources].map(({ file, name, code, imports }) => {
    const written = namesIn(code);
    const isIdle = (one: Import): boolean => {
      if (!one.name.endsWith('*')) return !mayBeUsed(one, written);
      const isOfAType = prefixesOf(one.name).some((prefix) => types.has(prefix));
      return !OF_THE_JDK.test(one.name) && !present.has(packageOf(one.name)) && !isOfAType;
    };
    const idle = imports.filter(isIdle);
    return { rewrite: (text: string) => withoutImports(text, idle), ...file, name: fileOf(name) };
  });
}
