/** Only a person resigns. */
export const FORFEIT_STATUSES = ['timeout', 'crash', 'illegal', 'memory', 'resigned'] as const;
export type ForfeitStatus = (typeof FORFEIT_STATUSES)[number];

/** Thrown by a seat that cannot go on. */
export class Forfeit extends Error {
  override readonly name = 'Forfeit';

  constructor(
    readonly status: ForfeitStatus,
    message: string,
    /** The bot's last words on stdout, where they are the cause. */
    readonly sent?: string,
  ) {
    super(message);
  }
}

export interface ForfeitRecord {
  readonly seat: number;
  readonly status: ForfeitStatus;
  readonly error: string;
  /** Counted from 1, over all seats. */
  readonly turn: number;
  readonly sent?: string;
}
