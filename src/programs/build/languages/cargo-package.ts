// The few facts that a build needs from a Cargo.toml. Cargo could tell them, but would run what the folder's settings name.

import { posix } from 'node:path';
import type { RecipeFile } from '../recipe-files.ts';
import { readText } from '../source-text.ts';

interface Table {
  readonly title: string;
  readonly entries: ReadonlyMap<string, string>;
}

const TITLE = /^[ \t]*\[+([^[\]\n]+)\]/;
/** Comments and strings of several lines, which may hold anything, and the plain strings in which neither begins. */
const ASIDE_OR_STRING = /(#.*|"""[\s\S]*?(?:"""|$)|'''[\s\S]*?(?:'''|$))|"(?:\\.|[^"\\\n])*"?|'[^'\n]*'?/g;
const ENTRY = /^[ \t]*["']?([\w.-]+)["']?[ \t]*=[ \t]*(\{[^{}]*\}|.*)/gm;
const DEPENDENCIES = /(?:^|\.)(?:build[-_])?dependencies(?:\.(.+))?$/;

/** Each part but the first is a table's title and all up to the next. */
const partsOf = (text: string): string[] => text.split(/^(?=[ \t]*\[)/m);

/** Cargo would look for those of the tests too. */
export const withoutDevDependencies = (text: string): string =>
  partsOf(text)
    .filter((part) => !/\bdev[-_]dependencies\b/.test(TITLE.exec(part)?.[1] ?? ''))
    .join('');

export class CargoPackage {
  readonly folder: string;
  private readonly tables: readonly Table[];

  constructor(readonly file: RecipeFile) {
    this.folder = posix.dirname(file.name);
    const code = readText(file.path).replace(ASIDE_OR_STRING, (found, aside) => (aside ? '' : found));
    this.tables = partsOf(code).map((text) => ({
      title: TITLE.exec(text)?.[1]?.trim() ?? '',
      entries: new Map([...text.matchAll(ENTRY)].map(([, key, value]) => [key!, value!])),
    }));
  }

  /** A string of its package, or of its workspace's. */
  text(key: string): string | undefined {
    return (
      this.tables
        .map((table) => /^(workspace\.)?package$/.test(table.title) && stringIn(table, key))
        .find(Boolean) || undefined
    );
  }

  namesBinaries(): boolean {
    return this.tables.some(({ title }) => title === 'bin');
  }

  /** The name of the program that Cargo would build from that file. */
  binaryOf(entry: string): string | undefined {
    const path = posix.relative(`/${this.folder}`, `/${entry}`);
    const bins = this.tables.filter(({ title }) => title === 'bin');
    const own = bins.find((bin) => posix.normalize(stringIn(bin, 'path') ?? '') === path);
    if (own) return stringIn(own, 'name');
    return path === 'src/main.rs' ? this.text('name') : path.match(/^src\/bin\/([^/]+)(\/main)?\.rs$/)?.[1];
  }

  /** Its dependencies that are not in a folder. */
  downloads(): string[] {
    return this.tables.flatMap(({ title, entries }) => {
      const [isOfDependencies, name] = title.match(DEPENDENCIES) ?? [];
      if (!isOfDependencies) return [];
      if (name) return entries.has('path') || entries.has('workspace') ? [] : name;
      const isLocal = ([key, value]: [string, string]): boolean =>
        /\b(path|workspace)\s*=/.test(`${key}=${value}`);
      const stem = ([key]: [string, string]): string => key.split('.')[0]!;
      const local = new Set([...entries].filter(isLocal).map(stem));
      return [...entries].map(stem).filter((crate) => !local.has(crate));
    });
  }
}

const stringIn = ({ entries }: Table, key: string): string | undefined =>
  entries.get(key)?.match(/^["']([^"'\0]+)/)?.[1];
