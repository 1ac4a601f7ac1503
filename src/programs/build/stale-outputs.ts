// In a bot's copy all files are equally new, so a build that goes by dates would keep what was built at home.

import { posix } from 'node:path';
import { onFile } from '../../system/file-errors.ts';
import { readAtMost } from '../../system/files.ts';
import { type BotFile, entriesOf, listBotFiles } from '../bot-files.ts';
import { withoutStaleClasses } from './languages/java.ts';
import { ROWS } from './languages.ts';
import { listProjectFiles } from './projects.ts';
import type { RecipeFile } from './recipe-files.ts';
import { readText } from './source-text.ts';

const MAKEFILE = /^((gnu)?makefile|cmakelists\.txt)$/i;
const COMPILES =
  /(?<![\w-])(g?cc|[gc]\+\+|clang|rustc|cargo|go build|cmake|CC|CXX|COMPILE)(?![\w-])|\w\.(c|cc|cpp|o)\b/;
const UNIT = /\.(c|cc|cpp|cxx|s|rs|go)$/i;
const INTERMEDIATE = /(\.(c|cc|cpp|cxx))?\.(o|obj|d)$/i;
/** How ELF, Mach-O and Windows programs begin. */
const PROGRAM = /^(7f454c46|cffaedfe|cafebabe|4d5a)/;

/** The words of a build, with the scripts and Makefiles that they set going. */
function scriptOfBuild(folder: string, build: readonly string[]): string {
  const isMade = /\bc?make\b/.test(build.join(' '));
  const scripts = entriesOf(folder).filter(
    (entry) =>
      entry.isFile() &&
      ((isMade && MAKEFILE.test(entry.name)) ||
        (entry.name.endsWith('.sh') && build.some((word) => posix.normalize(word) === entry.name))),
  );
  return [build.join(' '), ...scripts.map(({ name }) => readText(posix.join(folder, name)))].join('\n');
}

/** The files of a bot whose bot.json has a build, less those that the build makes again. */
export function freshBuild(
  folder: string,
  build: readonly string[],
  run: readonly string[],
): { files: RecipeFile[]; build: readonly string[] } {
  const script = scriptOfBuild(folder, build);
  const isOfAProject = ROWS.some(
    ({ project, tools }) =>
      project && (tools.includes(build[0]!) || script.includes(`${project.builder} build`)),
  );
  const all = isOfAProject ? listProjectFiles(folder) : listBotFiles(folder);
  const files = /\bjavac\b/i.test(script) ? withoutStaleClasses(all, build) : { files: all, build };
  // With no Makefile, make has rules of its own.
  const usesMake = /\b(c?make|ninja)\b/.test(script);
  const hasRules = all.some(({ name }) => /^(gnu)?makefile$/i.test(name));
  const compiles =
    COMPILES.test(script) || (usesMake && (!hasRules || !build.includes('make') || !/^\t/m.test(script)));
  if (!compiles) return files;
  const stems = new Set(all.filter(({ name }) => UNIT.test(name)).map(({ name }) => posix.parse(name).name));
  const names = new Set(all.map(({ name }) => name));
  const program = posix.normalize(run[0]!).replace(/\.exe$/i, '');
  const isStale = (file: BotFile): boolean => {
    const { name } = file;
    if (/(^|\/)(CMakeCache\.txt$|CMakeFiles\/)/.test(name)) return script.includes('cmake');
    if (name.endsWith('.gch')) return names.has(name.slice(0, -'.gch'.length));
    if (name.replace(/\.exe$/i, '') === program)
      return stems.size > 0 && file.kind !== 'link' && isProgram(file.path);
    // A compiler that is given an object file by name does not make it.
    return usesMake && INTERMEDIATE.test(name) && stems.has(posix.basename(name).replace(INTERMEDIATE, ''));
  };
  return { ...files, files: files.files.filter((file) => !isStale(file)) };
}

export const isProgram = (path: string): boolean =>
  PROGRAM.test(onFile(path, (file) => Buffer.from(readAtMost(file, 4)).toString('hex')));
