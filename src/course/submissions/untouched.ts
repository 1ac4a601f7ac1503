// Students leave a starter's bot lying beside their own. It must not play in their place.

import { BotError, oneOf } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { comesLater, languageOf, rowOf } from '../../programs/build/languages.ts';
import { MANIFEST } from '../../programs/build/manifest.ts';
import { startsAProgram } from '../../programs/build/sources.ts';
import { FORMS } from '../../programs/cornell/forms.ts';
import { hasForms, KIT_LANGUAGES, kitFiles } from '../../programs/kits/kit.ts';
import {
  gistOf,
  isLibrary,
  isPythonsLibrary,
  isSetAside,
  readsAsBot,
} from '../../programs/recognise/file-roles.ts';
import {
  botsAmong,
  codeOf,
  gistOfFile,
  importedBy,
  isCode,
  isManifest,
  isSource,
  type SourceTest,
  textOf,
} from './code.ts';
import type { Unused } from './sift.ts';
import { type FileNode, folderOf, stemOf, unwrapped } from './tree.ts';

export const UNCHANGED = 'the unchanged starter';

/** The file of a starter that students are to edit. */
interface Stub {
  readonly name: string;
  /** The starter's other files and folders. */
  readonly beside: readonly string[];
  readonly manifestGist: string;
}

/** By their gists. */
export type Stubs = ReadonlyMap<string, Stub>;

export interface Chosen {
  readonly files: readonly FileNode[];
  readonly unused: readonly Unused[];
  /** Where what plays is a starter with no change: the student's own code that is not used. */
  readonly besideStarter?: readonly string[];
}

const known = new WeakMap<Game, Stubs>();
const topOf = (path: string): string => path.split('/')[0]!;

export function stubsOf(game: Game): Stubs {
  if (known.has(game)) return known.get(game)!;
  const starters = [
    ...KIT_LANGUAGES.map((language) => kitFiles(game, language, '')),
    ...(hasForms(game, 'java') ? FORMS.map((form) => kitFiles(game, 'java', '', game.id, form)) : []),
  ];
  const stubs = new Map<string, Stub>();
  for (const files of starters) {
    for (const [name, text] of [...files].filter((file) => readsAsBot(...file))) {
      // The stub's own folder is the student's, but for the files that the starter has there.
      const others = [...files.keys()].filter((other) => other !== name);
      const beside = others.map((other) => (topOf(other) === topOf(name) ? other : topOf(other)));
      stubs.set(gistOf(name, text), {
        name,
        beside,
        manifestGist: gistOf(MANIFEST, files.get(MANIFEST)!),
      });
    }
  }
  known.set(game, stubs);
  return stubs;
}

/** Leaves an unchanged starter out, if a bot of the student's own lies beside it. */
export async function pastStarter(stubs: Stubs, handedIn: readonly FileNode[]): Promise<Chosen> {
  const files = unwrapped(handedIn);
  const found: (Stub & { file: FileNode; home: string })[] = [];
  for (const file of files.filter(isSource)) {
    const stub = stubs.get(await gistOfFile(file));
    if (!stub) continue;
    const isInPlace = `/${file.name}`.endsWith(`/${stub.name}`);
    const home = isInPlace ? file.name.slice(0, -stub.name.length) : folderOf(file.name);
    found.push({ ...stub, file, home });
  }
  if (found.length === 0) return pastStaleManifest(stubs, handedIn);

  const starting: FileNode[] = found.map(({ file }) => file);
  for (const manifest of files.filter(isManifest)) {
    const [text, home] = [await textOf(manifest), folderOf(manifest.name)];
    const starts = ({ name }: FileNode): boolean =>
      name.startsWith(home) && text.includes(`"${name.slice(home.length)}"`);
    if (found.some(({ file }) => starts(file))) starting.push(manifest);
    // It says what plays.
    else if (home === '') return { files: handedIn, unused: [] };
  }
  const starterOf = ({ name }: FileNode): (typeof found)[number] | undefined =>
    found.find(({ home, beside }) => beside.some((part) => `${name}/`.startsWith(`${home}${part}/`)));
  const own = files.filter((file) => isCode(file) && !starting.includes(file) && !starterOf(file));
  const heirs = [...(await botsAmong(own)), ...own.filter(isManifest)].filter(
    ({ name }) => !isSetAside(name),
  );
  if (heirs.length === 0) {
    const notebooks = files.filter(({ name }) => /\.ipynb$/i.test(name));
    const rest = [...own, ...notebooks].map(({ name }) => name).filter((name) => !isLibrary(name));
    const plays = rest.length === 0 || starting.some(({ name }) => /^bot\.\w+$/i.test(name));
    return { files: handedIn, unused: [], besideStarter: plays ? rest : undefined };
  }

  const isImported = importedBy(await codeOf(heirs));
  const isHeirBeside = (folder: string): boolean => heirs.some(({ name }) => folderOf(name) === folder);
  const base = found.find(({ file }) => isHeirBeside(folderOf(file.name)) && isImported(file));
  if (base) {
    const rivals = oneOf([base.file, ...heirs].map(({ name }) => name));
    throw new BotError(`cannot tell whether ${rivals} starts the bot; name one in a ${MANIFEST}`);
  }
  const isLeftOut = (file: FileNode): boolean => {
    const starter = starterOf(file);
    if (starting.includes(file)) return true;
    return starter !== undefined && !isHeirBeside(starter.home) && !isHeirBeside(folderOf(starter.file.name));
  };
  return {
    files: unwrapped(files.filter((file) => !isLeftOut(file))),
    unused: found.map(({ file }) => ({ name: file.name, why: `${UNCHANGED} beside the student's own bot` })),
  };
}

