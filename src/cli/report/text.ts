import type { BotSummary, ParSummary } from '../../arena/batch/summary.ts';
import { type ParShare, parShareOf, shareOf } from '../../arena/par.ts';
import { formatNumber, plural, printable } from '../../core/text.ts';
import { formatScore, formatShare } from '../../referee/figures.ts';
import type { GameResult, SeatResult } from '../../referee/results.ts';
import type { Setup } from '../../referee/setup.ts';
import { endingLines, failureLines } from './endings.ts';
import { formatEstimate } from './means.ts';
import type { Report } from './report.ts';
import { batchReviewLines, lossesText } from './review-totals.ts';

const SEED_WIDTH = 20;

export function textReport(setup: Setup): Report {
  let hasGames = false;
  return {
    game(result) {
      hasGames = true;
      return `${printable(gameLine(setup, result)).trimEnd()}${lossesText(setup.game, result)}\n`;
    },
    end(summaries) {
      if (summaries.every(({ games }) => games === 0)) return 'No game was finished.\n';
      const lines = [
        ...summaries.flatMap((summary) => failureLines(setup, summary)),
        ...summaries.flatMap((summary, bot) => summaryLines(setup, summary, summaries[1 - bot])),
        ...matchLines(summaries),
        ...summaries.flatMap((summary) => batchReviewLines(setup.game, summary)),
      ];
      return `${hasGames ? '\n' : ''}${lines.map(printable).join('\n')}\n`;
    },
  };
}

function gameLine(setup: Setup, { seed, turns, ending, seats }: GameResult): string {
  const { game } = setup;
  const start = `seed ${seed.padEnd(SEED_WIDTH)}`;
  const forfeit = seats.find(({ status }) => status !== 'ok');
  if (seats.length > 1) {
    const sides = seats.map(
      ({ bot, score }, seat) => `${bot} (${game.seats[seat]!.name}) ${formatScore(setup, score)}`,
    );
    const how = forfeit ? `${forfeit.status} by ${forfeit.bot}` : ending;
    return `${start}  ${sides.join(', ')}  ${how} after ${plural(turns, 'turn')}`;
  }
  const seat = seats[0]!;
  const par = parShareOf(game, seat);
  const details = par ? parText(game.par!.stat, par) : statsText(seat);
  return `${start} ${formatScore(setup, seat.score).padStart(7)}  ${(forfeit?.status ?? ending).padEnd(8)}  ${details}`;
}

function statsText({ stats }: SeatResult): string {
  return Object.entries(stats)
    .filter(([, value]) => value !== null)
    .map(([name, value]) => `${name} ${typeof value === 'number' ? formatNumber(value) : value}`)
    .join('  ');
}

function parText(stat: string, par: ParShare): string {
  const proof = par.best === par.bound ? 'proven' : `at most ${formatNumber(par.bound)}`;
  return `${stat} ${formatNumber(par.reached)}, ${formatShare(shareOf(par))} of par ${formatNumber(par.best)} (${proof})`;
}

function summaryLines(setup: Setup, summary: BotSummary, rival?: BotSummary): string[] {
  const { bot, games, mean, ci95, forfeits, seats = [], worst, par } = summary;
  const { decidingSeat } = setup.game;
  const means =
    decidingSeat === undefined
      ? `mean ${formatEstimate({ mean, ci95 })}`
      : seats.map((figures) => `as ${figures.seat} mean ${formatEstimate(figures)}`).join(', ');
  const worstText = worst
    .slice(0, 3)
    .map(({ seed, score, forfeit }) => `${seed} (${forfeit ?? formatScore(setup, score)})`);
  const hasSeveralSeeds = games > Math.max(1, seats.length);
  return [
    `${bot}: ${means} in ${plural(games, 'game')}${forfeits > 0 ? `, ${plural(forfeits, 'forfeit')}` : ''}`,
    ...endingLines(setup, summary, rival),
    ...(worst.length > 0 && hasSeveralSeeds ? [`  worst seeds: ${worstText.join(', ')}`] : []),
    ...(par ? parLines(setup.game.par!.stat, par, games) : []),
  ];
}

function parLines(stat: string, par: ParSummary, games: number): string[] {
  const floor =
    par.proven < games
      ? `; at least ${formatShare(shareOf({ ...par, best: par.bound }))} of what is possible`
      : '';
  const furthest = par.furthest.slice(0, 3).map(({ seed, share }) => `${seed} (${formatShare(share)})`);
  return [
    `  ${stat}: ${formatShare(par.share)} of par, with ${par.proven} of ${plural(games, 'par')} proven${floor}`,
    ...(games > 1 && furthest.length > 0 ? [`  furthest from par: ${furthest.join(', ')}`] : []),
  ];
}

function matchLines([a, b]: readonly BotSummary[]): string[] {
  if (!a || !b) return [];
  if (typeof a.points !== 'number' || typeof b.points !== 'number') {
    return ['A match needs each bot in both seats: add --swap to have a winner.'];
  }
  const [winner, loser] = a.points >= b.points ? [a, b] : [b, a];
  const [high, low] = [Math.max(a.points, b.points), Math.min(a.points, b.points)];
  const score = `${formatNumber(high)} to ${formatNumber(low)}`;
  if (high === low) return [`The match is tied, ${score}.`];
  const which = winner.bot === loser.bot ? `The ${winner === a ? 'first' : 'second'} ` : '';
  return [
    `${which}${winner.bot} wins the match, ${score} (${formatShare(high / (high + low))} of the points).`,
  ];
}
