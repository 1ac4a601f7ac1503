import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';

export function drawSecret(): string {
  return randomBytes(16).toString('hex');
}

/** A secret of its own for each `purpose`. Knowing some of them tells nothing about the others. */
export function deriveSecret(secret: string, purpose: string): string {
  return createHmac('sha256', secret.normalize()).update(purpose.normalize()).digest('hex').slice(0, 32);
}

/** Unlike the chain of `karst run`, where one seed gives away all that follow. */
export function secretSeeds(secret: string, count: number): bigint[] {
  return Array.from({ length: count }, (_, index) =>
    BigInt.asIntN(64, BigInt(`0x${deriveSecret(secret, `seed ${index}`)}`)),
  );
}

export function randomSeed(): bigint {
  return randomBytes(8).readBigInt64BE();
}

/** 128 random bits that fit in a URL. */
export function drawUrlSecret(): string {
  return randomBytes(16).toString('base64url');
}

export function isSecret(given: string, secret: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(secret)];
  return a.length === b.length && timingSafeEqual(a, b);
}
