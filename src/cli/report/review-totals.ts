import type { BotSummary } from '../../arena/batch/summary.ts';
import type { Game } from '../../core/game.ts';
import type { Reviewer } from '../../core/review.ts';
import { formatNumber, plural } from '../../core/text.ts';
import type { GameResult } from '../../referee/results.ts';
import { reviewerOf } from '../../referee/review/review.ts';
import { formatDoubtful, formatFaults, type KindTotal } from '../../referee/review/totals.ts';
import { formatLoss } from '../../referee/review/values.ts';
import { wrapText } from '../../terminal/wrap.ts';

const WIDTH = 100;

/** For the end of a game's line. */
export function lossesText(game: Game, { seats }: GameResult): string {
  const losses = seats.flatMap(({ review }) => (review ? formatLoss(reviewerOf(game), review.lost) : []));
  return seats.some(({ review }) => review?.turns.some(({ kind }) => kind))
    ? `  gave up ${losses.join(' and ')}`
    : '';
}

/** A bot's list of what to mend, the costliest first. */
export function batchReviewLines(game: Game, { bot, review = [] }: BotSummary): string[] {
  return review.flatMap((totals) => {
    const { seat, games, decisions, lost, unlucky, kinds } = totals;
    const reviewer = reviewerOf(game);
    const head = `Review of ${bot}${seat ? ` as ${seat}` : ''}: ${formatFaults(totals)} in ${plural(decisions, 'decision')}.`;
    const total =
      kinds.length > 0 && lost > 0
        ? `  Its decisions gave up ${formatLoss(reviewer, lost / games)} a game.`
        : [];
    const luck =
      unlucky > 0 ? `  ${plural(unlucky, 'game')} went badly through bad luck, with no mistake.` : [];
    const doubtful = formatDoubtful(reviewer, totals);
    return [
      '',
      head,
      total,
      luck,
      ...kinds.map((kind, rank) => kindLines(reviewer, kind, rank, games)),
      doubtful ? `  Losses too small to tell from noise: ${doubtful} a game` : [],
    ].flat();
  });
}

function kindLines(
  reviewer: Reviewer,
  { about, count, lost, worst }: KindTotal,
  rank: number,
  games: number,
): string[] {
  const place = `worst: seed ${worst.seed}, turn ${worst.turn}, ${formatLoss(reviewer, worst.loss)}.`;
  return [
    `  ${rank + 1}. ${about}: ${formatLoss(reviewer, lost / games)} a game (${count === 1 ? 'once' : `${formatNumber(count)} times`})`,
    ...wrapText(`${place} ${worst.why}`, WIDTH).map((line) => `     ${line}`),
  ];
}
