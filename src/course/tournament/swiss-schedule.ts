// The Swiss rounds of a tournament's file. A pairing is stored before it is played, so a run that goes on keeps it.

import type { Game } from '../../core/game.ts';
import { scoredOf } from '../../referee/scoreboard.ts';
import { type StoredGame, seatsOf } from './game-file.ts';
import type { Pair } from './pairings.ts';
import type { Sqlite } from './sqlite.ts';
import { pairsInASwissRound, SWISS_LAG, SwissPairer } from './swiss.ts';
import type { Terms } from './terms.ts';
import type { Fixture } from './tournament-writer.ts';

const PLAYING = 'SELECT id, name, rounds_paired FROM entrants WHERE is_current AND failure IS NULL';

/** The game's columns are null until it is played. */
const FIXTURES = `
  SELECT games.*, fixtures.lineup AS place, a.name AS first, b.name AS second FROM fixtures
  JOIN lineups ON lineups.id = fixtures.lineup AND lineups.is_current
  JOIN entrants a ON a.id = lineups.first JOIN entrants b ON b.id = lineups.second
  LEFT JOIN games ON games.lineup = fixtures.lineup AND games.round = fixtures.round
  WHERE fixtures.round = ? ORDER BY min(a.name, b.name), max(a.name, b.name), a.name`;

type Playing = { readonly id: number; readonly name: string; readonly rounds_paired: number };
type Row = StoredGame & { readonly place: number; readonly second: string };

/** After a change of entrants: the pairings of those who are still there stay. */
export function keepSwissLineups(sqlite: Sqlite): void {
  const ids = `(SELECT id FROM (${PLAYING}))`;
  sqlite.exec(`UPDATE lineups SET is_current = first IN ${ids} AND second IN ${ids}`);
}

/** Those that are paired, and at most so many more as the other rounds will have. */
export function swissGames(sqlite: Sqlite, rounds: number): number {
  const playing = sqlite.all<Playing>(PLAYING);
  if (playing.length < 2) return 0;
  const [paired] = sqlite.all<{ count: number }>(
    'SELECT count(*) AS count FROM fixtures JOIN lineups ON id = lineup WHERE is_current',
  );
  let pairs = 0;
  for (let round = 0; round < rounds; round++) {
    const due = playing.filter(({ rounds_paired }) => rounds_paired <= round).length;
    pairs += due === playing.length ? pairsInASwissRound(due) : due;
  }
  return paired!.count + 2 * pairs;
}

/** The unplayed games of each round. A newcomer gets an opponent in each round that was paired without it. */
export function* swissRounds(sqlite: Sqlite, game: Game, { seeds, salt }: Terms): Generator<Fixture[]> {
  const playing = sqlite.all<Playing>(PLAYING);
  if (playing.length < 2) return;
  const ids = new Map(playing.map(({ name, id }) => [name, id]));
  const pairer = new SwissPairer(game, [...ids.keys()], salt);
  const outcomeOf = (row: Row) => scoredOf({ ending: row.ending, seats: seatsOf(row) });
  for (const round of seeds.keys()) {
    // The two ways round of a pair come one after the other.
    const known = sqlite.all<Row>(FIXTURES, round - SWISS_LAG);
    for (let at = 0; at < known.length; at += 2) {
      const [straight, swapped] = [known[at]!, known[at + 1]!];
      pairer.learn([straight.first, straight.second], outcomeOf(straight), outcomeOf(swapped));
    }
    const due = playing.filter(({ rounds_paired }) => rounds_paired <= round).map(({ name }) => name);
    if (due.length > 0) storePairs(sqlite, round, pairer.pair(round, due), ids);
    const rows = sqlite.all<Row>(FIXTURES, round);
    for (let at = 0; at < rows.length; at += 2) pairer.meet([rows[at]!.first, rows[at]!.second]);
    yield rows.flatMap(({ id, place, first, second }) =>
      id === null ? { lineup: place, round, names: [first, second] } : [],
    );
  }
}

function storePairs(
  sqlite: Sqlite,
  round: number,
  pairs: readonly Pair[],
  ids: ReadonlyMap<string, number>,
): void {
  sqlite.transaction(() => {
    for (const [first, second] of pairs.flatMap((pair) => [pair, pair.toReversed()])) {
      const [lineup] = sqlite.all<{ id: number }>(
        `INSERT INTO lineups (first, second, is_current) VALUES (?, ?, 1)
         ON CONFLICT DO UPDATE SET is_current = 1 RETURNING id`,
        ...[ids.get(first!)!, ids.get(second!)!],
      );
      sqlite.run('INSERT INTO fixtures VALUES (?, ?) ON CONFLICT DO NOTHING', round, lineup!.id);
    }
    sqlite.run(
      `UPDATE entrants SET rounds_paired = max(rounds_paired, ?) WHERE id IN (SELECT id FROM (${PLAYING}))`,
      round + 1,
    );
  });
}
