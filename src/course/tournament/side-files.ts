/** What is added to a database's name for the files that SQLite and Karst keep beside it. */
export const SIDE_FILES = {
  log: '-wal',
  logIndex: '-shm',
  journal: '-journal',
  lock: '.lock',
  playing: '.playing',
  playingDraft: '.playing.new',
} as const;

export const withSideFiles = (path: string): string[] =>
  ['', ...Object.values(SIDE_FILES)].map((ending) => path + ending);
