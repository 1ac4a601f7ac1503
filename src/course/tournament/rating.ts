import type { MatchRecord } from '../../referee/scoreboard.ts';

/** One entrant's record against the opponent with this index. */
interface Meeting extends MatchRecord {
  readonly opponent: number;
}

/** The rating of a made-up player. The entrants' own mean rating may lie above or below it. */
const ANCHOR = 1500;
const MAX_SWEEPS = 1000;
const SETTLED = 1e-10;

/**
 * Bradley-Terry ratings on the Elo scale, fitted to all results at once by Newman's iteration (2023), so
 * that their order cannot matter. Each entrant also gets a made-up win and loss against one player of fixed
 * rating, which keeps an unbeaten one finite. The entrants' chances against that player then average a half.
 */
export function fitRatings(meetings: readonly (readonly Meeting[])[], maxSweeps = MAX_SWEEPS): number[] {
  const strengths = meetings.map(() => 1);
  // Three numbers a meeting, as the sweeps over a large class take many times as long with objects.
  const packed = meetings.map((met) =>
    Float64Array.from(
      met.flatMap(({ opponent, wins, ties, losses }) => [opponent, wins + ties / 2, losses + ties / 2]),
    ),
  );
  for (let sweep = 0, change = 1; sweep < maxSweeps && change > SETTLED; sweep++) {
    change = 0;
    packed.forEach((met, index) => {
      const own = strengths[index]!;
      let won = 1 / (own + 1);
      let lost = won;
      for (let at = 0; at < met.length; at += 3) {
        const theirs = strengths[met[at]!]!;
        won += (met[at + 1]! * theirs) / (own + theirs);
        lost += met[at + 2]! / (own + theirs);
      }
      // Half a step: whole ones can swing for ever between two entrants that meet only each other.
      strengths[index] = Math.sqrt((own * won) / lost);
      change = Math.max(change, Math.abs(strengths[index] / own - 1));
    });
    recentre(strengths);
  }
  return strengths.map((strength) => ANCHOR + 400 * Math.log10(strength));
}

/** Only the made-up games fix the common scale, and the sweeps alone would take very long to find it. */
function recentre(strengths: number[]): void {
  let expectedWins = 0;
  for (const strength of strengths) expectedWins += strength / (strength + 1);
  const factor = (strengths.length - expectedWins) / expectedWins;
  for (let index = 0; index < strengths.length; index++) strengths[index]! *= factor;
}
