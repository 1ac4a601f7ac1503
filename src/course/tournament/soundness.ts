import { isUtf8 } from 'node:buffer';
import { statSync } from 'node:fs';
import { kindOf } from './schema.ts';
import { DamagedError, Sqlite } from './sqlite.ts';

interface Kind {
  /** False for a file with nothing in it, and throws for one of another kind. The default is a file of games. */
  isOurs?(sqlite: Sqlite): unknown;
  /** What to do about damage. */
  readonly advice?: string;
}

/**
 * Reads all of a database, if there is one. A lost block of a disk would otherwise change a mark without a word,
 * and libsql aborts the process on text that is not UTF-8.
 */
export function checkSoundness(path: string | undefined, { isOurs = kindOf, advice }: Kind = {}): void {
  if (path === undefined || !statSync(path, { throwIfNoEntry: false })?.isFile()) return;
  try {
    const sqlite = new Sqlite(path, 'ro');
    try {
      if (isOurs(sqlite) && !sqlite.transaction(() => isSound(sqlite))) throw new DamagedError(path);
    } finally {
      sqlite.close();
    }
  } catch (error) {
    throw error instanceof DamagedError ? new DamagedError(path, advice) : error;
  }
}

function isSound(sqlite: Sqlite): boolean {
  const schema = `${sqlite.schema}.sqlite_schema`;
  if (!isAllText(sqlite, schema, 'sql')) return false;
  if (sqlite.all("SELECT 1 FROM pragma_integrity_check(1) WHERE integrity_check != 'ok'").length > 0)
    return false;
  return sqlite
    .all<{ owner: string; name: string }>(
      `SELECT format('"%w"', tables.name) AS owner, format('"%w"', columns.name) AS name
       FROM ${schema} tables, pragma_table_info(tables.name) columns WHERE tables.type = 'table'`,
    )
    .every(({ owner, name }) => isAllText(sqlite, owner, name));
}

/** Karst stores no NUL, which is what a lost block is read as. */
function isAllText(sqlite: Sqlite, table: string, column: string): boolean {
  let isAll = true;
  sqlite.each<{ bytes: Uint8Array }>(
    `SELECT CAST(${column} AS BLOB) AS bytes FROM ${table} WHERE typeof(${column}) = 'text'`,
    ({ bytes }) => {
      isAll &&= isUtf8(bytes) && !new Uint8Array(bytes).includes(0);
    },
  );
  return isAll;
}
