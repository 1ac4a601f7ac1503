import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';

const encoder = new TextEncoder();

export function sha256Hex(text: string): string {
  return bytesToHex(sha256(encoder.encode(text)));
}

/** A bot's own seed, from which the world's cannot be worked out except by trial. */
export function botSeed(seed: bigint, seat: number, salt: string): number {
  const digest = sha256(encoder.encode(`${salt}:${seed}:${seat}`));
  return ((digest[0]! << 24) | (digest[1]! << 16) | (digest[2]! << 8) | digest[3]!) >>> 0;
}
