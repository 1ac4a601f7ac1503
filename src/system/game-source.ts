import { existsSync, realpathSync, statSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { dirname, join } from 'node:path';
import { compileFunction } from 'node:vm';
import type { BuildFailure, Plugin } from 'esbuild';
import { fileError, GameError } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import { sha256Hex } from '../core/hash.ts';
import { LIMITS } from '../core/limits.ts';
import { adoptGame, type GameScript } from '../core/own-game/adopt.ts';
import type { GameSource } from '../core/own-game/definition.ts';
import { lostLetterWarnings } from '../core/text.ts';
import { loadBundler } from './bundler.ts';
import { onFile } from './file-errors.ts';
import { readSourceFile } from './files.ts';
import { notify } from './notify.ts';

const MODULE = 'game.ts';
const TOOLKIT = 'karst/game';
/** Stands for the file in the stack traces of a game's code. */
const SCRIPT_NAME = 'karst-game';

/** Reads the game in this folder or module, without running it. */
export async function readGameSource(path: string): Promise<GameSource> {
  const file = onFile(path, (found) => statSync(found)).isDirectory() ? join(path, MODULE) : path;
  if (!existsSync(file))
    throw fileError(path, `a game's folder needs a ${MODULE}; karst new-game writes one`);
  const build = await loadBundler('a game of your own');
  const entry = realpathSync(file);
  const { outputFiles } = await build({
    entryPoints: [entry],
    absWorkingDir: dirname(entry),
    outfile: 'game.js',
    write: false,
    bundle: true,
    format: 'cjs',
    // The same script runs in a browser, so a game that imports a part of Node is refused here.
    platform: 'browser',
    target: 'es2023',
    banner: { js: '"use strict";' },
    external: [TOOLKIT],
    sourcemap: 'external',
    // A tsconfig.json in a folder above must not change the game.
    tsconfigRaw: {},
    logLevel: 'silent',
    plugins: [readAsSaved],
  }).catch((failure: Partial<BuildFailure>) => {
    const [first] = failure.errors ?? [];
    if (!first) throw failure;
    const { text, location } = first;
    const advice = /^Could not resolve "[^.]/.test(text)
      ? `; a game imports its own files and "${TOOLKIT}", which has zod`
      : '';
    throw new GameError(`${location ? placeIn(file, location.file, location.line) : file}: ${text}${advice}`);
  });
  const output = (ending: string): string => outputFiles.find((made) => made.path.endsWith(ending))!.text;
  const { sources, sourcesContent } = JSON.parse(output('.map'));
  // Comments are gone from the code, and a lost letter in one does not matter.
  if (/\\uFFFD/.test(output('.js'))) {
    for (const [index, name] of sources.entries())
      lostLetterWarnings(join(dirname(file), name), sourcesContent[index]).forEach(notify);
  }
  const hash = sha256Hex(JSON.stringify([sources, sourcesContent]));
  return { path, file, code: output('.js'), sourceMap: output('.map'), hash };
}

const readAsSaved: Plugin = {
  name: 'read-as-saved',
  setup: (build) =>
    build.onLoad({ filter: /./ }, ({ path }) => ({
      contents: readSourceFile(path, LIMITS.mapBytes, "a game's file").text,
      loader: 'default',
    })),
};

const forbidden = (name: string) =>
  function forbiddenCall(): never {
    throw new Error(`${name} does not come from the seed; use Random from karst/game`);
  };

/** Globals for `runGameSource`. */
export const WITHOUT_CHANCE = {
  Math: Object.create(Math, { random: { value: forbidden('Math.random') } }),
  Date: Object.assign(forbidden('Date'), { now: forbidden('Date') }),
  performance: { now: forbidden('performance.now') },
  crypto: { getRandomValues: forbidden('crypto'), randomUUID: forbidden('crypto') },
};

/** Runs the game's code, so the source must come from a path that the user named. `globals` hide the real ones. */
export function runGameSource(source: GameSource, globals: object = {}): Game {
  // They come in as parameters, since a scope of their own would make each use of `Math` slow.
  const code = `return (require, module) => {${source.code}\n};`;
  const script: GameScript = compileFunction(code, Object.keys(globals), { filename: SCRIPT_NAME })(
    ...Object.values(globals),
  );
  return adoptGame(script, (thrown) => locate(source, thrown), source);
}

function locate({ file, sourceMap }: GameSource, thrown: unknown): string {
  const stack = thrown instanceof Error ? thrown.stack : undefined;
  const [, line, column] = stack?.match(`${SCRIPT_NAME}:(\\d+):(\\d+)`) ?? [];
  if (!line) return file;
  const origin = new SourceMap(JSON.parse(sourceMap)).findOrigin(Number(line), Number(column));
  return 'fileName' in origin ? placeIn(file, origin.fileName, origin.lineNumber) : file;
}

/** `name` is relative to the folder of the game's module. */
function placeIn(module: string, name: string, line: number): string {
  return `${join(dirname(module), name)}, line ${line}`;
}
