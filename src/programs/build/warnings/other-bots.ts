import { join, posix } from 'node:path';
import { oneOf } from '../../../core/errors.ts';
import { gistOf, readsAsBot } from '../../recognise/file-roles.ts';
import { languageOf } from '../languages.ts';
import { projectFilesIn } from '../projects.ts';
import { readText } from '../source-text.ts';
import { withCompanions } from '../sources.ts';

/** A warning, if the folder holds other bots than the one that `words` start. */
export function otherBotWarnings(folder: string, words: readonly string[]): string[] {
  const bots = [...projectFilesIn(folder)].flatMap(({ name, kind, path }) => {
    const text = kind !== 'link' && languageOf(name) ? readText(path) : '';
    return readsAsBot(name, text) ? { name, gist: gistOf(name, text) } : [];
  });
  const [chosen, second] = bots.filter(({ name }) => words.some((word) => posix.normalize(word) === name));
  if (!chosen || second || bots.length === 1) return [];
  const home = posix.dirname(chosen.name);
  const parts = withCompanions(join(folder, chosen.name)).map(({ name }) => posix.join(home, name));
  const rivals = bots.flatMap(({ name, gist }) => (gist === chosen.gist || parts.includes(name) ? [] : name));
  if (rivals.length === 0) return [];
  return [`${folder}: the bot that plays is ${chosen.name}, and not ${oneOf(rivals.sort())}`];
}
