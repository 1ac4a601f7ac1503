import { dirname } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Played } from '../../arena/executor.ts';
import type { Game } from '../../core/game.ts';
import { VERSION } from '../../core/version.ts';
import { printReplay } from '../../referee/replay.ts';
import { makeFolder } from '../../system/files.ts';
import type { Entrant } from './entrants.ts';
import { type Head, readHead } from './game-file.ts';
import { createForOwner, lockTournament } from './lock.ts';
import { createSchema, type FileKind, hasSchema } from './schema.ts';
import { Sqlite } from './sqlite.ts';
import type { Version } from './terms.ts';

/** The one writer's hold on a tournament's file or a marking's. Every write is whole or not at all. */
export class FileHold<FileTerms extends Head = Head> {
  readonly sqlite: Sqlite;
  private readonly unlock: () => void;

  /** Makes the file with `newTerms`, or else opens it if `check` has nothing against the terms that it holds. */
  constructor(path: string, kind: FileKind, newTerms: () => FileTerms, check: (held: FileTerms) => void) {
    makeFolder(dirname(path));
    createForOwner(path);
    this.unlock = lockTournament(path, kind === 'marking' ? 'grade' : 'tournament');
    try {
      const sqlite = new Sqlite(path, 'rw');
      const isNew = !hasSchema(sqlite, kind);
      if (!isNew) check(readHead<FileTerms>(sqlite).terms);
      // With a write-ahead log, readers and the writer never wait for each other.
      sqlite.exec('PRAGMA journal_mode = WAL');
      if (isNew) createSchema(sqlite, kind, newTerms());
      // From here on a power cut may cost the last few games, which are then played again.
      sqlite.exec('PRAGMA wal_checkpoint(PASSIVE); PRAGMA synchronous = NORMAL');
      this.sqlite = sqlite;
    } catch (error) {
      this.unlock();
      throw error;
    }
  }

  /** Keys that are not given stay as they are, also within an object, and null removes one. */
  amendHead(change: object): void {
    this.sqlite.run('UPDATE tournament SET terms = json_patch(terms, ?)', JSON.stringify(change));
  }

  /** The same list, unless another Karst, or a game of one's own with other files, plays from here on. */
  versionsWith(game: Game, versions: readonly Version[]): readonly Version[] {
    const before = versions.at(-1)!;
    const [row] = this.sqlite.all<{ next: number }>('SELECT ifnull(max(id), 0) + 1 AS next FROM games');
    const now = versionOf(game, row!.next);
    if (now.karst === before.karst && now.gameHash === before.gameHash) return versions;
    return [...versions.filter(({ firstGame }) => firstGame < now.firstGame), now];
  }

  /** Makes these the current entrants, with no current lineup. Call it within a transaction. */
  setEntrants(entrants: readonly Pick<Entrant, 'name' | 'hash' | 'failure'>[]): void {
    this.sqlite.exec('UPDATE entrants SET is_current = 0; UPDATE lineups SET is_current = 0');
    for (const { name, hash, failure } of entrants) {
      this.sqlite.run(
        `INSERT INTO entrants (name, hash, failure, is_current) VALUES (?, ?, ?, 1)
         ON CONFLICT DO UPDATE SET failure = excluded.failure, is_current = 1`,
        ...[name, hash, failure ? JSON.stringify(failure) : null],
      );
    }
  }

  /** One that the file lacks is added, as no current entrant. */
  entrantId(name: string, hash: string): number {
    const { sqlite } = this;
    sqlite.run(
      'INSERT INTO entrants (name, hash, is_current) VALUES (?, ?, 0) ON CONFLICT DO NOTHING',
      name,
      hash,
    );
    return sqlite.all<{ id: number }>('SELECT id FROM entrants WHERE name = ? AND hash = ?', name, hash)[0]!
      .id;
  }

  /** Gives the game's number. */
  record({ lineup, round }: { readonly lineup: number; readonly round: number }, played: Played): number {
    const result = played.result!;
    const [first, second] = result.seats;
    return this.sqlite.transaction(() => {
      const game = this.sqlite.run(
        'INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)',
        ...[lineup, round, result.turns, result.ending],
        ...[first!.score, first!.status, second?.score ?? null, second?.status ?? null],
      );
      this.sqlite.run(
        'INSERT INTO records VALUES (?, ?, ?, ?)',
        ...[game, JSON.stringify(result), gzipSync(printReplay(played.replay!)), 0],
      );
      return game;
    });
  }

  /** Moves the log into the file, so that a copy of that alone is whole and opens on a read-only disk. */
  close(): void {
    try {
      this.sqlite.exec(
        'PRAGMA wal_checkpoint(TRUNCATE); PRAGMA busy_timeout = 0; PRAGMA journal_mode = DELETE',
      );
    } catch {
      // A reader is attached or the disk is full. The log then stays beside the file, with nothing lost.
    }
    this.sqlite.close();
    this.unlock();
  }
}

export function versionOf(game: Game, firstGame: number): Version {
  return { karst: VERSION, gameHash: game.source?.hash, firstGame };
}
