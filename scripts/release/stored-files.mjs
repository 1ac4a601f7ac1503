import { isUtf8 } from 'node:buffer';
import { createHash } from 'node:crypto';
import { existsSync, mkdtempSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import Database from 'libsql';

const SQLITE_HEADER = 'SQLite format 3\0';

/** Gives a function that tells what was stored, changed or removed in the scratch since it was last called. */
export function watchFiles({ folder, cwd }) {
  let known = new Map();
  function changes() {
    const present = new Map(listFiles(cwd).map((path) => [path, readStored(join(cwd, path))]));
    const parts = {};
    for (const [path, file] of present) {
      if (known.get(path)?.hash === file.hash) continue;
      parts[`mode of ${path}`] = file.mode;
      if (file.bytes.toString('latin1', 0, SQLITE_HEADER.length) === SQLITE_HEADER) {
        for (const [name, text] of dumpDatabase(file, folder)) parts[`file ${path}, ${name}`] = text;
      } else parts[`file ${path}`] = file.bytes.toString(isUtf8(file.bytes) ? 'utf8' : 'hex');
    }
    for (const path of known.keys()) if (!present.has(path)) parts[`file ${path}`] = '<removed>';
    known = present;
    return parts;
  }
  changes();
  return changes;
}

/** SQLite's side files are read as part of their database. */
function listFiles(cwd) {
  return readdirSync(cwd, { recursive: true })
    .filter((path) => !/\.db-(wal|shm)$/.test(path) && statSync(join(cwd, path)).isFile())
    .sort();
}

function readStored(path) {
  const bytes = readFileSync(path);
  const log = existsSync(`${path}-wal`) ? readFileSync(`${path}-wal`) : '';
  const mode = (statSync(path).mode & 0o777).toString(8);
  return {
    bytes,
    log,
    mode,
    hash: createHash('sha256').update(bytes).update(log).update(mode).digest('hex'),
  };
}

/** Reads a copy, as opening a database may change it. */
function dumpDatabase({ bytes, log }, folder) {
  const copy = join(mkdtempSync(join(folder, 'dump-')), 'copy.db');
  writeFileSync(copy, bytes);
  writeFileSync(`${copy}-wal`, log);
  const database = new Database(copy);
  const all = (sql) => database.prepare(sql).all();
  try {
    const schema = all('SELECT type, name, sql FROM sqlite_schema ORDER BY name');
    const pragmas = ['application_id', 'user_version', 'journal_mode'].flatMap((name) =>
      all(`PRAGMA ${name}`),
    );
    const tables = schema.filter(({ type }) => type === 'table');
    return [
      ['schema', [JSON.stringify(pragmas), ...schema.flatMap(({ sql }) => sql ?? [])].join('\n')],
      ...tables.map(({ name }) => [
        `table ${name}`,
        JSON.stringify(all(`SELECT * FROM "${name}"`).map(openRow), null, 1),
      ]),
    ];
  } catch (error) {
    return [['unreadable', error.message]];
  } finally {
    database.close();
  }
}

function openRow(row) {
  return Object.fromEntries(Object.entries(row).map(([column, cell]) => [column, openCell(cell)]));
}

/** Blobs are gzipped replays, and text that begins with a brace is JSON. */
function openCell(cell) {
  if (cell !== null && typeof cell === 'object') return JSON.parse(gunzipSync(Buffer.from(cell)));
  return typeof cell === 'string' && cell.startsWith('{"') ? JSON.parse(cell) : cell;
}
