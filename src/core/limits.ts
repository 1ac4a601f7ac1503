export const KIB = 1024;
export const MIB = 1024 * KIB;

/** The limits that hold for every game. A game keeps its own beside its file format. */
export const LIMITS = {
  lineBytes: 4 * MIB,
  mapBytes: 8 * MIB,
  replayBytes: 64 * MIB,
  stderrBytes: 64 * KIB,
  games: 10_000_000,
  startUpMs: 10_000,
  /** The longest wait that a timer can hold. */
  timeLimitMs: 2 ** 31 - 1,
  memoryLimitMb: 2 ** 24,
  parTimeMs: 86_400_000,
  jobs: 256,
  refusalsInARow: 3,
  refusalLength: 2000,
  /** Of a student's games in a course's round. */
  gamesInAPage: 20,
} as const;

export function formatBytes(bytes: number): string {
  return bytes >= MIB ? `${bytes / MIB} MiB` : `${bytes / KIB} KiB`;
}
