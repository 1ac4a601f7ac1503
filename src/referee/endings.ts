import type { Game, SeatFacts } from '../core/game.ts';
import { formatNumber } from '../core/text.ts';
import { FORFEIT_STATUSES } from './forfeit.ts';

/** How many games had each ending. One that never came has no key. */
export type Endings = Readonly<Record<string, number>>;

/** Failures first, then the game's other endings in its own order, any others by name, and forfeits last. */
export function orderedEndings(game: Game, counts: ReadonlyMap<string, number>): Endings {
  const forfeits: readonly string[] = FORFEIT_STATUSES;
  const order = new Set([
    ...game.seats.flatMap(({ failures = [] }) => failures),
    ...(game.endings ?? []),
    ...[...counts.keys()].filter((name) => !forfeits.includes(name)).sort(),
    ...forfeits,
  ]);
  return Object.fromEntries(
    [...order].flatMap((name) => (counts.has(name) ? [[name, counts.get(name)!]] : [])),
  );
}

export function endingsText(endings: Endings): string {
  return Object.entries(endings)
    .map(([name, count]) => `${formatNumber(count)} ${name}`)
    .join(', ');
}

/** Those that are failures for the seat. Where it can fail, its forfeits are failures too. */
export function failuresIn({ failures = [] }: SeatFacts, endings: Endings): Endings {
  const names: readonly string[] = failures.length > 0 ? [...failures, ...FORFEIT_STATUSES] : [];
  return Object.fromEntries(Object.entries(endings).filter(([name]) => names.includes(name)));
}
