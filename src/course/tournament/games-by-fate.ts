import type { Game } from '../../core/game.ts';
import { type Fate, fateInMatch, fateOf } from '../../referee/fate.ts';
import { scoredOf } from '../../referee/scoreboard.ts';
import type { GameRow } from './summary.ts';

/**
 * Those of an entrant's games that went this way for it. Where a match is two games, both go by the match, as the
 * standings do. A game for one needs no `entrant`.
 */
export function gamesWithFate(game: Game, rows: readonly GameRow[], fate: Fate, entrant?: string): GameRow[] {
  if (game.seats.length === 1) return rows.filter((row) => fateOf(game, scoredOf(row), 0) === fate);
  const keyOf = (round: number, seats: GameRow['seats']): string =>
    JSON.stringify([round, ...seats.map(({ bot }) => bot)]);
  const scores = new Map(
    rows.map(({ round, seats }) => [keyOf(round, seats), seats.map(({ score }) => score)]),
  );
  return rows.filter(({ round, seats }) => {
    const seat = seats.findIndex(({ bot }) => bot === entrant);
    const swapped = scores.get(keyOf(round, seats.toReversed()));
    return seat >= 0 && fateInMatch(game, scores.get(keyOf(round, seats))!, swapped, seat) === fate;
  });
}
