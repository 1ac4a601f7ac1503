/** Up to so many who share something may be a ring of copiers, in a class of any size. */
const RING = 5;

/** The most who can share something before it begins to count for less. */
export function fewOf(classSize: number): number {
  return Math.max(RING, classSize / 10);
}

/** What it counts for that `holders` have the same: from 1 for a few down to 0 for two thirds of the class. */
export function rarity(holders: number, classSize: number): number {
  const few = fewOf(classSize);
  const most = Math.max(few + 1, (2 * classSize) / 3);
  return Math.min(1, Math.max(0, (most - holders) / (most - few))) ** 2;
}
