import { accessSync, constants, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import type Database from 'libsql';
import { fileError, InputError, MachineError, messageOf } from '../../core/errors.ts';
import { errorCode } from '../../system/file-errors.ts';
import { loadNative } from '../../system/native.ts';

/** No booleans: libsql aborts the process on one. A string loses its NULs, so store free text as JSON. */
export type SqlValue = string | number | null | Buffer;

/** libsql reads a string only up to a NUL, and `checkSoundness` takes one for damage. */
const storable = (value: SqlValue): SqlValue =>
  typeof value === 'string' ? value.replaceAll('\0', '\uFFFD') : value;

const WAIT_FOR_LOCK_MS = 10_000;

export const loadSqlite = (): typeof Database => loadNative('libsql', 'a file of games');

/** One connection, whose errors name the file and the cause. */
export class Sqlite {
  private readonly database: Database.Database;
  private readonly statements = new Map<string, Database.Statement<[SqlValue[]]>>();

  /** The name under which SQL knows the file. Its tables need none. */
  readonly schema: 'main' | 'attached';

  /** The file must exist, though it may be empty. */
  constructor(
    readonly path: string,
    mode: 'ro' | 'rw',
    timeout = WAIT_FOR_LOCK_MS,
  ) {
    const url = `${pathToFileURL(path).href}?mode=${mode}`;
    // libsql keeps a closed file open and locked until its statements are garbage collected, but not a detached one.
    this.schema = mode === 'ro' ? 'attached' : 'main';
    const Connection = loadSqlite();
    try {
      this.database = new Connection(mode === 'ro' ? ':memory:' : url, { timeout });
      if (mode === 'ro') this.database.prepare('ATTACH ? AS attached').run([url]);
    } catch (error) {
      const isOpen = /^SQLITE_(?!CANTOPEN)/.test(errorCode(error) ?? '');
      throw isOpen ? explain(path, error) : cannotOpen(path, 'cannot open the file');
    }
  }

  exec(sql: string): void {
    this.explaining(() => this.database.exec(sql));
  }

  /** Gives the id of the row that it inserted. */
  run(sql: string, ...values: SqlValue[]): number {
    return Number(this.explaining(() => this.statement(sql).run(values.map(storable))).lastInsertRowid);
  }

  all<Row>(sql: string, ...values: SqlValue[]): Row[] {
    return this.explaining(() => this.statement(sql).all(values.map(storable))) as Row[];
  }

  /** As `all`, without holding every row at once. */
  each<Row>(sql: string, visit: (row: Row) => void): void {
    this.explaining(() => {
      for (const row of this.statement(sql).iterate([])) visit(row as Row);
    });
  }

  pragma(name: string): number {
    return this.all<Record<string, number>>(`PRAGMA ${this.schema}.${name}`)[0]![name]!;
  }

  /**
   * All of `work` or none of it, on one unchanging view of the file. Where several programs write to a file, one
   * that reads and then writes must be `IMMEDIATE`, to wait for the others.
   */
  transaction<Result>(work: () => Result, kind: 'DEFERRED' | 'IMMEDIATE' = 'DEFERRED'): Result {
    if (this.database.inTransaction) return work();
    this.exec(`BEGIN ${kind}`);
    try {
      const result = work();
      this.exec('COMMIT');
      return result;
    } catch (error) {
      // On a full disk SQLite has rolled back already.
      if (this.database.inTransaction) this.exec('ROLLBACK');
      throw error;
    }
  }

  close(): void {
    try {
      if (this.schema === 'attached') this.database.exec('DETACH attached');
    } catch {
      // An error cut a query short, and that error is the one to tell.
    }
    this.statements.clear();
    this.database.close();
  }

  private statement(sql: string): Database.Statement<[SqlValue[]]> {
    const statement = this.statements.get(sql) ?? this.database.prepare<[SqlValue[]]>(sql);
    this.statements.set(sql, statement);
    return statement;
  }

  private explaining<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      throw explain(this.path, error);
    }
  }
}

export class BusyError extends Error {
  override readonly name = 'BusyError';
}

export class NotADatabaseError extends InputError {}

export class DamagedError extends InputError {
  constructor(path: string, advice?: string) {
    super(`${path}: the file is damaged${advice === undefined ? '' : `; ${advice}`}`);
  }
}

const READ_ONLY = 'the file or its folder is read-only';

/** SQLite does not say why. Where the user has every right to the file, the machine must be short of something. */
function cannotOpen(path: string, otherwise: string): Error {
  try {
    if (!statSync(path).isFile()) return fileError(path, otherwise);
    for (const needed of [path, dirname(path)]) accessSync(needed, constants.R_OK | constants.W_OK);
    return new MachineError(
      `${path}: cannot open the file; the disk may be full, or no file descriptors left`,
    );
  } catch {
    return fileError(path, otherwise);
  }
}

function explain(path: string, error: unknown): unknown {
  const code = errorCode(error) ?? '';
  if (code === 'SQLITE_NOTADB' || /same text encoding/.test(messageOf(error)))
    return new NotADatabaseError(`${path}: not a Karst tournament file`);
  if (code.startsWith('SQLITE_CORRUPT')) return new DamagedError(path);
  if (code.startsWith('SQLITE_BUSY')) return new BusyError(`${path}: another program has it locked`);
  if (code.startsWith('SQLITE_READONLY')) return fileError(path, READ_ONLY);
  if (code.startsWith('SQLITE_CANTOPEN')) return cannotOpen(path, READ_ONLY);
  if (/^SQLITE_(FULL|IOERR)/.test(code)) {
    const cause = code === 'SQLITE_FULL' ? 'the disk is full' : 'the disk is full, over its quota or failing';
    return new MachineError(
      `${path}: cannot write: ${cause}. The games stored so far are safe: make room, then run the same command`,
    );
  }
  return error instanceof loadSqlite().SqliteError ? new Error(`${path}: ${messageOf(error)}`) : error;
}
