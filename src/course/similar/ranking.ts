/** Two bots by their numbers, with both figures from 0 to 1. */
export interface Figures {
  readonly a: number;
  readonly b: number;
  readonly code: number;
  readonly play: number;
}

/** A pair with either figure this high is always listed. */
const HIGH = 0.6;
const FEWEST_LISTED = 20;

export const isHigh = ({ code, play }: Pick<Figures, 'code' | 'play'>): boolean =>
  Math.max(code, play) >= HIGH;

/** One high figure comes before two middling ones, since a translation has only its play to show. */
const likeness = ({ code, play }: Figures): number => Math.hypot(code, play);

/** The most alike first: `count` pairs, or else all that are high and enough others to show what is usual. */
export function rank(pairs: readonly Figures[], count?: number): Figures[] {
  const sorted = pairs
    .filter((pair) => likeness(pair) > 0)
    .sort((one, other) => likeness(other) - likeness(one));
  return sorted.filter(
    (pair, place) => place < (count ?? FEWEST_LISTED) || (count === undefined && isHigh(pair)),
  );
}

/** The groups that `pairs` make, and the pairs that brought someone into one. */
export function link<Pair extends Readonly<Record<'a' | 'b', unknown>>>(
  pairs: readonly Pair[],
): { groups: Pair['a'][][]; links: Set<Pair> } {
  const groupOf = new Map<unknown, unknown[]>();
  const links = new Set<Pair>();
  for (const pair of pairs) {
    const [one, other] = [groupOf.get(pair.a) ?? [pair.a], groupOf.get(pair.b) ?? [pair.b]];
    if (one === other) continue;
    const joined = [...one, ...other];
    for (const member of joined) groupOf.set(member, joined);
    links.add(pair);
  }
  return { groups: [...new Set(groupOf.values())], links };
}

/** At most `count`, in their order. A ring of twenty makes 190 pairs, which must not crowd out the next finding. */
export function fewPairs<Pair extends Readonly<Record<'a' | 'b', unknown>> & Pick<Figures, 'code' | 'play'>>(
  pairs: readonly Pair[],
  count: number,
): Pair[] {
  const { links } = link(pairs.filter(isHigh));
  const kept = new Set([...new Set([...links, ...pairs])].slice(0, count));
  return pairs.filter((pair) => kept.has(pair));
}
