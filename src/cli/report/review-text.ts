import { bold, type Line, lineText, span, USUAL_SIZE } from '../../core/picture.ts';
import { formatNumber, plural } from '../../core/text.ts';
import { formatScore } from '../../referee/figures.ts';
import type { Finding, ReviewedGame } from '../../referee/review/findings.ts';
import { formatDoubtful } from '../../referee/review/totals.ts';
import { formatLoss } from '../../referee/review/values.ts';
import { forfeitText } from '../../terminal/ending-text.ts';
import { layOut } from '../../terminal/layout.ts';
import { NO_COLOURS, paint, paletteOf } from '../../terminal/paint.ts';
import { chartLines, findingLines } from '../../terminal/review-lines.ts';
import { type DrawMoment, viewOf } from '../../terminal/seat-view.ts';
import { gameArgument, karstCommand } from '../../terminal/shell.ts';
import { wrapLine } from '../../terminal/wrap.ts';

/** The few turns that mattered, each with its board and its reason. */
export function printReview(reviewed: ReviewedGame, path: string, most: number): string {
  const { timeline, review } = reviewed;
  const findings = reviewed.highlights(most);
  const draw = viewOf(timeline, review.seat);
  const blocks = [
    [...headLines(reviewed), [span(reviewed.summary())]].flatMap((line) => wrapLine(line, USUAL_SIZE.width)),
    review.turns.length > 1 ? chartLines(reviewed, USUAL_SIZE.width) : [],
    ...findings.map((finding) => findingBlock(finding, draw)),
    kindLines(reviewed),
    adviceLines(reviewed, findings, path),
  ];
  const palette = process.stdout.isTTY ? paletteOf(process.env) : undefined;
  const text = (line: Line): string =>
    (palette ? paint(line, palette) : paint([span(lineText(line))], NO_COLOURS)).trimEnd();
  return `${blocks
    .filter(({ length }) => length > 0)
    .map((lines) => lines.map(text).join('\n'))
    .join('\n\n')}\n`;
}

function headLines({ timeline, review }: ReviewedGame): Line[] {
  const { game, replay, setup } = timeline;
  const { seat, score } = review;
  const player = replay.seats[seat]! + (game.seats.length > 1 ? ` as ${game.seats[seat]!.name}` : '');
  const end =
    score === null
      ? 'The game is unfinished.'
      : `Ending: ${replay.outcome!.ending}, with a score of ${formatScore(setup, score)}.`;
  return [
    [bold(`${game.title}, seed ${replay.seed}: ${player}.`, 'lamp'), span(` ${end}`)],
    ...forfeitText(replay).map((line) => [span(line)]),
  ];
}

function findingBlock(finding: Finding, draw: DrawMoment): Line[] {
  const board = layOut(draw(finding.moment, USUAL_SIZE, finding), USUAL_SIZE);
  const isBlank = (line: Line | undefined): boolean => line === undefined || lineText(line).trim() === '';
  return [
    ...findingLines(finding).flatMap((line) => wrapLine(line, USUAL_SIZE.width)),
    [],
    ...board.filter((line, row) => !isBlank(line) || !(isBlank(board[row + 1]) || row === 0)),
  ];
}

function kindLines({ reviewer, totals }: ReviewedGame): Line[] {
  const { kinds } = totals;
  const doubtful = formatDoubtful(reviewer, totals);
  if (!doubtful && kinds.reduce((sum, { count }) => sum + count, 0) < 2) return [];
  const lines = kinds.map(({ about, count, lost, worst }) => {
    const times =
      count === 1 ? `on turn ${worst.turn}` : `${formatNumber(count)} times, the worst on turn ${worst.turn}`;
    return [span(`  ${about}: ${formatLoss(reviewer, lost)} (${times})`)];
  });
  if (doubtful) lines.push([span(`  Losses too small to tell from noise: ${doubtful}`)]);
  return [[bold('What each kind of mistake cost')], ...lines];
}

function adviceLines(reviewed: ReviewedGame, shown: readonly Finding[], path: string): Line[] {
  const { game } = reviewed.timeline;
  const { seat, forfeit } = reviewed.review;
  const review = (judged: number, ...last: string[]): string =>
    karstCommand(
      'review',
      path,
      ...(judged > 0 ? ['--seat', `${judged}`] : []),
      ...(game.source ? ['--game', game.source.path] : []),
      ...last,
    );
  const unshown = reviewed.marks().length - shown.length;
  const turn = forfeit?.turn ?? shown.filter(({ better }) => better).sort((a, b) => b.cost - a.cost)[0]?.turn;
  const from = [gameArgument(game), '--from', path, '--turn', `${turn}`];
  const lines = [
    `Step through the game${unshown > 0 ? `, with ${plural(unshown, 'more marked turn')}` : ''}: ${review(seat, '--watch')}`,
    turn !== undefined && `Try turn ${turn} yourself: ${karstCommand('play', ...from)}`,
    turn !== undefined && `Bring a bot to it: ${karstCommand('run', ...from, '--bot', 'BOT', '--log')}`,
    game.seats.length > 1 && `Review the other seat, ${game.seats[1 - seat]!.name}: ${review(1 - seat)}`,
  ];
  return lines.flatMap((line) => (line ? [[span(line, 'dim')]] : []));
}
