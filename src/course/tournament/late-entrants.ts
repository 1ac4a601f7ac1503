import { BUILT_IN_HASH, type StoredBot } from '../../programs/stored-bot.ts';

/** One version of a submission. */
export type Entry = Pick<StoredBot, 'name' | 'hash'>;

/** Those of `entries` that `others` lacks. */
export function entriesNotIn(others: readonly Entry[], entries: readonly Entry[]): Entry[] {
  const keyOf = ({ name, hash }: Entry): string => `${hash} ${name}`;
  const keys = new Set(others.map(keyOf));
  return entries.filter((entry) => !keys.has(keyOf(entry)));
}

/**
 * The names of the submissions that changed or came after the reveal. A bot is not told its name, so files that
 * only moved to a new one are as they were. A copy beside its original is a newcomer.
 */
export function lateEntrants(atReveal: readonly Entry[], now: readonly Entry[]): Set<string> {
  const knownNames = new Set(atReveal.map(({ name }) => name));
  const [gone, come] = [entriesNotIn(now, atReveal), entriesNotIn(atReveal, now)];
  const newcomers = come.filter(({ name }) => !knownNames.has(name));
  const isRenamed = ({ name, hash }: Entry): boolean => {
    const holders = (entries: readonly Entry[]): number => entries.filter((one) => one.hash === hash).length;
    return !knownNames.has(name) && holders(newcomers) <= holders(gone);
  };
  const late = come.filter((entry) => entry.hash !== BUILT_IN_HASH && !isRenamed(entry));
  return new Set(late.map(({ name }) => name));
}
