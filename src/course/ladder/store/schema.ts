import { fileError, tooNewError } from '../../../core/errors.ts';
import { NotADatabaseError, type Sqlite } from '../../tournament/sqlite.ts';

const SCHEMA_VERSION = 1;
/** "Krsc". */
const APPLICATION_ID = 0x4b727363;

/** Times are milliseconds since 1970. Games are not here, but in a tournament's or a marking's file beside it. */
const TABLES = `
  CREATE TABLE course (
    game TEXT NOT NULL,               -- its id
    secret TEXT NOT NULL,             -- for a rubric that has none
    teacher_link TEXT NOT NULL,
    address TEXT,                     -- where the site last listened
    scheduled_to INTEGER NOT NULL,    -- the schedule has been followed up to this time
    edits INTEGER NOT NULL DEFAULT 0, -- how often the settings have changed
    roster_name TEXT NOT NULL DEFAULT '',
    settings TEXT NOT NULL DEFAULT '',-- JSON: the last good course.yaml and the files that it names, by path
    roster TEXT                       -- among the files
  ) STRICT;

  -- Uploads as they came, the bundles of bots, and rosters. All are gzipped, and go by the SHA-256 of their bytes.
  CREATE TABLE files (
    hash TEXT NOT NULL UNIQUE,
    content BLOB NOT NULL
  ) STRICT;

  CREATE TABLE students (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,         -- what finds the student in a roster
    name TEXT NOT NULL,
    roster_id TEXT NOT NULL,
    pseudonym TEXT NOT NULL UNIQUE,   -- the entrant's name in every round
    link TEXT NOT NULL,               -- the secret part
    link_hash TEXT NOT NULL UNIQUE,   -- is looked up, so that the time of a search tells nothing
    extension INTEGER,
    is_dropped INTEGER NOT NULL DEFAULT 0
  ) STRICT;

  CREATE TABLE hand_ins (
    id INTEGER PRIMARY KEY,
    student INTEGER NOT NULL REFERENCES students,
    version INTEGER NOT NULL,         -- counts a student's own from 1
    at INTEGER NOT NULL,
    request TEXT,                     -- drawn by the sender, so that one which is sent again is stored once
    name TEXT NOT NULL,
    bytes INTEGER NOT NULL,
    upload TEXT NOT NULL,             -- among the files
    state TEXT NOT NULL,              -- waiting, checking, held, accepted or rejected
    tries INTEGER NOT NULL DEFAULT 0, -- how often the machine has failed at its check
    retry_at INTEGER,
    bot TEXT,                         -- among the files, once a bot has been made of the upload
    entry TEXT NOT NULL DEFAULT '',
    tests_key TEXT,                   -- a hash of the rubric that gave the tests
    summary TEXT NOT NULL DEFAULT '""', -- JSON: the check in a line; if it is held, the machine's fault
    report TEXT,                      -- JSON: the check
    tests TEXT,                       -- JSON: the rubric's visible tests
    UNIQUE (student, version),
    UNIQUE (student, request)
  ) STRICT;
  CREATE INDEX hand_ins_by_state ON hand_ins (state);

  -- A row for each hand-in, and for each choice of an earlier one. The last that names an accepted one counts.
  CREATE TABLE choices (
    id INTEGER PRIMARY KEY,
    student INTEGER NOT NULL REFERENCES students,
    hand_in INTEGER NOT NULL REFERENCES hand_ins,
    at INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX choices_by_student ON choices (student);

  CREATE TABLE rounds (
    number INTEGER PRIMARY KEY,
    is_final INTEGER NOT NULL,
    state TEXT NOT NULL,              -- waiting, playing, done or stopped
    asked_at INTEGER NOT NULL,        -- it takes the bots as they stood then
    ended_at INTEGER,
    games INTEGER NOT NULL DEFAULT 0,
    plan TEXT,                        -- JSON: the settings with which it began
    summary TEXT                      -- JSON: as from karst tournament --json, less the cross table
  ) STRICT;

  CREATE TABLE entries (
    round INTEGER NOT NULL REFERENCES rounds,
    student INTEGER NOT NULL REFERENCES students,
    hand_in INTEGER NOT NULL REFERENCES hand_ins,
    rank INTEGER,                     -- null until the round is done, and for a bot that could not play
    field INTEGER,                    -- how many were ranked
    PRIMARY KEY (student, round)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX entries_by_round ON entries (round);

  CREATE TABLE reports (
    kind TEXT PRIMARY KEY,            -- marks or similar
    asked INTEGER NOT NULL,           -- how often; it is wanted while that is more than answered
    answered INTEGER NOT NULL DEFAULT 0,
    made_at INTEGER,
    basis TEXT,                       -- a hash of the bots and the settings that it was made from
    error TEXT,                       -- JSON: why the last try gave none
    body TEXT                         -- JSON
  ) STRICT;

  -- What each kind of background work is doing.
  CREATE TABLE lanes (
    name TEXT PRIMARY KEY,
    status TEXT NOT NULL              -- JSON
  ) STRICT;

  -- What the teacher did, and when.
  CREATE TABLE history (
    at INTEGER NOT NULL,
    text TEXT NOT NULL
  ) STRICT;
`;

export function createTables(sqlite: Sqlite): void {
  sqlite.exec(`${TABLES} PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${SCHEMA_VERSION}`);
}

export function checkSchema(sqlite: Sqlite): void {
  let id: number | undefined;
  try {
    id = sqlite.pragma('application_id');
  } catch (error) {
    if (!(error instanceof NotADatabaseError)) throw error;
  }
  if (id !== APPLICATION_ID) throw fileError(sqlite.path, "not a Karst course's database");
  const version = sqlite.pragma('user_version');
  if (version > SCHEMA_VERSION) throw tooNewError(sqlite.path, 'schema version', version, SCHEMA_VERSION);
}
