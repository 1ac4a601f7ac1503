import { randomBytes, timingSafeEqual } from 'node:crypto';

/** 128 random bits that fit in a URL. */
export function newSecret(): string {
  return randomBytes(16).toString('base64url');
}

export function isSecret(given: string, secret: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(secret)];
  return a.length === b.length && timingSafeEqual(a, b);
}
