// What the server and its pages say to each other. The browser app imports this file and no other of the server.

import type { Game } from '../core/game.ts';
import type { OptionValues } from '../core/options.ts';
import type { Sight } from '../core/presenter.ts';
import type { Replay } from '../referee/replay.ts';
import type { Result, Snapshot } from './dig/snapshot.ts';

/** One game in `GET /api/replays/KEY`. Its replay is at `/api/replays/KEY/INDEX`. */
export interface ReplayEntry {
  readonly game: string;
  readonly seed: string;
  readonly seats: readonly string[];
  /** Null for an unfinished game. */
  readonly ending: string | null;
  /** By seat, as the game shows them. */
  readonly scores: readonly string[];
  /** The seat whose review it opens with. */
  readonly reviewSeat?: number;
}

export type * from '../course/ladder/views/types.ts';
export type { Findings, SimilarPair } from '../course/similar/findings.ts';
export type { Passage, ShownLine } from '../course/similar/passages.ts';
export type {
  GameInPlay,
  GameRow,
  Standing,
  TournamentSummary,
} from '../course/tournament/summary.ts';

/** Each event of `GET /api/projector/KEY`. */
export interface Projection {
  readonly snapshot: Snapshot;
  /** How long ago its clocks were read. */
  readonly ageMs: number;
  /** The last snapshot of the latest finished game, which `snapshot` may be for only a moment. */
  readonly finished?: Snapshot;
  /** The latest finished games, newest first. */
  readonly results: readonly (Pick<Snapshot, 'game' | 'names'> & { readonly result: Result })[];
}

/** In one answer of `GET /api/tournament/games`. */
export const GAMES_PER_PAGE = 50;

/** The values of its `result`. */
export const RESULT_FILTERS = [
  { name: 'won', fate: 'won' },
  { name: 'lost', fate: 'lost' },
  { name: 'tied', fate: 'even' },
] as const;

/** The `error` of the tournament's routes while its file is missing, half copied or damaged. */
export const NO_TOURNAMENT = "the tournament's file cannot be read";

/** What a server has that a static host has not. It lists these in a `meta` element of the page. */
export type Offer = 'online' | 'tournament' | 'course';
export const OFFERS_META = 'karst-server';

/** A `meta` element with the id of a course's game. */
export const COURSE_META = 'karst-course';

/** A `meta` element with the GameCard of each game of one's own, whose module is at `/api/games/ID.js`. */
export const GAMES_META = 'karst-games';

/** What the home page shows of a game without loading it. */
export interface GameCard extends Pick<Game, 'id' | 'title' | 'summary' | 'rules'> {
  readonly seats: number;
  readonly champion: string;
}

export function cardOf({ id, title, summary, rules, seats, bots }: Game): GameCard {
  return { id, title, summary, rules, seats: seats.length, champion: bots.at(-1)!.name };
}

export const NAME_LENGTH = 24;

/** `POST /api/rooms`, which answers with a `RoomKeys` or `{error}`. */
export interface RoomRequest {
  readonly game: string;
  readonly options: OptionValues;
  readonly seat: number;
  readonly name: string;
  /** The secret that holds a seat. The player draws it, so a lost answer cannot lose the seat. */
  readonly token: string;
}

export interface RoomKeys {
  /** Lets one watch. */
  readonly room: string;
  /** Lets one take the free seat. */
  readonly invitation: string;
}

/** The first message on `/api/play`. Without a token that holds or wins a seat, it joins as a spectator. */
export interface Join {
  readonly type: 'join';
  readonly room: string;
  readonly token?: string;
  readonly claim?: { readonly invitation: string; readonly name: string };
  /** After a lost connection: how many sights of which round need not be sent again. */
  readonly seen?: { readonly round: number; readonly sights: number };
}

/** It applies only at its own round and turn, so it is safe to send again. */
export interface MoveMessage {
  readonly type: 'move';
  readonly round: number;
  /** How many actions came before it. */
  readonly turn: number;
  readonly action: unknown;
}

export type ClientMessage =
  Join | MoveMessage | { readonly type: 'resign' | 'again'; readonly round: number };

export interface RoomMember {
  readonly name: string;
  readonly isHere: boolean;
  readonly wantsAgain: boolean;
  /** Match points in this room. */
  readonly points: number;
}

export interface RoomState {
  readonly type: 'room';
  readonly game: string;
  readonly options: object;
  /** Counts the room's games from 0. The players change seats for each. */
  readonly round: number;
  /** How many actions have been played. Sights of earlier turns are history. */
  readonly turns: number;
  /** By seat; null for a free one. */
  readonly players: readonly (RoomMember | null)[];
  readonly spectators: number;
  /** Null for a spectator. */
  readonly you: number | null;
}

export interface TurnSeen {
  readonly type: 'sight';
  /** How many actions have been played. */
  readonly turn: number;
  readonly toMove: number;
  /** Null for a spectator of a game that has no open seat. */
  readonly sight: Sight | null;
}

export type ServerMessage =
  | RoomState
  | TurnSeen
  | { readonly type: 'refused'; readonly reason: string }
  | { readonly type: 'end'; readonly replay: Replay }
  /** A browser cannot see pings, so this is how it tells a quiet line from a dead one. */
  | { readonly type: 'beat' };

export const BEAT_MS = 15_000;

/** Why the server closed a socket. The close frame's reason says it in words. */
export const CLOSED = { malformed: 4400, gone: 4404, replaced: 4409, tooFast: 4429, full: 4503 } as const;
