import type { Game } from '../core/game.ts';
import { capitalized } from '../core/text.ts';
import { formatScore } from './figures.ts';
import { matchesOf, type Scored } from './scoreboard.ts';
import type { Setup } from './setup.ts';

/** How an ending feels to the one in a seat. A draw is even, and so is any end of a game that only has scores. */
export type Fate = 'won' | 'lost' | 'even';

/** The second game of a match, which has a `firstLeg`, goes by the match. */
export function fateOf(
  game: Game,
  { ending, scores, forfeit }: Scored,
  seat: number,
  firstLeg?: readonly number[],
): Fate {
  if (firstLeg) return fateInMatch(game, scores, firstLeg, seat)!;
  if (forfeit) return forfeit.seat === seat ? 'lost' : 'won';
  const { wins, failures } = game.seats[seat]!;
  const victories = game.presenter.victories?.[seat] ?? wins;
  if (victories?.includes(ending)) return 'won';
  // Opposite the deciding seat, only the match can be lost.
  if (victories) return seat === (game.decidingSeat ?? seat) ? 'lost' : 'even';
  if (failures?.includes(ending)) return 'lost';
  return (scores.length === 2 && fateInMatch(game, scores, undefined, seat)) || 'even';
}

/** For the side in `seat` of the game with these `scores`. Undefined where a match needs the `swapped` game too. */
export function fateInMatch(
  game: Game,
  scores: readonly number[],
  swapped: readonly number[] | undefined,
  seat: number,
): Fate | undefined {
  const [points] = matchesOf(game, scores, swapped);
  if (!points) return undefined;
  return points[0] === points[1] ? 'even' : points[seat]! > points[1 - seat]! ? 'won' : 'lost';
}

/** How a match of two games came out. `names` and `scores` go by the seats of the second. */
export function describeMatch(
  setup: Pick<Setup, 'game' | 'options'>,
  names: readonly string[],
  firstLeg: readonly number[],
  scores: readonly number[],
): string {
  const seat = setup.game.decidingSeat!;
  const role = setup.game.seats[seat]!.name;
  const nameOf = (side: number): string => (names[side] === 'You' ? 'you' : names[side]!);
  const [first, second] =
    names[0] === names[1] ? [`the first ${role}`, `the second ${role}`] : [nameOf(1 - seat), nameOf(seat)];
  const verdict = {
    won: `The match goes to ${second}`,
    lost: `The match goes to ${first}`,
    even: 'The match is tied',
  }[fateInMatch(setup.game, scores, firstLeg, seat)!];
  const [before, now] = [firstLeg, scores].map((leg) => formatScore(setup, leg[seat]!));
  return `${verdict}. As ${capitalized(role)}, ${first} scored ${before} and ${second} scored ${now}.`;
}

/** What a match is, for a game in which it takes two games. */
export function explainMatch({ seats, decidingSeat }: Game): string | undefined {
  if (decidingSeat === undefined) return undefined;
  const { name, better } = seats[decidingSeat]!;
  return `A match is two games, with the roles swapped for the second. The ${better}er score as ${capitalized(name)} wins it.`;
}
