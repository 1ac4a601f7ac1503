import { extname } from 'node:path';
import { listOf } from '../../core/errors.ts';
import { c, cpp } from './languages/c.ts';
import { csharp } from './languages/csharp.ts';
import { go } from './languages/go.ts';
import { module, perl, python, ruby } from './languages/interpreted.ts';
import { java } from './languages/java.ts';
import type { LanguageFacts, Starter } from './languages/language-facts.ts';
import { rust } from './languages/rust.ts';

const TABLE = { module, python, java, cpp, ruby, perl, c, rust, go, csharp };

export type Language = keyof typeof TABLE;

export const LANGUAGES: Readonly<Record<Language, LanguageFacts>> = TABLE;
export const ROWS: readonly LanguageFacts[] = Object.values(LANGUAGES);

export const STARTERS: readonly Starter[] = ROWS.flatMap(({ starter }) => starter ?? []);

const BY_EXTENSION = new Map(
  Object.entries(LANGUAGES).flatMap(([language, { extensions }]) =>
    extensions.map((extension) => [extension, language as Language]),
  ),
);

/** A function, as the first list that Intl formats slows the start of a command by a tenth. */
export const sourceKinds = (): string =>
  listOf(
    ROWS.flatMap(({ extensions }) => extensions.filter((one, index) => index === 0 || one === '.js')),
    'or',
  );

export function languageOf(file: string): Language | undefined {
  return /\.d\.m?ts$/i.test(file) ? undefined : BY_EXTENSION.get(extname(file).toLowerCase());
}

export function rowOf(file: string): LanguageFacts | undefined {
  const language = languageOf(file);
  return language && LANGUAGES[language];
}

/** Whether the file is one of that language's, a header or the like included. */
export const isOf = (row: LanguageFacts, file: string): boolean =>
  rowOf(file) === row || (row.parts?.includes(extname(file).toLowerCase()) ?? false);

/** Whether it is a source in one of the languages whose bots come first. */
export const comesFirst = (file: string): boolean => rowOf(file)?.comesFirst === true;

/** Whether it is a source in one of the rest. */
export const comesLater = (file: string): boolean => rowOf(file) !== undefined && !comesFirst(file);

export const interpreterOf = (file: string): string | undefined => rowOf(file)?.interpreter;
