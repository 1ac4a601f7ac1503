import { posix } from 'node:path';
import { fileError } from '../../../core/errors.ts';
import { filesCalled, madeUp, nearest, type RecipeFile } from '../recipe-files.ts';
import { allOf, readText } from '../source-text.ts';
import { tooNew, withoutNetwork } from './dependencies.ts';
import { hasMain, IGNORED, importsOf, packageOf } from './go-source.ts';
import { BUILT_PROGRAM, type Plan, type Sources } from './language-facts.ts';
import { type Version, versionIn } from './version.ts';

/** Go passes over a file with such a name, or builds it only for some systems. */
const ODD_NAME =
  /^[^\p{L}\d]|_(test|js|wasm|linux|windows|darwin|ios|android|arm|arm64|amd64|386)\.go$|\.(?!go$)\w+$/u;

export function planForGo(bot: Sources): Plan {
  const { entry, machine } = bot;
  const home = posix.dirname(entry);
  const all = bot.files();
  const model = all.find(({ name }) => name === entry)!;
  const inPackage = packageOf(readText(model.path)) ?? 'main';
  if (inPackage !== 'main')
    throw fileError(model.path, `a Go program begins with "package main", not "package ${inPackage}"`);
  const isRival = ({ name, kind, path }: RecipeFile): boolean =>
    name !== entry &&
    posix.dirname(name) === home &&
    kind !== 'link' &&
    /\.go$/.test(name) &&
    hasMain(readText(path));
  const files = all.filter((file) => !isRival(file));
  const own = files.filter(({ name }) => !/(^|\/)vendor\/|_test\.go$/.test(name) || name === entry);
  const imports = filesCalled(own, /\.go$/i)
    .map(({ path }) => readText(path))
    .flatMap((text) => (IGNORED.test(text) ? [] : importsOf(text)));
  const modules = filesCalled(own, /^go\.mod$/);
  const module = nearest(modules, entry);

  const folders = new Set(files.map(({ name }) => posix.dirname(name)));
  const isHere = (path: string): boolean => folders.has(`vendor/${path}`);
  const names = module
    ? modules.flatMap(({ path }) =>
        allOf(readText(path), /^module\s+"?([^\s"]+)|(?<!\S)(\S+)(?: v\S+)? => \./gm),
      )
    : [moduleNameOf(imports, folders)];
  const downloads = imports.filter(
    (path) =>
      /^[^/]+\.\w+\//.test(path) && !isHere(path) && !names.some((name) => `${path}/`.startsWith(`${name}/`)),
  );
  const warnings = withoutNetwork(bot, downloads, 'run "go mod vendor" and keep the folder that it makes');

  const version = machine.versionOf('go', 'env', 'GOVERSION');
  const age = tooNew(bot, 'go', module && versionIn(readText(module.path).match(/^go .*/m)?.[0]), version);
  const line = `go ${(version ?? [1, 18]).join('.')}\n`;
  // Only without a module may a package be imported by its relative path.
  const isBeforeModules = !module && imports.some((path) => path.startsWith('.'));
  const added = module || isBeforeModules ? [] : [madeUp(model, 'go.mod', `module ${names[0]}\n${line}`)];
  // Go builds from the folder that it is started in, so a module further down needs a workspace.
  const hasWork = files.some(({ name }) => name === 'go.work');
  const needsWork = module !== undefined && module.name !== 'go.mod' && !hasWork;
  if (needsWork) added.push(madeUp(model, 'go.work', `${line}use "./${posix.dirname(module.name)}"\n`));
  const hasVendor = files.some(({ name }) => name === 'vendor/modules.txt');
  const forGo = (file: RecipeFile): RecipeFile => {
    if (file.name === entry) return asEntry(file);
    const namesVersions = /(^|\/)(go\.(mod|work)|vendor\/modules\.txt)$/.test(file.name);
    return namesVersions && version ? { ...file, rewrite: (text) => noNewerThan(version, text) } : file;
  };
  return {
    files: () => [
      ...files.filter(({ name }) => !added.some((one) => one.name === name)).map(forGo),
      ...added,
    ],
    build: ['go', 'build', '-buildvcs=false', '-o', BUILT_PROGRAM, `./${home === '.' ? '' : home}`],
    buildEnv: {
      GO111MODULE: isBeforeModules ? 'off' : 'on',
      GOTOOLCHAIN: 'local',
      GOPROXY: 'off',
      GOWORK: hasWork || needsWork ? 'auto' : 'off',
      GOFLAGS: isBeforeModules
        ? ''
        : `-mod=${hasVendor ? 'vendor' : hasWork || needsWork ? 'readonly' : 'mod'}`,
      CGO_ENABLED: imports.includes('C') ? '1' : '0',
      // Its temporary files would fill the sandbox's scratch space. Go removes them itself.
      GOTMPDIR: '.',
    },
    run: [`./${BUILT_PROGRAM}`],
    warnings: [...warnings, ...(age?.warnings ?? [])],
    lack: (output) => (age ?? tooNew(bot, 'go', versionMissedIn(output), version))?.lack?.(output),
  };
}

/** What an older Go says of code that uses these versions' additions, the newest first. */
const ADDITIONS: readonly (readonly [Version, RegExp])[] = [
  [[1, 23], /package (iter|unique) is not in|undefined: (maps\.(Keys|Values|All)|slices\.(Sorted|Collect))/],
  [[1, 22], /package math\/rand\/v2 is not in|cannot range over .*\bu?int\d*( constant)?\)/],
  [[1, 21], /package (slices|maps|cmp|log\/slog) is not in|undefined: (min|max|clear)$/m],
];

const versionMissedIn = (output: string): Version | undefined =>
  ADDITIONS.find(([, complaint]) => complaint.test(output))?.[0];

function asEntry(file: RecipeFile): RecipeFile {
  const { dir, base, name } = posix.parse(file.name);
  const plain = ODD_NAME.test(base) ? `bot-${name.replaceAll('_', '-')}.go` : base;
  return {
    ...file,
    name: posix.join(dir, plain),
    rewrite: (text) => text.replace(new RegExp(IGNORED, 'gm'), '//'),
  };
}

/** Where go.mod was not handed in, an import of one of the bot's own folders still shows its name. */
function moduleNameOf(imports: readonly string[], folders: ReadonlySet<string>): string {
  const names = imports.flatMap((path) =>
    [...folders].flatMap((folder) => (path.endsWith(`/${folder}`) ? path.slice(0, -folder.length - 1) : [])),
  );
  return names.find((name) => !STANDARD.test(name)) ?? 'bot';
}

/** Those of the standard library that have packages in them. */
const STANDARD = /^(container|encoding|hash|io|log|math|net|os|path|runtime|sync|text|unicode)$/;

/** An older Go cannot even read the lines in which a newer one names itself. */
function noNewerThan([major, minor]: Version, text: string): string {
  return text
    .replace(/^toolchain .*/gm, '')
    .replace(/(^|; |## )go (\d+)\.(\d+)\S*/gm, (whole, before, first, second) =>
      Number(first) === major && Number(second) < minor
        ? whole
        : `${before}go ${major}.${minor}${minor > 20 ? '.0' : ''}`,
    );
}
