const MULTIPLIER = 0x5deece66dn;
const MULTIPLIER_HIGH = 0x5de;
const MULTIPLIER_LOW = 0xece66d;
const HALF = 2 ** 24;

/** The generator that java.util.Random documents. Its 48 bits are two halves, whose products fit a double. */
export class JavaRandom {
  private high: number;
  private low: number;

  constructor(seed: bigint) {
    const state = Number(BigInt.asUintN(48, seed ^ MULTIPLIER));
    this.high = Math.floor(state / HALF);
    this.low = state % HALF;
  }

  int(bound: number): number {
    if ((bound & (bound - 1)) === 0) return Math.floor((bound * this.bits(31)) / 2 ** 31);
    for (;;) {
      const drawn = this.bits(31);
      const remainder = drawn % bound;
      if (drawn - remainder + bound - 1 < 2 ** 31) return remainder;
    }
  }

  real(): number {
    return (this.bits(26) * 2 ** 27 + this.bits(27)) / 2 ** 53;
  }

  long(): bigint {
    return BigInt.asIntN(64, (BigInt(this.bits(32)) << 32n) + BigInt(this.bits(32)));
  }

  private bits(count: number): number {
    const low = this.low * MULTIPLIER_LOW + 11;
    const carry = Math.floor(low / HALF);
    this.high =
      (Math.imul(this.high, MULTIPLIER_LOW) + Math.imul(this.low, MULTIPLIER_HIGH) + carry) & 0xffffff;
    this.low = low - carry * HALF;
    const top = (this.high << 8) | (this.low >>> 16);
    return count === 32 ? top : top >>> (32 - count);
  }
}
