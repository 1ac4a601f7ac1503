// Passes over what students hand in beside their bots. Whatever the code names stays.

import { isVendored } from '../../programs/build/recipe-files.ts';
import { isClosedArchive } from './archives.ts';
import { codeOf, hasWord, holdsProgram, isFirstSource, isManifest, isSource, needs, textOf } from './code.ts';
import { importedPackages } from './packages.ts';
import { projectRules } from './project-folders.ts';
import { type FileNode, type FolderNode, fileNameOf, stemOf, type TreeNode } from './tree.ts';
import { walk } from './walk.ts';

/** `why` completes "Not used, as ...". */
export interface Unused {
  readonly name: string;
  readonly why: string;
}

export interface Sifted {
  readonly files: readonly FileNode[];
  readonly unused: readonly Unused[];
}

export const REPORTS = 'reports or receipts';
export const INSTALLED = 'installed packages';
export const BUILT = 'build output';
const CLOSED = 'archives that Karst cannot open';

const REPORT = /\.(pdf|docx?|odt|rtf|pages|pptx?|odp|png|jpe?g|gif|heic|bmp|mp4|mov|mkv|avi|webm)$/i;
const ENVIRONMENT = /^\.?(venv|virtualenv)$/i;
const IN_AN_ENVIRONMENT = /^(pyvenv\.cfg|conda-meta)$/;
const CACHE = /^\.(gradle|vs|settings|metadata|tox|cache|ipynb_checkpoints|(mypy|pytest|ruff)_cache)$/i;
const BUILD_FOLDER =
  /^(build|dist|out|target|bin|obj|\.?classes|cmake-build-.*|x64|debug|release|.*\.dSYM)$/i;
const COMPILED = /\.(class|o|obj|pyc|exe|pdb|ilk|gch|out)$/i;

export const isReport = (name: string): boolean => REPORT.test(name);

export async function sift(nodes: readonly TreeNode[], count: (bytes: number) => void): Promise<Sifted> {
  const unused: Unused[] = [];
  const modules: FolderNode[] = [];
  const buildFolders: FolderNode[] = [];
  const enter = (folder: FolderNode): boolean => {
    const name = fileNameOf(folder.name);
    if (name === 'node_modules') modules.push(folder);
    else if (CACHE.test(name)) unused.push({ name: `${folder.name}/`, why: BUILT });
    else if (isEnvironment(folder)) unused.push({ name: `${folder.name}/`, why: INSTALLED });
    else if (BUILD_FOLDER.test(name)) buildFolders.push(folder);
    else return true;
    return false;
  };
  let files = walk(nodes, count, enter);
  let code = await codeOf(files);
  const { counts, verdictOn } = await projectRules(files, buildFolders);
  const isBotOutside = holdsProgram(files, counts);
  // One that is entered may name the next, or bring more to the list.
  for (;;) {
    const index = buildFolders.findIndex(
      (folder) => verdictOn(folder) ?? (!isBotOutside || namesFolder(code, folder)),
    );
    if (index < 0) break;
    const [folder] = buildFolders.splice(index, 1);
    files = files.concat(walk(folder!.list(), count, enter, `${folder!.name}/`));
    code = await codeOf(files);
  }
  for (const { name } of buildFolders) unused.push({ name: `${name}/`, why: BUILT });

  const isMadeAgain = await madeAgain(files);
  const whyPassedOver = (file: FileNode): string | undefined => {
    if (counts === isSource && isVendored(file.name)) return undefined;
    if (isReport(file.name)) return REPORTS;
    if (isClosedArchive(file.name)) return CLOSED;
    return isMadeAgain(file) ? BUILT : undefined;
  };
  const kept = files.filter((file) => {
    const why = whyPassedOver(file);
    if (!why || needs(code, file)) return true;
    unused.push({ name: file.name, why });
    return false;
  });
  const packages: FileNode[][] = [];
  for (const folder of modules) {
    packages.push(await importedPackages(folder, kept, count));
    const but = packages.at(-1)!.length > 0 ? ' but for what the bot imports' : '';
    unused.push({ name: `${folder.name}/${but}`, why: INSTALLED });
  }
  return { files: kept.concat(packages.flat()), unused };
}

function isEnvironment(folder: FolderNode): boolean {
  return (
    ENVIRONMENT.test(fileNameOf(folder.name)) ||
    folder.list().some(({ name }) => IN_AN_ENVIRONMENT.test(name))
  );
}

/** As part of a path, as a string of its own, or as a package. */
function namesFolder(code: string, folder: FolderNode): boolean {
  const name = fileNameOf(folder.name);
  const imports = code.match(/\b(import|from|package)[ \t]+[\w.]+/g)?.join('\n') ?? '';
  // The line that starts a script names the system's own bin.
  const paths = code.replace(/^#!.*/gm, '');
  return hasWord(paths, name, /^[/\\"']/) || hasWord(imports, name);
}

/** Tells the compiled files whose sources are here and will be built. */
async function madeAgain(files: readonly FileNode[]): Promise<(file: FileNode) => boolean> {
  for (const manifest of files.filter(isManifest)) {
    // With no build of its own, it may run just those.
    if (!/"build"\s*:\s*\[|\.(py|m?[jt]s)"/.test(await textOf(manifest))) return () => false;
  }
  const stems = new Set(files.filter(isFirstSource).map(({ name }) => stemOf(name)));
  return ({ name }) => COMPILED.test(name) && stems.has(stemOf(name).replace(/\$.*/, ''));
}
