// A client of the Dig That protocol plays through a host: a bot that starts the client beside itself, and is its
// server. This is what Karst and the host tell each other beyond the bot protocol.

/** By seat. */
export const ROLES = ['Tunneler', 'Detector'] as const;

export const COURSE_PORT = 8081;

export const OLDER_PROTOCOL =
  "as clients of the course's older bare-TCP protocol do; Karst speaks only the WebSocket protocol (see docs/dig-server.md)";

export interface ClientStart {
  readonly command: readonly string[];
  readonly cwd: string;
  readonly env: Readonly<Record<string, string>>;
}

/** Why a role cannot be played, with what the compiler said. */
export interface NoClient {
  readonly reason: string;
  readonly output?: string;
  /** There are several for the role. */
  readonly isInDoubt?: boolean;
}

/** The host's one argument, as JSON. */
export interface HostPlan {
  readonly ports: readonly number[];
  /** By seat. */
  readonly clients: readonly (ClientStart | NoClient)[];
}

/** The host's first line. No code of the client's has run by then, so it alone may blame the machine. */
export interface HostOpening {
  readonly fault?: string;
}

/** Its later lines. Each of the bot protocol's is an `answer`. */
export type HostLine =
  | { readonly answer: object; readonly isLast?: boolean }
  /** How things stand, for the cause should the client now end or run out of time. */
  | { readonly note: string }
  | { readonly forfeit: string; readonly status: 'crash' | 'illegal' };
