// The secrets of the links that this browser has opened. They leave the address bar, which others may see.

import { readStored, writeStored } from '../shell/storage.ts';

/** The first part of a route under /api/course that needs a link. */
export type Role = 'me' | 'teacher';

const FORMAT = 1;

/** By path, as one host may have several courses. */
const keyOf = (role: Role): string => `course.${role}.${location.pathname.replace(/index\.html$/, '')}`;

/** For a browser that stores nothing. */
const opened = new Map<Role, string>();

function secretIn(text: string | null): string | undefined {
  try {
    const { secret } = JSON.parse(text ?? '{}');
    return typeof secret === 'string' ? secret : undefined;
  } catch {
    return undefined;
  }
}

const entryOf = (secret: string): string => JSON.stringify({ format: FORMAT, secret });

/** This tab's, or else the one that this browser has kept. */
export function secretOf(role: Role): string | undefined {
  return (
    opened.get(role) ??
    secretIn(readStored(keyOf(role), 'sessionStorage')) ??
    secretIn(readStored(keyOf(role)))
  );
}

/** For this tab. */
export function openLink(role: Role, secret: string): void {
  // A header cannot hold all that may be pasted after a link.
  const plain = /^[\w-]*/.exec(secret)![0] || 'none';
  opened.set(role, plain);
  writeStored(keyOf(role), entryOf(plain), 'sessionStorage');
}

/** For later visits, once it has worked. The teacher's is never kept, as that may be on a lecture hall's computer. */
export function keepStudentLink(): void {
  writeStored(keyOf('me'), entryOf(secretOf('me')!));
}

export function forgetLink(role: Role): void {
  opened.delete(role);
  for (const area of ['sessionStorage', 'localStorage'] as const) writeStored(keyOf(role), null, area);
}

export const siteUrl = (): string => new URL('.', location.href).href;

export const studentLink = (secret: string, base = siteUrl()): string => `${base}#/course/me/${secret}`;
