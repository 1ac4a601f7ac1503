import type { PlayedGame } from '../../arena/batch/plan.ts';
import type { BotSummary } from '../../arena/batch/summary.ts';

/** A batch's output in one format, in pieces, so that no batch has to fit in memory. */
export interface Report {
  game(played: PlayedGame): string;
  end(summaries: readonly BotSummary[]): string;
}
