import { join, posix } from 'node:path';
import { LOST_LETTER } from '../../../core/text.ts';
import type { RecipeFile } from '../recipe-files.ts';
import { bareCode, readText } from '../source-text.ts';
import { type LanguageFacts, type Plan, pathsOf, type Sources, withEndings } from './language-facts.ts';
import { apt, brew, get, winget } from './tool.ts';

const JDK = {
  install: get('a JDK', {
    linux: apt('default-jdk-headless'),
    darwin: brew('--cask temurin'),
    win32: winget('EclipseAdoptium.Temurin.21.JDK'),
  }),
  trial: ['-version'],
};

/** A lost letter becomes a glottal stop, which looks like a question mark and may stand in a Java name. */
export const forJavac = (text: string): string => text.replaceAll(LOST_LETTER, '\u0294');

/** Java without its comments and strings. */
export const javaCodeOf = (text: string): string => bareCode(forJavac(text));

export const java: LanguageFacts = {
  title: 'Java',
  extensions: ['.java'],
  tools: ['javac', 'java'],
  programs: { java: JDK, javac: JDK },
  // The autograder's script itself sees to a JDK that is new enough.
  packages: [],
  starter: {
    lang: 'java',
    aliases: [],
    main: 'Bot.java',
    library: { files: ['karst/Arena.java', 'karst/Json.java'], usedBy: /\bimport\s+(static\s+)?karst\./ },
  },
  comesFirst: true,
  syntax: 'braces',
  codeOf: javaCodeOf,
  startsAProgram: /\bvoid\s+main\s*\(/,
  signsOfABot: [/\bvoid\s+main\s*\(/, /\bkarst\.|"ready\\?"/],
  hint: /\bimport\s+karst\b/,
  filesMeantBy: (word) => withEndings(pathsOf(word), '.java'),
  plan,
};

/** Where Karst's own builds put their classes. */
export const CLASSES = '.classes';

export function javacCommand(folder: string, sources: readonly string[]): string[] {
  return ['javac', '-encoding', 'UTF-8', '-sourcepath', '.', '-d', folder, ...sources];
}

export const runOfClass = (name: string): Pick<Plan, 'run' | 'product'> => ({
  run: ['java', '-cp', CLASSES, name],
  product: `${CLASSES}/${name.replaceAll('.', '/')}.class`,
});

const isJava = ({ name, kind }: RecipeFile): boolean => kind !== 'link' && /\.java$/i.test(name);

/** Files are moved to where javac looks for them: a class hands in `alice.java`, whatever is inside. */
function plan({ folder, entry, files: list }: Sources): Plan {
  const files = list();
  const { packageParts, fileName, mainClass } = readJavaFacts(join(folder, entry));
  const main = posix.join(...packageParts, `${fileName}.java`);
  const placed = files.map((file) => {
    if (file.name === entry) return { ...file, name: main };
    if (!isJava(file)) return file;
    return { ...file, name: posix.join(...readJavaFacts(file.path).packageParts, posix.basename(file.name)) };
  });
  const chosen = placed.filter(({ name }, index) => name !== main || files[index]!.name === entry);
  const fresh = withoutStaleClasses(
    [...new Map(chosen.map((file) => [file.name, file])).values()],
    javacCommand(CLASSES, [main]),
  );
  return {
    files: () => fresh.files,
    build: fresh.build,
    ...runOfClass(mainClass),
  };
}

/**
 * javac takes a class file for its source if it is newer, and in a copy that is chance. A class with no source here
 * is a library, and stays.
 */
export function withoutStaleClasses(
  files: RecipeFile[],
  build: readonly string[],
): { files: RecipeFile[]; build: readonly string[] } {
  const typeOf = ({ name }: RecipeFile): string | undefined => name.match(/^(.*?)(\$[^/]*)?\.class$/i)?.[1];
  const compiled = new Set(files.map(typeOf));
  if (!files.some(typeOf)) return { files, build };
  const roots = ['.', ...(build.includes('-d') ? [build[build.indexOf('-d') + 1] ?? '.'] : [])];
  const sources = files.filter(isJava).map(({ name, path }) => ({ name, code: javaCodeOf(readText(path)) }));
  const stale = new Set<string | undefined>();
  const hidden = new Set<string>();
  for (const { name, code } of sources) {
    const { packageParts, types } = javaFactsOf(code);
    const { dir, name: stem } = posix.parse(name);
    const homes = [dir, ...roots.map((root) => posix.join(root, ...packageParts))];
    for (const type of new Set([stem, ...types])) {
      const found = homes.map((home) => posix.join(home, type)).filter((path) => compiled.has(path));
      for (const path of found) stale.add(path);
      // javac finds a type that has no file of its own only by its class, or when that file is named.
      const isUsed = (other: (typeof sources)[number]): boolean => wordsIn(other.code).includes(type);
      const users = found.length > 0 && type !== stem ? sources.filter(isUsed) : [];
      const isElsewhere = users.some(
        (user) => user.name !== name && javaFactsOf(user.code).types.includes(type),
      );
      if (users.length > 1 && !isElsewhere && !build.includes(name)) hidden.add(name);
    }
  }
  return {
    files: files.filter((file) => !stale.has(typeOf(file))),
    build: build[0] === 'javac' ? [...build, ...[...hidden].map((name) => `./${name}`)] : build,
  };
}

const wordsIn = (code: string): string[] => code.match(/[\p{L}\d_$]+/gu) ?? [];

interface JavaFacts {
  /** The parts of its package's name. */
  readonly packageParts: readonly string[];
  /** The name that javac demands of the file, less `.java`. */
  readonly fileName: string;
  readonly mainClass: string;
  /** The types that it declares, nested ones aside. */
  readonly types: readonly string[];
}

const readJavaFacts = (path: string): JavaFacts => javaFactsOf(javaCodeOf(readText(path)));

export function javaFactsOf(code: string): JavaFacts {
  const types: string[] = [];
  let depth = 0;
  let publicClass: string | undefined;
  let mainClass: string | undefined;
  const landmarks =
    /[{}]|\bvoid\s+main\s*\(|\b(public\s+(?:\w+\s+){0,3}?)?(?:class|enum|record|interface)\s+([\p{L}\d_$]+)/gu;
  for (const [text, isPublic, name] of code.matchAll(landmarks)) {
    if (text === '{' || text === '}') depth += text === '{' ? 1 : -1;
    else if (!name) mainClass ??= types.at(-1);
    else if (depth === 0) {
      types.push(name);
      if (isPublic) publicClass ??= name;
    }
  }
  const fileName = publicClass ?? mainClass ?? types.at(-1) ?? 'Main';
  const packageParts =
    code
      .match(/\bpackage\s+([\p{L}\d_$.]{1,1000})\s*;/u)?.[1]
      ?.split('.')
      .filter(Boolean) ?? [];
  return { packageParts, fileName, types, mainClass: [...packageParts, mainClass ?? fileName].join('.') };
}
