import { fileError, tooNewError } from '../../core/errors.ts';
import { drawSecret } from '../../system/secrets.ts';
import type { Sqlite } from './sqlite.ts';

export type FileKind = 'tournament' | 'marking';

/** Only a Swiss tournament has the second, so that the first release still reads all others. */
const VERSIONS = { usual: 1, swiss: 2 } as const;
/**
 * "Krst" and "Krsm", which tell our files from other programs' databases. A marking has its own, so that nothing
 * which shows tournaments to the public can take it for one.
 */
const APPLICATION_IDS = { tournament: 0x4b727374, marking: 0x4b72736d } as const;
const NOT_THE_KIND = {
  tournament:
    'this is the file of a marking, whose games stay private; karst tournament --db FILE alone reads it',
  marking: 'this is the file of a tournament; give the marking a file of its own',
} as const;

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

  -- Who sits where. Each lineup plays every seed, but in Swiss rounds.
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

/** A marking has several tests, each with seeds and an opponent of its own. Opponents are entrants that are never current. */
const MARKING_TABLES = `
  CREATE TABLE tests (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,         -- a hash of all that settles its game on a seed
    name TEXT NOT NULL,               -- JSON
    seeds TEXT NOT NULL DEFAULT '[]', -- JSON: all that it ever had. A game's round is a place in this list
    rounds TEXT NOT NULL DEFAULT '[]',-- JSON: the places of those that it has now
    pars TEXT NOT NULL DEFAULT '{}',  -- JSON, by seed
    is_open INTEGER NOT NULL DEFAULT 0,
    place INTEGER                     -- in the rubric
  ) STRICT;

  ALTER TABLE lineups ADD COLUMN test INTEGER REFERENCES tests;
  ALTER TABLE lineups ADD COLUMN seat INTEGER;  -- the submission's
  DROP INDEX lineups_by_seats;
  CREATE UNIQUE INDEX lineups_by_seats ON lineups (first, ifnull(second, 0), test, seat);
`;

const SWISS_TABLES = `
  -- The games of the rounds that have been paired.
  CREATE TABLE fixtures (
    round INTEGER NOT NULL,
    lineup INTEGER NOT NULL REFERENCES lineups,
    PRIMARY KEY (round, lineup)
  ) STRICT, WITHOUT ROWID;

  ALTER TABLE entrants ADD COLUMN rounds_paired INTEGER NOT NULL DEFAULT 0;
`;

export function createSchema(sqlite: Sqlite, kind: FileKind, terms: object): void {
  const isSwiss = 'swiss' in terms && terms.swiss === true;
  const version = VERSIONS[isSwiss ? 'swiss' : 'usual'];
  sqlite.transaction(() => {
    sqlite.exec(TABLES + (kind === 'marking' ? MARKING_TABLES : isSwiss ? SWISS_TABLES : ''));
    sqlite.exec(`PRAGMA application_id = ${APPLICATION_IDS[kind]}; PRAGMA user_version = ${version}`);
    sqlite.run('INSERT INTO tournament (id, terms) VALUES (?, ?)', drawSecret(), JSON.stringify(terms));
  });
}

/** Undefined for an empty file. Throws for one that is not ours to read. */
export function kindOf(sqlite: Sqlite): FileKind | undefined {
  if (sqlite.all(`SELECT 1 FROM ${sqlite.schema}.sqlite_schema LIMIT 1`).length === 0) return undefined;
  const id = sqlite.pragma('application_id');
  const kind = (['tournament', 'marking'] as const).find((known) => APPLICATION_IDS[known] === id);
  if (!kind) throw fileError(sqlite.path, 'not a Karst tournament file');
  const version = sqlite.pragma('user_version');
  if (version > VERSIONS.swiss) throw tooNewError(sqlite.path, 'schema version', version, VERSIONS.swiss);
  return kind;
}

/** False for an empty file. Throws for one that is not ours, or of the other kind. */
export function hasSchema(sqlite: Sqlite, kind: FileKind = 'tournament'): boolean {
  const found = kindOf(sqlite);
  if (found !== undefined && found !== kind) throw fileError(sqlite.path, NOT_THE_KIND[kind]);
  return found !== undefined;
}
