// Hashes for millions of short texts, where a call into SHA for each would be most of the work. They keep no secret.

const SECOND_PRIME = 0x85ebca6b;

export function mix(hash: number, value: number, prime = 0x9e3779b1): number {
  const mixed = Math.imul(hash ^ value, prime);
  return mixed ^ (mixed >>> 15);
}

export function hashText(text: string, start = 1, prime?: number): number {
  let hash = start;
  for (let index = 0; index < text.length; index++) hash = mix(hash, text.charCodeAt(index), prime);
  return hash;
}

export const mixAgain = (hash: number, value: number): number => mix(hash, value, SECOND_PRIME);

/** One of 52 bits from two of 32, with which a class's millions would meet by chance. It is never 0. */
export const joined = (low: number, high: number): number => (high >>> 12) * 2 ** 32 + (low >>> 0) + 1;

/** A hash of 52 bits, of an earlier one and then `text`. */
export function hashOn(earlier: number, text: string): number {
  const [low, high] = [earlier | 0, (earlier / 2 ** 32) | 0];
  return joined(
    hashText(text, mix(low, high)),
    hashText(text, mixAgain(high + 1, ~low) + high, SECOND_PRIME),
  );
}
