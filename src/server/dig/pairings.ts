import { dig } from '../../games/dig/game.ts';
import { matchesOf } from '../../referee/scoreboard.ts';
import type { MatchResult } from './snapshot.ts';

/** One of a match's two games. */
interface Leg {
  readonly tunneler: string;
  /** Null if the Tunneler forfeited before any Detector came. Whoever digs for it next takes the score. */
  readonly detector: string | null;
  readonly score: number | null;
}

const GAMES_KEPT = 1000;

/** Games that wait for their return game. */
export class Pairings {
  private open: Leg[] = [];

  /** Gives the match, if this game completes one. */
  record(game: Leg): MatchResult | undefined {
    const first = this.open.findLast((earlier) => isReturnGame(earlier, game));
    this.open = this.open.filter(
      (earlier) =>
        earlier !== first && (earlier.tunneler !== game.tunneler || earlier.detector !== game.detector),
    );
    if (!first) {
      this.open = [...this.open.slice(1 - GAMES_KEPT), game];
      return undefined;
    }
    const bySeat = ({ score }: Leg): number[] => dig.seats.map(() => score ?? Number.POSITIVE_INFINITY);
    const names = [first.tunneler, game.tunneler] as const;
    const points = matchesOf(dig, bySeat(first), bySeat(game))[0]!;
    return { names, scores: [game.score, first.score], winner: names[points.indexOf(1)] ?? null };
  }
}

function isReturnGame(a: Leg, b: Leg): boolean {
  return (
    a.tunneler !== b.tunneler &&
    (a.detector ?? b.tunneler) === b.tunneler &&
    (b.detector ?? a.tunneler) === a.tunneler &&
    (a.detector ?? b.detector) !== null
  );
}
