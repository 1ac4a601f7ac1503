// A bot's files as they go into its copy, and how a language's plan picks among them.

import { posix } from 'node:path';
import type { BotFile } from '../bot-files.ts';

export interface RecipeFile extends BotFile {
  /** For a text whose copy is to differ from it. */
  readonly rewrite?: (text: string) => string;
}

/** Other people's code, which is built with the bot and is never the bot. */
export const isVendored = (name: string): boolean => /(^|\/)vendor\//.test(name);

/** Whether the file lies in or under the folder, which may be `.`. */
const isUnder = (name: string, folder: string): boolean => folder === '.' || name.startsWith(`${folder}/`);

/** Those whose own names fit, the outermost first. */
export const filesCalled = <File extends BotFile>(files: readonly File[], pattern: RegExp): File[] =>
  files
    .filter(({ name, kind }) => kind !== 'link' && pattern.test(posix.basename(name)))
    .sort((a, b) => a.name.split('/').length - b.name.split('/').length);

/** Of such files, the one in the nearest folder around `name`. */
export const nearest = <File extends BotFile>(files: readonly File[], name: string): File | undefined =>
  files.findLast((file) => isUnder(name, posix.dirname(file.name)));

/** A file that only the copy has. It is read through `model`, any file of the bot. */
export const madeUp = (model: BotFile, name: string, text: string): RecipeFile => ({
  ...model,
  name,
  kind: 'file',
  rewrite: () => text,
});
