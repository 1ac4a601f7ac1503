import type { BotSummary } from '../../arena/batch/summary.ts';
import type { GameResult } from '../../referee/results.ts';

/** A batch's output in one format, in pieces, so that no batch has to fit in memory. */
export interface Report {
  game(result: GameResult): string;
  end(summaries: readonly BotSummary[]): string;
}
