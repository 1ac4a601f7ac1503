import { plural } from '../../core/text.ts';
import { someNames } from '../reporter.ts';
import type { Entrant } from '../tournament/entrants.ts';
import { FEWEST_OWN_TOKENS } from './code-likeness.ts';
import type { Code } from './source-code.ts';
import type { PlayRecord } from './trial-games.ts';

/** Why an entrant's figures may be low although it is a copy. `own` is its tokens after the discount. */
export function notesOn({ hash, failure }: Entrant, code: Code, own: number, record?: PlayRecord): string[] {
  if (hash === '') return [`not compared: ${failure?.reason}`];
  return [codeNote(code, own), unreadNote(code), playNote(failure?.reason, record)].flatMap(
    (note) => note ?? [],
  );
}

function codeNote({ files }: Code, own: number): string | undefined {
  if (files.length === 0) return 'no source code to compare';
  return own < FEWEST_OWN_TOKENS
    ? 'little or no code beyond the starter and what the class shares'
    : undefined;
}

function unreadNote({ unread }: Code): string | undefined {
  return unread.length > 0 ? `too much code, so not read to the end: ${someNames(unread)}` : undefined;
}

function playNote(failure: string | undefined, record: PlayRecord | undefined): string | undefined {
  if (failure !== undefined) return `compared by code alone: ${failure}`;
  if (!record?.cause) return undefined;
  const { trails, forfeits, games, cause } = record;
  if (trails.size === 0) return `compared by code alone, as it made no move: ${cause.error}`;
  return `forfeited ${forfeits} of ${plural(games, 'game')}, which count up to there: ${cause.error}`;
}
