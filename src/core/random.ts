/**
 * Seeded random numbers (xoshiro128**). Worlds are made from these, so a change to any draw here changes
 * the rules of every game.
 */
export class Random {
  private a: number;
  private b: number;
  private c: number;
  private d: number;

  /** One seed gives an unrelated sequence for each `stream`. */
  constructor(seed: bigint | number, stream = 0) {
    const isSmall = typeof seed === 'number';
    const low = isSmall ? seed | 0 : Number(BigInt.asIntN(32, seed));
    const high = isSmall ? Math.floor(seed / 2 ** 32) | 0 : Number(BigInt.asIntN(32, seed >> 32n));
    // Each word depends on all of the input, or neighbouring seeds would begin alike.
    const first = mix(low + 0x9e3779b9);
    const second = mix(high ^ first);
    this.a = mix(second + mix(stream + 0x7f4a7c15));
    this.b = mix(first ^ this.a);
    this.c = mix(second + this.b);
    this.d = mix(this.a + this.c + 0x3c6ef372) | 1;
  }

  /** It will draw the same numbers. */
  clone(): Random {
    const copy = new Random(0);
    copy.a = this.a;
    copy.b = this.b;
    copy.c = this.c;
    copy.d = this.d;
    return copy;
  }

  uint32(): number {
    const result = Math.imul(rotate(Math.imul(this.b, 5), 7), 9);
    const shifted = this.b << 9;
    this.c ^= this.a;
    this.d ^= this.b;
    this.b ^= this.c;
    this.a ^= this.d;
    this.c ^= shifted;
    this.d = rotate(this.d, 11);
    return result >>> 0;
  }

  /** From 0 up to but not including 1. */
  real(): number {
    return this.uint32() / 2 ** 32;
  }

  /** From 0 up to but not including `bound`. */
  int(bound: number): number {
    return Math.floor(this.real() * bound);
  }

  /** From `min` to `max`, both included. */
  between(min: number, max: number): number {
    return min + this.int(max - min + 1);
  }

  chance(probability: number): boolean {
    return this.real() < probability;
  }

  pick<Item>(items: readonly Item[]): Item {
    if (items.length === 0) throw new RangeError('nothing to pick from');
    return items[this.int(items.length)]!;
  }

  /** Each item is as likely as its weight says. */
  weighted<Item>(odds: readonly (readonly [item: Item, weight: number])[]): Item {
    let left = this.real() * odds.reduce((sum, [, weight]) => sum + weight, 0);
    for (const [item, weight] of odds) {
      left -= weight;
      if (left < 0) return item;
    }
    throw new RangeError('nothing to pick from');
  }

  /** Shuffles in place. */
  shuffle<Item>(items: Item[]): Item[] {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.int(last + 1);
      const item = items[last]!;
      items[last] = items[other]!;
      items[other] = item;
    }
    return items;
  }
}

function rotate(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits));
}

function mix(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
