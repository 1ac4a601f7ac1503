// Which language's file is the bot, where a folder has several: bot.py beside gen.pl, or bot.rb beside plot.py.

import { posix } from 'node:path';
import { comesFirst, comesLater, isOf, languageOf, rowOf } from '../build/languages.ts';
import { isVendored } from '../build/recipe-files.ts';
import { startsAProgram } from '../build/sources.ts';
import {
  commentsOf,
  drivesABot,
  isLibrary,
  isPythonsLibrary,
  isSetAside,
  isTest,
  QUOTES_READY,
  readsAsBot,
  type Text,
  usesStarter,
} from './file-roles.ts';

const isUsual = ({ name }: Text): boolean => /(^|\/)(bot|main|index|program)\.\w+$/i.test(name);

/** Such a file gives way to a bot in any language. */
export const isBesideThePoint = (name: string): boolean =>
  isTest(name) || isSetAside(name) || /(^|[/_-])(example|sample|demo)s?[/_.-]/i.test(name);

/** Whether a file in a language that comes first could be part of a bot. A doubt counts for it. */
export function mayPlay(file: Text): boolean {
  const { name, text } = file;
  const isOfAStarter = name.endsWith('.py') ? isPythonsLibrary(name, text) : isLibrary(name);
  if (isOfAStarter || /\.config\.\w+$/.test(name) || drivesABot(file)) return false;
  if (languageOf(name) === 'module' && startsAProgram(name, text)) return true;
  return (
    QUOTES_READY.test(text) ||
    usesStarter(file) ||
    /\bkarst\.(Arena|play)\b/.test(text) ||
    readsAsBot(name, text)
  );
}

/** Whether, of all these sources, the bot is among those in the languages that do not come first. */
export function laterPlays(sources: readonly Text[]): boolean {
  const later = sources.filter(({ name }) => comesLater(name) && !isVendored(name));
  if (later.length === 0) return false;
  const first = sources.filter(({ name }) => comesFirst(name) && !isVendored(name));
  if (first.length === 0) return true;
  const withParts = (files: readonly Text[]): Text[] => {
    const rows = [...new Set(files.map(({ name }) => rowOf(name)!))];
    return sources.filter(({ name }) => !isVendored(name) && rows.some((row) => isOf(row, name)));
  };
  const rivals = withParts(first).filter((file) => mayPlay(file) || wraps(file, later));
  if (later.some(({ name, text }) => readsAsBot(name, text) && !isSetAside(name)))
    return rivals.every(({ name }) => isBesideThePoint(name));
  if (rivals.length > 0) return false;
  if (withParts(later).some((file) => usesStarter(file) || /\bready\b/i.test(file.text))) return true;
  return later.some(isUsual) && !first.some(isUsual);
}

/** Whether it includes or starts one of those files, and not by way of Karst, as a script for experiments would. */
function wraps({ name, text }: Text, others: readonly Text[]): boolean {
  if (drivesABot({ name, text })) return false;
  const code = text.replace(commentsOf(name), '');
  if (/\bkarst\b|--bot\b/.test(code) || !/#\s*include|subprocess|exec|system|popen|spawn|Process/.test(code))
    return false;
  return (
    others.some((other) => code.includes(posix.basename(other.name))) ||
    (isUsual({ name, text }) && /subprocess|\bexec|system\(|ProcessBuilder/.test(code))
  );
}
