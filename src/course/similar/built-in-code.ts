import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import type { Game } from '../../core/game.ts';
import { packageFile } from '../../system/paths.ts';
import type { NamedBytes } from './source-code.ts';

/** By built-in bot: the file that gives it its name, and those of the game's files that this imports. */
export function builtInFiles(game: Game): NamedBytes[][] {
  const texts = sourcesOf(game);
  const namings = game.bots.map(({ name }) => {
    const escaped = name.replace(/\W/g, '\\$&');
    return new RegExp(`\\bname["']?\\s*[:=]\\s*["'\`]${escaped}["'\`]`);
  });
  return namings.map((naming, bot) => {
    const named = (pattern: RegExp): string[] =>
      [...texts.keys()].filter((file) => pattern.test(texts.get(file)!));
    // A function may make the bot from its name.
    const quoted = new RegExp(naming.source.slice(naming.source.indexOf('["\'`]')));
    const files = new Set([named(naming), named(quoted)].find((found) => found.length > 0));
    for (const file of files) for (const other of importsOf(file, texts)) files.add(other);
    const others = namings.filter((_, index) => index !== bot);
    return Array.from(files, (name) => ({
      name,
      content: Buffer.from(without(others, naming, texts.get(name)!)),
    }));
  });
}

function sourcesOf({ id, source }: Game): Map<string, string> {
  // The package has no src/, so the build leaves the bots' files here.
  if (!source)
    return new Map(JSON.parse(readFileSync(packageFile('dist', 'bot-sources', `${id}.json`), 'utf8')));
  const { sources, sourcesContent }: Record<'sources' | 'sourcesContent', string[]> = JSON.parse(
    source.sourceMap,
  );
  return new Map(sources.map((name, index) => [name, sourcesContent[index]!]));
}

function importsOf(file: string, texts: ReadonlyMap<string, string>): string[] {
  const imports = texts.get(file)!.matchAll(/^(?:import|export) (?!type )[^;'"]*['"](\.[^'"]*)['"]/gm);
  return [...imports].flatMap(([, path]) => {
    const whole = posix.join(posix.dirname(file), path!);
    return (
      [whole, `${whole.replace(/\.js$/, '')}.ts`, `${whole}/index.ts`].find((name) => texts.has(name)) ?? []
    );
  });
}

/** Where one file has several bots, the declarations of the others become blank lines. */
function without(others: readonly RegExp[], naming: RegExp, text: string): string {
  const isOthers = (part: string): boolean => !naming.test(part) && others.some((other) => other.test(part));
  return text
    .split(/^(?=\w)/m)
    .map((part) => (isOthers(part) ? part.replace(/.+/g, '') : part))
    .join('');
}
