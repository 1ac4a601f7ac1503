import { statSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import type { Catalog } from '../../core/catalog.ts';
import { fileError } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { decodeText } from '../../core/text.ts';
import type { GameResult, SeatResult } from '../../referee/results.ts';
import { onFile } from '../../system/file-errors.ts';
import type { Entrant } from './entrants.ts';
import { type FileKind, hasSchema, kindOf } from './schema.ts';
import { DamagedError, Sqlite } from './sqlite.ts';
import type { GameRow } from './summary.ts';
import type { Terms, Version } from './terms.ts';

/** What the terms of both kinds of file have. */
export type Head = Pick<Terms, 'setup' | 'versions'>;

/** A row of the table of games, with the names of its seats. */
export interface StoredGame {
  readonly id: number;
  readonly round: number;
  readonly turns: number;
  readonly ending: string;
  readonly first: string;
  readonly first_score: number;
  readonly first_status: SeatResult['status'];
  readonly second: string | null;
  readonly second_score: number;
  readonly second_status: SeatResult['status'];
}

/** Reads what a tournament's file and a marking's have in common: entrants, results and replays. */
export abstract class GameFile<FileTerms extends Head = Head> {
  abstract readonly kind: FileKind;
  readonly id: string;
  readonly terms: FileTerms;
  /** Under the file's rules version. */
  readonly game: Game;
  /** As they were when the file was opened or last written. */
  protected versions: readonly Version[];

  constructor(
    protected readonly sqlite: Sqlite,
    protected readonly catalog: Catalog,
  ) {
    // A large sort then spills to disk, where libsql would keep it in memory.
    sqlite.exec('PRAGMA temp_store = FILE');
    ({ id: this.id, terms: this.terms } = readHead<FileTerms>(sqlite));
    this.game = catalog.findRules(this.terms.setup);
    this.versions = this.terms.versions ?? [{ karst: '0.1.0', firstGame: 1 }];
  }

  get path(): string {
    return this.sqlite.path;
  }

  /** As they were last entered, by name. */
  entrants(): Pick<Entrant, 'name' | 'hash' | 'failure'>[] {
    return this.sqlite
      .all<{ name: string; hash: string; failure: string | null }>(
        'SELECT name, hash, failure FROM entrants WHERE is_current ORDER BY name',
      )
      .map(({ name, hash, failure }) => ({ name, hash, failure: failure ? JSON.parse(failure) : undefined }));
  }

  /** The text of the replay file, also for a game of a submission that has since changed. */
  replay(id: number): string | undefined {
    const [row] = this.sqlite.all<{ replay: ArrayBuffer }>('SELECT replay FROM records WHERE game = ?', id);
    return row && decodeText(gunzipSync(row.replay));
  }

  result(id: number): (GameResult & { readonly retried: boolean; readonly karst: string }) | undefined {
    const [row] = this.sqlite.all<{ result: string; was_retried: number }>(
      'SELECT result, was_retried FROM records WHERE game = ?',
      id,
    );
    const karst = this.versions.findLast(({ firstGame }) => firstGame <= id)?.karst;
    return row && { ...JSON.parse(row.result), retried: row.was_retried === 1, karst };
  }

  close(): void {
    this.sqlite.close();
  }
}

export function seatsOf(row: StoredGame): GameRow['seats'] {
  const first = { bot: row.first, status: row.first_status, score: row.first_score };
  return row.second === null
    ? [first]
    : [first, { bot: row.second, status: row.second_status, score: row.second_score }];
}

export function readHead<FileTerms extends Head = Terms>(sqlite: Sqlite): { id: string; terms: FileTerms } {
  const [row] = sqlite.all<{ id: string; terms: string }>('SELECT id, terms FROM tournament');
  if (!row) throw new DamagedError(sqlite.path);
  return { id: row.id, terms: JSON.parse(row.terms) };
}

function connect(path: string): Sqlite {
  if (onFile(path, () => statSync(path)).isDirectory()) throw fileError(path, 'this is a folder, not a file');
  return new Sqlite(path, 'ro');
}

export function openToRead<File>(path: string, kind: FileKind, wrap: (sqlite: Sqlite) => File): File {
  const sqlite = connect(path);
  try {
    if (!hasSchema(sqlite, kind)) throw fileError(path, `the file holds no ${kind} yet`);
    return wrap(sqlite);
  } catch (error) {
    sqlite.close();
    throw error;
  }
}

/** Undefined for an empty file. */
export function kindOfFile(path: string): FileKind | undefined {
  const sqlite = connect(path);
  try {
    return kindOf(sqlite);
  } finally {
    sqlite.close();
  }
}
