import type { BotSummary } from '../../arena/batch/summary.ts';
import { printableJson } from '../../core/text.ts';
import { VERSION } from '../../core/version.ts';
import type { GameResult } from '../../referee/results.ts';
import type { Setup } from '../../referee/setup.ts';

/** A batch's output in one format, in pieces, so that no batch has to fit in memory. */
export interface Report {
  game(result: GameResult): string;
  end(summaries: readonly BotSummary[], isInterrupted?: boolean): string;
  /** Asked after `game`. By default every replay is written. */
  keepsReplay?(result: GameResult): boolean;
}

/** For a format that has no way to sum up no games. */
export function unlessEmpty(report: Report): Report {
  return {
    ...report,
    end: (summaries, ...rest) => (summaries[0]!.games > 0 ? report.end(summaries, ...rest) : ''),
  };
}

export function jsonReport({ game, options }: Setup, listsGames = false): Report {
  const head = printableJson(JSON.stringify({ karst: VERSION, game: game.id, options })).slice(0, -1);
  const withoutGames = listsGames ? `${head},\n"games":[]` : head;
  let hasGames = false;
  return {
    game(result) {
      const before = hasGames ? ',\n' : `${head},\n"games":[\n`;
      hasGames = true;
      return before + printableJson(JSON.stringify(result));
    },
    end: (summaries, isInterrupted) =>
      `${hasGames ? '\n]' : withoutGames},\n"summary":${printableJson(JSON.stringify(summaries))}${isInterrupted ? ',\n"interrupted":true' : ''}}\n`,
  };
}
