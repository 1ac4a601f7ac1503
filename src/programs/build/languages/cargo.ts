import { posix } from 'node:path';
import { filesCalled, isVendored, nearest, type RecipeFile } from '../recipe-files.ts';
import { readText } from '../source-text.ts';
import { CargoPackage, withoutDevDependencies } from './cargo-package.ts';
import { tooNew, withoutNetwork } from './dependencies.ts';
import { BUILT_NAME, EXE, type Plan, type Sources } from './language-facts.ts';
import { isOlder, newestOf, type Version, versionIn } from './version.ts';

export const CARGO_TOML = /^cargo\.toml$/i;
export const EDITION_2024: Version = [1, 85];

/** The sandbox counts threads, and Cargo would start some for each core. */
const JOBS = '4';
const FROM_VENDOR = ['source.crates-io.replace-with="vendor"', 'source.vendor.directory="vendor"'];

const manifestsIn = (files: readonly RecipeFile[]): RecipeFile[] =>
  filesCalled(files, CARGO_TOML).filter(({ name }) => !isVendored(name));

export function defaultRunOf(files: readonly RecipeFile[]): string | undefined {
  const [project] = manifestsIn(files).map((file) => new CargoPackage(file));
  const name = project?.text('default-run');
  return name && files.find((file) => project!.binaryOf(file.name) === name)?.name;
}

/** Undefined where no package has the entry for a program. */
export function planForCargo(bot: Sources): Plan | undefined {
  const manifests = manifestsIn(bot.files());
  const manifest = nearest(manifests, bot.entry);
  if (!manifest) return undefined;
  const own = new CargoPackage(manifest);
  const isInPlace = own.binaryOf(bot.entry) !== undefined || own.namesBinaries();
  const { entry, files } = isInPlace ? { ...bot, files: bot.files() } : unflattened(bot);
  const binary = own.binaryOf(entry);
  // The starter has a Cargo.toml for editors, and needs only rustc.
  const needsNoCargo = !entry.includes('/') && manifests.length === 1 && own.downloads().length === 0;
  if (!binary || (needsNoCargo && !bot.machine.has('cargo'))) return undefined;

  const packages = manifests.map((file) => new CargoPackage(file));
  const hasVendor = files.some(({ name }) => /^vendor\/[^/]+\/Cargo\.toml$/.test(name));
  const isSetUp = filesCalled(files, /^config(\.toml)?$/).some(({ path }) =>
    /replace-with/.test(readText(path)),
  );
  const downloads = hasVendor || isSetUp ? [] : packages.flatMap((one) => one.downloads());
  const warnings = withoutNetwork(bot, downloads, 'run "cargo vendor" and keep the folder that it makes');

  const version = bot.machine.versionOf('cargo', '--version');
  // Cargo's own trial cannot reach the compiler and the linker.
  bot.machine.prove('rustc');
  const wanted = newestOf(
    packages.flatMap((one) => [
      one.text('edition') === '2024' ? EDITION_2024 : undefined,
      versionIn(one.text('rust-version')),
    ]),
  );
  const age = tooNew(bot, 'cargo', wanted, version);
  const lacks2024 = version !== undefined && isOlder(version, EDITION_2024);
  const settings = hasVendor && !isSetUp ? FROM_VENDOR.flatMap((line) => ['--config', line]) : [];
  return {
    files: () => files.flatMap((file) => forCargo(file, files, lacks2024)),
    build: [
      ...['cargo', 'build', '--release', '--offline', '--ignore-rust-version', '--jobs', JOBS, ...settings],
      ...['--manifest-path', `./${posix.join(own.folder, 'Cargo.toml')}`, '--target-dir', BUILT_NAME],
      `--bin=${binary}`,
    ],
    run: [`./${BUILT_NAME}/release/${binary}${EXE}`],
    warnings: [...warnings, ...(age?.warnings ?? [])],
    lack: age?.lack,
  };
}

/** Most systems for handing in take no folders, so the sources lie beside Cargo.toml. */
function unflattened({ entry, files }: Sources): { entry: string; files: RecipeFile[] } {
  if (entry.includes('/') || files().some(({ name }) => name.startsWith('src/')))
    return { entry, files: files() };
  const placeOf = (name: string): string => {
    if (name === entry) return 'src/main.rs';
    return /^(?!(build|main)\.rs)[^/]+\.rs$/.test(name) ? `src/${name}` : name;
  };
  return { entry: placeOf(entry), files: files().map((file) => ({ ...file, name: placeOf(file.name) })) };
}

function forCargo(file: RecipeFile, files: readonly RecipeFile[], lacks2024: boolean): RecipeFile | [] {
  const { dir, base } = posix.parse(file.name);
  const rewritten = (rewrite: (text: string) => string, name = base): RecipeFile => ({
    ...file,
    name: posix.join(dir, name),
    rewrite,
  });
  // Archives and git drop some of a crate's files, and change the line ends of others.
  if (base === '.cargo-checksum.json')
    return rewritten((text) => text.replace(/"files":\s*\{[^}]*\}/, '"files":{}'));
  // The two versions differ only in how they spell the address of a git repository.
  if (base === 'Cargo.lock') return rewritten((text) => text.replace(/^version = 4\b/m, 'version = 3'));
  if (!CARGO_TOML.test(base)) return file;
  if (base !== 'Cargo.toml' && files.some(({ name }) => name === posix.join(dir, 'Cargo.toml'))) return [];
  return rewritten((text) => {
    const needed = withoutDevDependencies(text);
    if (!lacks2024) return needed;
    return needed
      .replace(/^([ \t]*edition\s*=\s*.)2024/m, (_, key) => `${key}2021`)
      .replace(/^([ \t]*resolver\s*=\s*.)3/m, (_, key) => `${key}2`);
  }, 'Cargo.toml');
}
