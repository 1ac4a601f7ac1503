import type { Replay } from '../referee/replay.ts';

/** A line on the forfeit, if there was one. */
export function forfeitText({ seats, outcome }: Pick<Replay, 'seats' | 'outcome'>): string[] {
  if (!outcome?.forfeit) return [];
  const { seat, status, error } = outcome.forfeit;
  return [`${seats[seat]} forfeits (${status}): ${error}`];
}
