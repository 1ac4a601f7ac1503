/** The date where the player lives, as in 20270131, so that the seed says which day it was. */
export function dailySeed(today: Record<'getFullYear' | 'getMonth' | 'getDate', () => number>): bigint {
  return BigInt(today.getFullYear() * 10_000 + (today.getMonth() + 1) * 100 + today.getDate());
}
