/**
 * How bots are run. `cli/` reads it from the flags once, and it goes down unchanged: into each Job, and from
 * there to the clock, the bot's seed and the sandbox.
 */
export interface RunSettings {
  /** Replaces each seat's own thinking time; 0 is no limit. */
  readonly timeLimitMs?: number;
  /** Mixed into the bots' own seeds. */
  readonly salt?: string;
  readonly memoryLimitMb?: number;
  readonly sandbox?: boolean;
  /** An unprivileged account to run as, where there can be no sandbox. */
  readonly user?: string;
  /** How many games are played at once. By default it is one for each core. */
  readonly jobs?: number;
  /** The socket or named pipe through which Python's debugger reaches the terminal. */
  readonly prompt?: string;
  /** Has a bot in Node wait for a debugger on this port. */
  readonly inspectPort?: number;
}
