import { type Finding, ReviewedGame } from '../../referee/review/findings.ts';
import type { Review } from '../../referee/review/review.ts';
import type { KindTotal } from '../../referee/review/totals.ts';
import type { Timeline } from '../../referee/timeline.ts';

const HIGHLIGHTS = 5;

/** All that the viewer shows of a review. It is worded beforehand, so that a seek plays nothing again. */
export interface Report {
  readonly seat: number;
  readonly summary: string;
  /** By moment. */
  readonly scores: readonly number[];
  /** By moment, for each of the seat's decisions. */
  readonly findings: ReadonlyMap<number, Finding>;
  /** The faulty and the unlucky, in the order of the game. */
  readonly marks: readonly Finding[];
  /** The costliest first. */
  readonly highlights: readonly Finding[];
  /** Each with the moment of its worst case. */
  readonly kinds: readonly (KindTotal & { readonly moment: number })[];
}

export function reportOf(timeline: Timeline, review: Review): Report {
  const reviewed = new ReviewedGame(timeline, review);
  const { moves } = timeline;
  const all = moves.flatMap((_, moment) => reviewed.findingAt(moment) ?? []);
  const findings = new Map(all.map((finding) => [finding.moment, finding]));
  return {
    seat: review.seat,
    summary: reviewed.summary(),
    scores: reviewed.expectedScores(),
    findings,
    marks: reviewed.marks().map(({ moment }) => findings.get(moment)!),
    highlights: reviewed.highlights(HIGHLIGHTS).sort((a, b) => b.cost - a.cost),
    kinds: reviewed.totals.kinds.map((kind) => ({
      ...kind,
      // A forfeit is no decision, and comes after the last move.
      moment: all.find(({ turn }) => turn === kind.worst.turn)?.moment ?? moves.length,
    })),
  };
}
