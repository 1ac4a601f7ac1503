import { sha256Hex } from '../../core/hash.ts';
import { Random } from '../../core/random.ts';

export type Pair = readonly [string, string];

export const randomFor = (purpose: string, salt: string): Random =>
  new Random(Number.parseInt(sha256Hex(`${purpose}:${salt}`).slice(0, 12), 16));

export function roundRobin(names: readonly string[]): Pair[] {
  return names.flatMap((name, index) => names.slice(index + 1).map((other): Pair => [name, other]));
}

/**
 * Gives everyone `opponents` different opponents, drawn by the salt; where the numbers are both odd, one
 * entrant gets one more. The `earlier` pairings stay, so that a late entrant costs only its own games.
 */
export function balancedPairs(
  names: readonly string[],
  opponents: number,
  salt: string,
  earlier: readonly Pair[] = [],
): Pair[] {
  const random = randomFor('pairings', salt);
  const met = new Map(names.toSorted().map((name) => [name, new Set<string>()]));
  const pairs: Pair[] = [];
  const join = (a: string, b: string): void => {
    if (!met.has(a) || !met.has(b) || met.get(a)!.has(b)) return;
    met.get(a)!.add(b);
    met.get(b)!.add(a);
    pairs.push([a, b]);
  };
  for (const [a, b] of earlier) join(a, b);

  // Havel and Hakimi's rule: always serving those who lack most makes the numbers come out even.
  const wanted = Math.min(opponents, names.length - 1);
  for (;;) {
    const [neediest, ...others] = random.shuffle([...met]).sort(([, a], [, b]) => a.size - b.size);
    if (!neediest || neediest[1].size >= wanted) return pairs;
    const [name, known] = neediest;
    for (const [other] of others) if (known.size < wanted) join(name, other);
  }
}
