import { formatScore } from '../referee/figures.ts';
import type { Replay } from '../referee/replay.ts';
import type { Timeline } from '../referee/timeline.ts';

/** A line on the forfeit, if there was one. */
export function forfeitText({ seats, outcome }: Pick<Replay, 'seats' | 'outcome'>): string[] {
  if (!outcome?.forfeit) return [];
  const { seat, status, error } = outcome.forfeit;
  return [`${seats[seat]} forfeits (${status}): ${error}`];
}

export function endingText({ replay, setup }: Timeline): string[] {
  if (!replay.outcome) return ['The game was saved here.'];
  const scores = replay.outcome.scores.map(
    (score, seat) => `${replay.seats[seat]} scores ${formatScore(setup, score)}`,
  );
  return [...forfeitText(replay), `Ending: ${replay.outcome.ending}; ${scores.join(', ')}.`];
}
