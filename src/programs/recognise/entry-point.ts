import { join } from 'node:path';
import { fileError, InputError, oneOf } from '../../core/errors.ts';
import { entriesOf, isLitter, listBotFiles } from '../bot-files.ts';
import { CALLS_PLAY } from '../build/languages/interpreted.ts';
import { comesFirst, languageOf, sourceKinds } from '../build/languages.ts';
import { isManifest, MANIFEST } from '../build/manifest.ts';
import { readText } from '../build/source-text.ts';
import { startsAProgram, withCompanions } from '../build/sources.ts';
import { hasUsualName, isPythonsLibrary, isSetAside, isSolversLauncher, readsAsBot } from './file-roles.ts';

const SIGN_OF_PROTOCOL = /["']ready\\?["']|\bkarst\.Arena\b/;
const PLAYS_AT_ONCE = /^(karst\.)?play\(/m;

interface Home {
  readonly folder: string;
  /** The name of its `bot.json`, if it has one. */
  readonly manifest?: string;
}

/** Looks through the folders that hold nothing but one more folder, as unpacked archives do. */
export function findHome(folder: string): Home {
  const entries = entriesOf(folder).filter(({ name }) => !isLitter(name) && !name.startsWith('.'));
  const files = entries.filter((entry) => entry.isFile()).map(({ name }) => name);
  const manifest = files.find(isManifest);
  if (manifest) return { folder, manifest };
  const [only, ...others] = entries.filter((entry) => entry.isDirectory());
  return only && others.length === 0 && !files.some(comesFirst)
    ? findHome(join(folder, only.name))
    : { folder };
}

/** The one file that evidently starts the bot, among the languages that come first, as a name inside the folder. */
export function findEntryPoint(folder: string): string {
  const texts = new Map<string, string>();
  const textOf = (name: string): string => {
    if (!texts.has(name)) texts.set(name, readText(join(folder, name)));
    return texts.get(name)!;
  };
  // The library of Python's starter reads stdin, and so looks like a program.
  const isOwn = (name: string): boolean => !isPythonsLibrary(name, textOf(name));
  const onTop = entriesOf(folder)
    .filter((entry) => entry.isFile() && !entry.name.startsWith('.') && comesFirst(entry.name))
    .map(({ name }) => name)
    .filter(isOwn);
  const sources = onTop.length > 0 ? onTop.sort() : sourcesBelow(folder).filter(isOwn);
  if (sources.length === 0) throw fileError(folder, `no ${MANIFEST} and no ${sourceKinds()} file`);
  const players = sources.filter((name) => languageOf(name) === 'python' && CALLS_PLAY.test(textOf(name)));
  const starters = sources.filter((name) => startsAProgram(join(folder, name)));
  const bots = sources.filter(
    (name) => readsAsBot(name, textOf(name)) && (starters.includes(name) || PLAYS_AT_ONCE.test(textOf(name))),
  );
  // An editor's empty main file, or a script for experiments, gives way to the one bot beside it.
  const givesWay = (name: string): boolean => {
    if (bots.length !== 1 || isSetAside(bots[0]!) || languageOf(name) === 'module') return false;
    if (readsAsBot(name, textOf(name))) return false;
    return players.includes(bots[0]!) || !speaksProtocol(join(folder, name));
  };
  // A script needs no `main`, so its name may be all that tells.
  const candidates = sources.filter((name) => starters.includes(name) || languageOf(name) === 'python');
  const usual = candidates.filter((name) => hasUsualName(name) && !givesWay(name));
  const others = starters.filter((name) => !givesWay(name) && !/\.config\.\w+$/.test(name));
  const evident = [sources, usual, players, others, starters].find((names) => names.length === 1);
  if (evident) return evident[0]!;
  const rivals = [usual, starters, sources].find((names) => names.length > 1)!;
  throw fileError(folder, `cannot tell whether ${oneOf(rivals)} starts the bot; add a ${MANIFEST}`);
}

/** Whether the folder is a bot as it stands, whatever solver for a course may lie in it as well. */
export function holdsOwnBot(folder: string): boolean {
  let entry: string;
  try {
    entry = findEntryPoint(folder);
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
  if (languageOf(entry) !== 'module') return speaksProtocol(join(folder, entry));
  // Javadoc's pages bring scripts of their own.
  return hasUsualName(entry) || (!entry.includes('/') && startsAProgram(join(folder, entry)));
}

export function speaksProtocol(path: string): boolean {
  if (isSolversLauncher(readText(path))) return false;
  return withCompanions(path).some((file) => SIGN_OF_PROTOCOL.test(readText(file.path)));
}

function sourcesBelow(folder: string): string[] {
  return listBotFiles(folder)
    .filter(
      ({ name, kind }) => kind !== 'link' && comesFirst(name) && !/(^|\/)(\.|node_modules\/)/.test(name),
    )
    .map(({ name }) => name);
}
