import { dirname, join, posix, resolve } from 'node:path';
import { BOT_LIMITS, botFile, entriesOf, isLitter, sizeGuard } from '../bot-files.ts';
import { languageOf } from '../build/languages.ts';
import { readText } from '../build/source-text.ts';
import { type JavaSource, namesIn, parseJava, prefixesOf } from './java-source.ts';

/** Reads the Java files under a root, a folder at a time. Links are not followed. */
class Reader {
  readonly sources: JavaSource[] = [];
  private readonly subfolders = new Map<string, string[]>();
  private readonly count: (bytes: number) => void;

  constructor(private readonly root: string) {
    this.count = sizeGuard(BOT_LIMITS, `${root}: `);
  }

  /** Gives the folders in it. */
  read(folder: string): string[] {
    if (this.subfolders.has(folder)) return this.subfolders.get(folder)!;
    const entries = entriesOf(join(this.root, folder)).filter(
      ({ name }) => !isLitter(name) && !name.startsWith('.') && name !== 'node_modules',
    );
    for (const entry of entries.filter((one) => one.isFile() && languageOf(one.name) === 'java')) {
      const name = posix.join(folder, entry.name);
      const file = botFile(name, join(this.root, name), entry.onDisk)!;
      this.count(file.bytes);
      this.sources.push(parseJava(file, readText(file.path)));
    }
    const inside = entries.filter((one) => one.isDirectory()).map(({ name }) => posix.join(folder, name));
    this.subfolders.set(folder, inside);
    return inside;
  }

  readAll(folder: string): void {
    for (const inner of this.read(folder)) this.readAll(inner);
  }

  readPackage(name: string): void {
    let known = this.read('');
    for (const folder of prefixesOf(name).map((prefix) => prefix.replaceAll('.', '/'))) {
      if (!known.includes(folder)) return;
      known = this.read(folder);
    }
  }
}

export function sourcesUnder(folder: string): JavaSource[] {
  const reader = new Reader(folder);
  reader.readAll('');
  return reader.sources;
}

/**
 * The solver's package, and the packages that it names, and those that they name, wherever javac would look for
 * them. The rest of those folders, which may be anyone's home, is not read.
 */
export function sourcesAround({ file, packageName }: JavaSource): JavaSource[] {
  const folder = dirname(resolve(file.path));
  const parts = packageName.split('.').filter(Boolean);
  const above = resolve(folder, ...parts.map(() => '..'));
  const reader = new Reader(join(above, ...parts) === folder ? above : folder);
  reader.readPackage(packageName);
  for (const source of reader.sources) {
    for (const name of [...source.imports.map((imported) => imported.name), ...namesIn(source.code)]) {
      if (name.includes('.')) reader.readPackage(name);
    }
  }
  return reader.sources;
}
