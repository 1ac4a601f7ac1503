// The first release did not record who was entered at the reveal. But it numbered entrants, lineups and games as
// they came, and revealed the seeds as soon as a run had played all its games.

import { BUILT_IN_HASH } from '../../programs/stored-bot.ts';
import type { Entry } from './late-entrants.ts';
import type { Sqlite } from './sqlite.ts';
import { saltOfListedSeeds, type Terms } from './terms.ts';

/** No run is taken to have had more games than this under way at once. */
const MOST_AT_ONCE = 64;

interface Row extends Entry {
  readonly id: number;
}

interface Lineup {
  readonly first: number;
  /** The same as `first` in a game for one. */
  readonly second: number;
  readonly games: number;
  readonly firstGame: number | null;
  readonly lastGame: number | null;
}

const LINEUPS = `
  SELECT first, ifnull(second, first) AS second, count(games.id) AS games,
    min(games.id) AS firstGame, max(games.id) AS lastGame
  FROM lineups LEFT JOIN games ON lineup = lineups.id GROUP BY lineups.id ORDER BY lineups.id`;

/** The ids of the entrants from before the reveal, with all those of which the file shows nothing else. */
export function inferEntrantsAtReveal(sqlite: Sqlite, terms: Terms): number[] {
  const rows = sqlite.all<Row>('SELECT id, name, hash FROM entrants ORDER BY id');
  const lineups = sqlite.all<Lineup>(LINEUPS);
  const rounds = terms.seeds.length;
  const firstLate = rows.find((row, index) => {
    const earlier = rows.slice(0, index);
    const isLater = ({ first, second }: Lineup): boolean => Math.max(first, second) >= row.id;
    if (!wasFinishedBefore(earlier, lineups, isLater, rounds)) return false;
    // A run goes seed by seed. To end after all the others, its own games would have been under way all at once.
    const heldUp = lineups.filter((one) => isLater(one) && one.games > 0).length * (rounds - 1);
    return heldUp > MOST_AT_ONCE || isOutOfOrder(earlier, row) || isFirstRun(earlier, terms);
  });
  return rows.map(({ id }) => id).filter((id) => !firstLate || id < firstLate.id);
}

/** Whether the latest versions of these entrants had played all their games before any later lineup had one. */
function wasFinishedBefore(
  earlier: readonly Row[],
  lineups: readonly Lineup[],
  isLater: (lineup: Lineup) => boolean,
  rounds: number,
): boolean {
  const field = new Set(new Map(earlier.map(({ name, id }) => [name, id])).values());
  const cut = lineups.findIndex(isLater);
  const own = lineups
    .slice(0, cut < 0 ? undefined : cut)
    .filter(({ first, second }) => field.has(first) && field.has(second));
  if (own.length === 0 || own.some(({ games }) => games < rounds)) return false;
  const end = own.reduce((last, { lastGame }) => Math.max(last, lastGame!), 0);
  return lineups.every((lineup) => !isLater(lineup) || (lineup.firstGame ?? Infinity) > end);
}

/** One run enters each name once: built-in bots first, and then submissions by the names of their files. */
function isOutOfOrder(earlier: readonly Row[], { name, hash }: Row): boolean {
  const last = earlier.at(-1)!;
  if (earlier.some((row) => row.name === name)) return true;
  if (last.hash === BUILT_IN_HASH) return false;
  if (hash === BUILT_IN_HASH) return true;
  const [before, after] = [last.name.replace(/\/$/, ''), name.replace(/\/$/, '')];
  // Where one name begins the other, the extensions settled their order.
  return after < before && !before.startsWith(after);
}

function isFirstRun(entries: readonly Entry[], { areSeedsDrawn, seeds, salt }: Terms): boolean {
  const hashes = entries.map(({ hash }) => hash);
  return !areSeedsDrawn && saltOfListedSeeds(seeds, hashes) === salt;
}