/** Whether there is anything to run but a starter's library and its manifest. */
export async function holdsWork(
  stubs: Stubs,
  files: readonly FileNode[],
  counts: SourceTest,
): Promise<boolean> {
  for (const file of files) {
    if (isManifest(file) && !(await stubStartedBy(stubs, file))) return true;
    if (counts(file) && !(await isOnlyLibrary(file))) return true;
  }
  return false;
}

async function isOnlyLibrary(file: FileNode): Promise<boolean> {
  if (languageOf(file.name) === 'python') return isPythonsLibrary(file.name, await textOf(file));
  const isOfAStarter = rowOf(file.name)?.starter?.library?.files.some((name) =>
    `/${file.name}`.endsWith(`/${name}`),
  );
  return isOfAStarter === true && !(comesLater(file.name) && (await isStarted(file)));
}

/** As a bot that its author called karst.rb or karst.rs is. */
async function isStarted(file: FileNode): Promise<boolean> {
  const text = await textOf(file);
  return startsAProgram(file.name, text) && !/\b(def self\.|pub fn )play\b/.test(text);
}

async function stubStartedBy(stubs: Stubs, manifest: FileNode): Promise<Stub | undefined> {
  const gist = await gistOfFile(manifest);
  return [...stubs.values()].find(({ manifestGist }) => manifestGist === gist);
}

/** A student who runs the bot in another way leaves the starter's manifest as it was. */
async function pastStaleManifest(stubs: Stubs, files: readonly FileNode[]): Promise<Chosen> {
  for (const manifest of files.filter(isManifest)) {
    const stub = await stubStartedBy(stubs, manifest);
    // Cornell's solvers are found wherever they lie.
    if (!stub || stub.name.includes('/')) continue;
    const named = files.find(({ name }) => name === folderOf(manifest.name) + stub.name);
    if (named && (await canBeStarted(named, files))) continue;
    if ((await botsAmong(files)).length === 0) break;
    const unused = [{ name: manifest.name, why: "a starter's manifest that no longer fits" }];
    return { files: files.filter((file) => file !== manifest), unused };
  }
  return { files, unused: [] };
}

/** By a starter's manifest, which compiles one C++ file and expects Java's class in no package. */
async function canBeStarted(file: FileNode, files: readonly FileNode[]): Promise<boolean> {
  const text = await textOf(file);
  const language = languageOf(file.name);
  if (rowOf(file.name)?.interpreter) return readsAsBot(file.name, text);
  if (language === 'java') return !/^package\s/m.test(text);
  const units = files.filter((other) => other !== file && languageOf(other.name) === 'cpp');
  return !units.some(({ name }) => text.includes(`${stemOf(name)}.h`));
}
