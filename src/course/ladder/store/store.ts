import { drawSecret } from '../../../system/secrets.ts';
import { createForOwner } from '../../tournament/lock.ts';
import { Sqlite, type SqlValue } from '../../tournament/sqlite.ts';
import { Files } from './files.ts';
import { HandIns } from './hand-ins.ts';
import { Reports } from './reports.ts';
import { Rounds } from './rounds.ts';
import { checkSchema, createTables } from './schema.ts';
import { Students } from './students.ts';

const HISTORY_SHOWN = 200;

/** The columns of the course's one row. */
interface Facts {
  game: string;
  secret: string;
  teacher_link: string;
  address: string | null;
  scheduled_to: number;
  edits: number;
  settings: string;
  roster_name: string;
  roster: string;
}

/** A course's database. The site, its background work and commands all have it open, and tell each other nothing else. */
export class Store {
  readonly files: Files;
  readonly students: Students;
  readonly handIns: HandIns;
  readonly rounds: Rounds;
  readonly reports: Reports;

  private constructor(private readonly sqlite: Sqlite) {
    // Each commit waits for the disk, so that what was acknowledged outlasts a power cut too.
    sqlite.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA journal_size_limit = 16777216');
    this.files = new Files(sqlite);
    this.students = new Students(sqlite);
    this.handIns = new HandIns(sqlite);
    this.rounds = new Rounds(sqlite);
    this.reports = new Reports(sqlite);
  }

  static create(path: string, game: string): Store {
    createForOwner(path);
    const sqlite = new Sqlite(path, 'rw');
    sqlite.transaction(() => {
      createTables(sqlite);
      sqlite.run(
        'INSERT INTO course (game, secret, teacher_link, scheduled_to) VALUES (?, ?, ?, ?)',
        ...[game, drawSecret(), drawSecret(), Date.now()],
      );
    });
    return new Store(sqlite);
  }

  static open(path: string): Store {
    const sqlite = new Sqlite(path, 'rw');
    checkSchema(sqlite);
    return new Store(sqlite);
  }

  get<Key extends keyof Facts>(key: Key): Facts[Key] {
    return this.sqlite.all<Facts>(`SELECT ${key} FROM course`)[0]![key];
  }

  set<Key extends keyof Facts>(key: Key, value: Facts[Key] & SqlValue): void {
    this.sqlite.run(`UPDATE course SET ${key} = ?`, value);
  }

  /** All of `work` or none of it, while no other program writes. */
  change<Result>(work: () => Result): Result {
    return this.sqlite.transaction(work, 'IMMEDIATE');
  }

  /** On one unchanging view. */
  look<Result>(work: () => Result): Result {
    return this.sqlite.transaction(work);
  }

  remember(text: string): void {
    this.sqlite.run('INSERT INTO history VALUES (?, ?)', Date.now(), text);
  }

  /** The latest first. */
  history(): { at: number; text: string }[] {
    return this.sqlite.all('SELECT at, text FROM history ORDER BY rowid DESC LIMIT ?', HISTORY_SHOWN);
  }

  /** Moves the log into the file, unless another program has that open. */
  close(): void {
    try {
      this.sqlite.exec('PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE)');
    } catch {
      // The log then stays beside the file, with nothing lost.
    }
    this.sqlite.close();
  }
}
