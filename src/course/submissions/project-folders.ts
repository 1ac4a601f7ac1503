// In a Cargo, Go or .NET project the toolchain says which folders hold what it has built, and `src/bin` is none of them.

import { InputError } from '../../core/errors.ts';
import { SUBMISSION_LIMITS, sizeGuard } from '../../programs/bot-files.ts';
import { comesLater } from '../../programs/build/languages.ts';
import { outputsBeside, projectRowOf } from '../../programs/build/projects.ts';
import { isVendored } from '../../programs/build/recipe-files.ts';
import {
  botsAmong,
  codeOf,
  isFirstSource,
  isLater,
  isManifest,
  isSource,
  type SourceTest,
  textOf,
} from './code.ts';
import { type FileNode, type FolderNode, fileNameOf, folderOf, isFile, stemOf } from './tree.ts';
import { walk } from './walk.ts';

interface ProjectRules {
  readonly counts: SourceTest;
  /** Whether to enter a folder that is named like build output. Undefined where no project settles that. */
  verdictOn(folder: FolderNode): boolean | undefined;
}

/** `files` are those outside `folders`, which are named like build output. */
export async function projectRules(
  files: readonly FileNode[],
  folders: readonly FolderNode[],
): Promise<ProjectRules> {
  const isOutput = ({ name }: FolderNode): boolean =>
    outputsBeside(
      files.flatMap((file) => (folderOf(file.name) === folderOf(name) ? file.name : [])),
    ).includes(fileNameOf(name));
  const manifest = files.find(isManifest);
  if (manifest) {
    const builds = /"build"\s*:\s*\[/.test(await textOf(manifest));
    const commands = await codeOf([manifest]);
    const isRun = ({ name }: FileNode): boolean =>
      commands.includes(`/${stemOf(name.replace(/\/main\.\w+$/, ''))}"`);
    const verdictOn = (folder: FolderNode): boolean | undefined => {
      if (builds && isOutput(folder) && !fits(folder, files)) return false;
      return (/(^|\/)src\/bin$/.test(folder.name) && sourcesIn(folder).some(isRun)) || undefined;
    };
    return { counts: isFirstSource, verdictOn };
  }
  const hasLater = files.some(({ name }) => comesLater(name) || projectRowOf(name)) || !files.some(isSource);
  const inside = (hasLater ? folders : []).flatMap((folder) =>
    isOutput(folder) ? [] : sourcesIn(folder, isSource),
  );
  // A bot in bin/ comes before a gen.pl beside that folder, as any does.
  const mayLieDeeper = folders.some((folder) => !isOutput(folder)) && !files.some(isFirstSource);
  const hasProject = folders.some(isOutput) || files.some(({ name }) => projectRowOf(name));
  const all = [...files, ...inside];
  const isSure = !mayLieDeeper || hasProject || (await botsAmong(all)).some(({ name }) => comesLater(name));
  if (!isSure || !(await isLater(all))) return { counts: isFirstSource, verdictOn: () => undefined };
  const hasBotOutside = (await botsAmong(files)).length > 0;
  return {
    counts: isSource,
    verdictOn(folder) {
      if (isOutput(folder)) return false;
      // CMake leaves C files of its own among what it builds.
      const holdsCode = sourcesIn(folder).length > 0 && (hasProject || !hasBotOutside);
      return isVendored(folder.name) || holdsCode || undefined;
    },
  };
}

/** Those in the folder, and in the folders that it holds. */
function sourcesIn(
  folder: FolderNode,
  test = ({ name }: FileNode) => comesLater(name),
  depth = 1,
): FileNode[] {
  return folder.list().flatMap((node) => {
    const named = { ...node, name: `${folder.name}/${node.name}` };
    if (isFile(named)) return test(named) ? named : [];
    return depth > 0 ? sourcesIn(named, test, depth - 1) : [];
  });
}

function fits(folder: FolderNode, others: readonly FileNode[]): boolean {
  const count = sizeGuard(SUBMISSION_LIMITS);
  try {
    for (const { bytes } of [...others, ...walk(folder.list(), sizeGuard(SUBMISSION_LIMITS))]) count(bytes);
    return true;
  } catch (error) {
    if (error instanceof InputError && !error.cause) return false;
    throw error;
  }
}
