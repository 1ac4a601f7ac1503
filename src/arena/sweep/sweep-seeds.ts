import { InputError } from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import { Random } from '../../core/random.ts';
import { repeatFinder, type Seeds, seedChain } from '../../core/seeds.ts';
import { formatNumber } from '../../core/text.ts';

export interface SweepSeeds {
  /** A seed that was listed again is here once, as it would be no new evidence. */
  readonly search: BigInt64Array;
  /** One chain, so that `karst run` plays the same with `-s` and `-n`. */
  readonly fresh: BigInt64Array;
}

/** The fresh seeds follow from the first of the search, and none of them is in the search. */
export function sweepSeeds(seeds: Seeds, freshCount: number, settings: number): SweepSeeds {
  // Each setting's value on each seed is kept, as any two may have to be compared.
  if (settings * seeds.count + 2 * freshCount > LIMITS.games) {
    throw new InputError(
      `too many seeds: all settings together may play ${formatNumber(LIMITS.games)}, the fresh ones included`,
    );
  }
  const isRepeat = repeatFinder(seeds);
  const search = BigInt64Array.from(seeds).filter((seed) => !isRepeat(seed));
  const used = new Set(Array.from(search, worldOf));
  const random = new Random(search[0]!);
  for (;;) {
    const first = BigInt.asIntN(64, (BigInt(random.uint32()) << 32n) | BigInt(random.uint32()));
    const fresh = BigInt64Array.from(seedChain(first, freshCount));
    if (!fresh.some((seed) => used.has(worldOf(seed)))) return { search, fresh };
  }
}

/** Java's generator, and so Cavern, reads only 48 bits of a seed. */
function worldOf(seed: bigint): number {
  return Number(BigInt.asUintN(48, seed));
}
