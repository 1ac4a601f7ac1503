/** A way to join the pieces into one tunnel. Ends 2i and 2i + 1 belong to piece i. */
export interface Joining {
  /** The end that each end is joined to. */
  readonly partners: readonly number[];
  /** The edges left over if every gap is closed by a shortest path. */
  readonly slack: number;
}

interface Joinings {
  /** Some of them, those with the most slack first. */
  readonly likeliest: readonly Joining[];
  /** For each two ends, no tunnel has a longer gap between them. Negative where none joins them. */
  readonly longestGap: readonly (readonly number[])[];
}

const KEPT = 40;

/** Branch and bound over the joinings that fit the budget. Past `maxSteps` the bounds are looser, never wrong. */
export function findJoinings(distances: readonly number[][], budget: number, maxSteps: number): Joinings {
  const ends = [...distances.keys()];
  const nearestFirst = distances.map((row, end) =>
    ends.filter((other) => other !== end && row[other]! <= budget).sort((a, b) => row[a]! - row[b]!),
  );
  const longestGap = ends.map(() => ends.map(() => -1));
  const partners = ends.map(() => -1);
  /** The far end of the chain of pieces that each loose end belongs to. */
  const farEnd = ends.map((end) => end ^ 1);
  const nearest = ends.map(() => 0);
  let likeliest: Joining[] = [];
  let steps = 0;

  const canJoin = (end: number, other: number, gaps: number): boolean =>
    partners[other]! < 0 && (gaps === 1 || other !== farEnd[end]);

  function allow(end: number, other: number, length: number): void {
    if (length > longestGap[end]![other]!) longestGap[end]![other] = length;
  }

  /** Gives the end with the least choice, and a lower bound on the length of all the gaps left. */
  function survey(gaps: number): { end: number; least: number } {
    let [tightest, worstRegret, sum] = [-1, -1, 0];
    for (const end of ends) {
      if (partners[end]! >= 0) continue;
      let [best, second] = [Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY];
      for (const other of nearestFirst[end]!) {
        if (!canJoin(end, other, gaps)) continue;
        if (best <= budget) {
          second = distances[end]![other]!;
          break;
        }
        best = distances[end]![other]!;
      }
      nearest[end] = best;
      sum += best;
      if (second - best > worstRegret) [tightest, worstRegret] = [end, second - best];
    }
    return { end: tightest, least: sum / 2 };
  }

  /** Stands in for all that a search from here might have found. */
  function allowAll(gaps: number, left: number): void {
    const slack = left - survey(gaps).least;
    steps += gaps;
    for (const end of ends) {
      const partner = partners[end]!;
      if (partner >= 0) allow(end, partner, distances[end]![partner]! + Math.floor(slack));
      else {
        for (const other of nearestFirst[end]!) {
          if (canJoin(end, other, gaps))
            allow(end, other, Math.floor(slack + (nearest[end]! + nearest[other]!) / 2));
        }
      }
    }
  }

  function search(gaps: number, left: number): void {
    steps++;
    const { end, least } = survey(gaps);
    if (least > left) return;
    if (gaps === 0) {
      likeliest.push({ partners: [...partners], slack: left });
      if (likeliest.length > 4 * KEPT) likeliest = roomiest(likeliest);
    }
    if (gaps === 0 || steps > maxSteps) {
      allowAll(gaps, left);
      return;
    }
    for (const other of nearestFirst[end]!) {
      if (!canJoin(end, other, gaps)) continue;
      if (steps > 2 * maxSteps) {
        allowAll(gaps, left);
        return;
      }
      const [near, far] = [farEnd[end]!, farEnd[other]!];
      [partners[end], partners[other], farEnd[near], farEnd[far]] = [other, end, far, near];
      search(gaps - 1, left - distances[end]![other]!);
      [partners[end], partners[other], farEnd[near], farEnd[far]] = [-1, -1, end, other];
    }
  }

  search(ends.length / 2, budget);
  return { likeliest: roomiest(likeliest), longestGap };
}

function roomiest(joinings: Joining[]): Joining[] {
  return joinings.sort((a, b) => b.slack - a.slack).slice(0, KEPT);
}
