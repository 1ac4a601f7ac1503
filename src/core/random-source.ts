import { Random } from './random.ts';

/** What the classes of Hunt and Race take: a seed, a function like `Math.random`, or an object with one. */
export type RandomSource = number | bigint | (() => number) | { real(): number };

class BorrowedRandom extends Random {
  constructor(private readonly next: () => number) {
    super(0);
  }

  override real(): number {
    return this.next();
  }
}

let fallback = new Random(0);

/** Sets what objects without a source draw from. Refereed games always pass their own. */
export function setFallbackSource(source: RandomSource): void {
  fallback = toRandom(source);
}

export function toRandom(source: RandomSource | undefined): Random {
  if (source instanceof Random) return source;
  if (source === undefined) return fallback;
  if (typeof source === 'function') return new BorrowedRandom(source);
  if (typeof source === 'number' || typeof source === 'bigint') return new Random(source);
  if (typeof source?.real === 'function') return new BorrowedRandom(() => source.real());
  throw new TypeError('a random source is a seed, or a function like Math.random');
}
