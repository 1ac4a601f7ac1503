import { VERSION } from '../../core/version.ts';
import type { Setup } from '../../referee/setup.ts';
import type { Report } from './report.ts';

export function jsonReport({ game, options }: Setup): Report {
  const head = JSON.stringify({ karst: VERSION, game: game.id, options }).slice(0, -1);
  let hasGames = false;
  return {
    game(result) {
      const before = hasGames ? ',\n' : `${head},\n"games":[\n`;
      hasGames = true;
      return before + JSON.stringify(result);
    },
    end: (summaries) => `${hasGames ? '\n]' : head},\n"summary":${JSON.stringify(summaries)}}\n`,
  };
}
