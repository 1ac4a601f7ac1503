// What the server and its pages say to each other. The browser app imports this file and no other of the server.

/** One game in `GET /api/replays/KEY`. Its replay is at `/api/replays/KEY/INDEX`. */
export interface ReplayEntry {
  readonly game: string;
  readonly seed: string;
  readonly seats: readonly string[];
  /** Null for an unfinished game. */
  readonly ending: string | null;
  /** By seat, as the game shows them. */
  readonly scores: readonly string[];
}
