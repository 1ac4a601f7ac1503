// A client is built as any bot of its language is, with the libraries that it brings and those that Karst can add.

import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join, posix, resolve } from 'node:path';
import { InputError, quote } from '../../core/errors.ts';
import { packageFile } from '../../system/paths.ts';
import { type BotFile, botFile, listBotFiles } from '../bot-files.ts';
import { comesFirst, languageOf } from '../build/languages.ts';
import { type Recipe, recipeForEntry } from '../build/recipe.ts';
import { selfStartOf } from '../build/self-starting.ts';
import { freshBuild } from '../build/stale-outputs.ts';
import type { FoundClient, FoundClients } from './find.ts';

const IMPORTS_WS = /\b(from|require|import)[\s(]{0,9}["']ws["']/;
/** A header that shows where a library begins. */
const INCLUDED = /^(.*?)\/?((websocketpp|nlohmann|boost|rapidjson)\/.*|asio\.hpp)$/;
const JAR = /\.jar$/i;

export interface ClientRecipe extends Recipe {
  /** The script that runs, in the folder where it lies. */
  readonly script?: string;
  /** Whether it cannot do without files that are not in its folder. */
  readonly hasAdditions?: boolean;
}

export function recipeForClient(found: FoundClients, client: FoundClient): ClientRecipe {
  const { folder, build } = found;
  const [first = '', ...args] = client.run;
  const entry = posix.normalize(first);
  const language = comesFirst(entry) ? languageOf(entry) : undefined;
  if (!build && (language === 'java' || language === 'cpp')) {
    if (!found.files.some(({ name }) => name === entry))
      throw new InputError(`there is no file ${quote(first)}`);
    const files = withoutOtherRole(found, entry);
    const recipe = recipeForEntry(folder, entry, () => files);
    const linked = language === 'java' ? withJars(recipe) : withHeaders(recipe, client);
    return { ...linked, run: [...linked.run, ...args] };
  }
  const hasWs = found.files.some(({ name }) => /^node_modules($|\/ws\/)/.test(name));
  const additions = IMPORTS_WS.test(client.program) && !hasWs ? ownWs() : [];
  const script = language && (/^\w/.test(entry) ? entry : `./${entry}`);
  // Alone, the name of a JavaScript file would be taken for that of a bot module.
  const node = /\.[cm]?js$/i.test(first) ? ['node'] : [];
  const fresh = build && freshBuild(folder, build, client.run);
  return {
    folder,
    files: () => [...(fresh?.files ?? found.files), ...additions],
    build: fresh?.build,
    ...selfStartOf(folder, client.run),
    run: [...node, script ?? first, ...args],
    script: found.isByManifest ? undefined : script,
    hasAdditions: additions.length > 0 && !findsWs(folder),
  };
}

/** Two projects side by side often have classes and functions of the same names. */
function withoutOtherRole({ files, clients }: FoundClients, entry: string): BotFile[] {
  const others = clients.flatMap((client) => ('run' in client ? [posix.normalize(client.run[0]!)] : []));
  const theirs = others.flatMap((other) => {
    const parts = posix.dirname(other).split('/');
    const fork = parts.findIndex((_, index) => !entry.startsWith(`${parts.slice(0, index + 1).join('/')}/`));
    return fork < 0 || parts[0] === '.' ? [] : [`${parts.slice(0, fork + 1).join('/')}/`];
  });
  const isTheirs = (name: string): boolean => theirs.some((folder) => name.startsWith(folder));
  const own = new Set(files.filter(({ name }) => !isTheirs(name)).map(({ name }) => posix.basename(name)));
  return files.filter(({ name }) => !(isTheirs(name) && comesFirst(name) && own.has(posix.basename(name))));
}

function withJars(recipe: Recipe): Recipe {
  const files = [...recipe.files(), ...jarsOfClassPath()];
  const jars = files
    .filter(({ name, kind }) => JAR.test(name) && kind !== 'link')
    .map(({ name }) => `./${name}`);
  if (jars.length === 0) return recipe;
  const { build, run } = recipe;
  const at = run.indexOf('-cp') + 1;
  return {
    ...recipe,
    files: () => files,
    build: build!.toSpliced(1, 0, '-cp', jars.join(delimiter), '-Xprefer:source'),
    run: run.with(at, [run[at], ...jars].join(delimiter)),
  };
}

/** The machine's jars are copied, as a confined client sees no others. */
function jarsOfClassPath(): BotFile[] {
  const paths = (process.env.CLASSPATH ?? '').split(delimiter).flatMap((entry) => {
    const folder = entry.slice(0, -1) || '.';
    if (!entry.endsWith('*') || !existsSync(folder)) return [entry];
    return readdirSync(folder)
      .sort()
      .map((name) => join(folder, name));
  });
  const jars = paths.filter((path) => JAR.test(path) && existsSync(path));
  return jars.flatMap((path, index) => botFile(`.jars/${index}.jar`, realpathSync(path)) ?? []);
}

function withHeaders(recipe: Recipe, { program }: FoundClient): Recipe {
  const roots = recipe.files().flatMap(({ name }) => INCLUDED.exec(name)?.[1] ?? []);
  const flags = [...new Set(['', ...roots])].map((root) => `-I./${root}`);
  // The constructors of WebSocket++ 0.8 are not valid in C++20.
  const standard = program.includes('websocketpp/') ? ['-std=c++17'] : [];
  return { ...recipe, build: [...recipe.build!, ...flags, ...standard] };
}

/** Whether it has the package where it lies, and so perhaps others that a copy would lose. */
function findsWs(folder: string): boolean {
  const places = createRequire(resolve(folder, 'client.js')).resolve.paths('ws') ?? [];
  return places.some((place) => place.endsWith('node_modules') && existsSync(join(place, 'ws')));
}

/** Nobody hands in node_modules, and Karst has this package itself. */
function ownWs(): BotFile[] {
  const folder = dirname(createRequire(packageFile('package.json')).resolve('ws/package.json'));
  return listBotFiles(folder).map((file) => ({ ...file, name: `node_modules/ws/${file.name}` }));
}
