import { fileError, tooNewError } from '../../core/errors.ts';
import { drawSecret } from '../../system/secrets.ts';
import type { Sqlite } from './sqlite.ts';
import type { Terms } from './terms.ts';

const SCHEMA_VERSION = 1;
/** "Krst", which tells our files from other programs' databases. */
const APPLICATION_ID = 0x4b727374;

const TABLES = `
  CREATE TABLE tournament (
    id TEXT NOT NULL,                 -- random; names its queue on Redis
    terms TEXT NOT NULL,              -- JSON: all that settles the games, seeds and salt included
    is_revealed INTEGER NOT NULL DEFAULT 0
  ) STRICT;

  -- One row for each version of a submission. Earlier versions and their games stay, but do not count.
  CREATE TABLE entrants (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    hash TEXT NOT NULL,               -- SHA-256 of its files, 'built-in', or '' if they were unreadable
    failure TEXT,                     -- JSON: why it cannot play
    is_current INTEGER NOT NULL,
    UNIQUE (name, hash)
  ) STRICT;

  -- Who sits where. Each lineup plays every seed.
  CREATE TABLE lineups (
    id INTEGER PRIMARY KEY,
    first INTEGER NOT NULL REFERENCES entrants,
    second INTEGER REFERENCES entrants,
    is_current INTEGER NOT NULL
  ) STRICT;
  CREATE UNIQUE INDEX lineups_by_seats ON lineups (first, ifnull(second, 0));

  CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    lineup INTEGER NOT NULL REFERENCES lineups,
    round INTEGER NOT NULL,           -- the seed's place in the list, from 0
    turns INTEGER NOT NULL,
    ending TEXT NOT NULL,
    first_score REAL NOT NULL,
    first_status TEXT NOT NULL,
    second_score REAL,
    second_status TEXT,
    UNIQUE (lineup, round)
  ) STRICT;

  -- Apart from games, so that standings read little.
  CREATE TABLE records (
    game INTEGER PRIMARY KEY REFERENCES games,
    result TEXT NOT NULL,             -- JSON, as one game of karst run --json
    replay BLOB NOT NULL,             -- the replay file, gzipped
    was_retried INTEGER NOT NULL      -- 1 where the first release played a timed-out game anew
  ) STRICT;
`;

export function createSchema(sqlite: Sqlite, terms: Terms): void {
  sqlite.transaction(() => {
    sqlite.exec(
      `${TABLES} PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${SCHEMA_VERSION}`,
    );
    sqlite.run('INSERT INTO tournament (id, terms) VALUES (?, ?)', drawSecret(), JSON.stringify(terms));
  });
}

/** False for an empty file. Throws for one that is not ours to read. */
export function hasSchema(sqlite: Sqlite): boolean {
  if (sqlite.all(`SELECT 1 FROM ${sqlite.schema}.sqlite_schema LIMIT 1`).length === 0) return false;
  if (sqlite.pragma('application_id') !== APPLICATION_ID) {
    throw fileError(sqlite.path, 'not a Karst tournament file');
  }
  const version = sqlite.pragma('user_version');
  if (version > SCHEMA_VERSION) throw tooNewError(sqlite.path, 'schema version', version, SCHEMA_VERSION);
  return true;
}
