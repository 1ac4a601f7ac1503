// Node 20 keeps no compiled code between runs, and compiling was most of a command's start. So the program is built as
// CommonJS, which `vm` can run from V8's code cache, and the build leaves such a cache for the Node that it ran on.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { Script } from 'node:vm';
import { packageFile } from './paths.ts';

export const PROGRAM_FOLDER = packageFile('dist', 'program');

/** V8 refuses the code of another version or other flags, but cannot tell two releases of Node apart that patch one V8. */
export const CODE_FOLDER = packageFile(
  'dist',
  'code',
  `${process.version}-${process.platform}-${process.arch}`,
);

const requirePackage = createRequire(join(PROGRAM_FOLDER, 'main.cjs'));
const modules = new Map<string, { exports: unknown }>();

/** A file of the program, as a script that gives its module's function. */
export function scriptOf(name: string, cachedData?: Buffer): Script {
  const filename = join(PROGRAM_FOLDER, name);
  const code = `(function (exports, require, module, __filename, __dirname) {\n${readFileSync(filename, 'utf8')}\n})`;
  return new Script(code, { filename, lineOffset: -1, cachedData });
}

/** The exports of the file NAME.part.ts. Its classes are not the caller's, so only plain data should pass. */
export function loadPart<Exports>(name: string): Exports {
  return requireFile(`${name}.cjs`) as Exports;
}

function requireFile(name: string): unknown {
  let module = modules.get(name);
  if (!module) {
    module = { exports: {} };
    modules.set(name, module);
    const require = (id: string): unknown =>
      id.startsWith('./') ? requireFile(basename(id)) : requirePackage(id);
    const run = scriptOf(name, codeOf(name)).runInThisContext();
    run(module.exports, require, module, join(PROGRAM_FOLDER, name), PROGRAM_FOLDER);
  }
  return module.exports;
}

function codeOf(name: string): Buffer | undefined {
  try {
    return readFileSync(join(CODE_FOLDER, name));
  } catch {
    return undefined;
  }
}
