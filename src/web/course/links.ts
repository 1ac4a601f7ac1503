// The secrets of the links that this browser has opened. They leave the address bar, which others may see.

import { z } from 'zod';
import { readStoredJson, writeStored } from '../shell/storage.ts';

/** The first part of a route under /api/course that needs a link. */
export type Role = 'me' | 'teacher';

const FORMAT = 1;
const AREAS = ['sessionStorage', 'localStorage'] as const;

/** By path, as one host may have several courses. */
const keyOf = (role: Role): string => `course.${role}.${location.pathname.replace(/index\.html$/, '')}`;

const entrySchema = z.object({
  secret: z.string(),
  /** When it was opened or, with no secret, when the link was forgotten. */
  at: z.number(),
});

type Entry = z.infer<typeof entrySchema>;

/** For a browser that stores nothing. */
const opened = new Map<Role, Entry>();

const textOf = (entry: Entry): string => JSON.stringify({ format: FORMAT, ...entry });

/** This tab's, or else the one that this browser has kept. Forgetting in one tab ends it in all. */
function entryOf(role: Role): Entry | undefined {
  const forgottenAt = readStoredJson(`${keyOf(role)}.forgotten`, entrySchema.parse)?.at ?? 0;
  const stored = AREAS.map((area) => readStoredJson(keyOf(role), entrySchema.parse, area));
  return [opened.get(role), ...stored].find((entry) => entry && entry.at > forgottenAt);
}

export const secretOf = (role: Role): string | undefined => entryOf(role)?.secret;

/** What follows the start of a pasted link, for `openLink`. */
export const secretInLink = (role: Role, link: string): string | undefined =>
  link.split(`#/course/${role}/`)[1];

/** For this tab. */
export function openLink(role: Role, secret: string): void {
  // A header cannot hold all that may be pasted after a link.
  const entry = { secret: /^[\w-]*/.exec(secret)![0] || 'none', at: Date.now() };
  opened.set(role, entry);
  writeStored(keyOf(role), textOf(entry), 'sessionStorage');
}

/** For later visits, once it has worked. The teacher's is never kept, as that may be on a lecture hall's computer. */
export function keepStudentLink(): void {
  const entry = entryOf('me');
  if (!entry) return;
  // Also for this tab, which must not become another's when a second student opens theirs.
  opened.set('me', entry);
  for (const area of AREAS) writeStored(keyOf('me'), textOf(entry), area);
}

export function forgetLink(role: Role): void {
  opened.delete(role);
  for (const area of AREAS) writeStored(keyOf(role), null, area);
  writeStored(`${keyOf(role)}.forgotten`, textOf({ secret: '', at: Date.now() }));
}

export const siteUrl = (): string => new URL('.', location.href).href;

export const studentLink = (secret: string, base = siteUrl()): string => `${base}#/course/me/${secret}`;
