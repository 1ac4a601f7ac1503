import type { Command } from 'commander';
import { fileError } from '../core/errors.ts';
import { printableJson } from '../core/text.ts';
import { ReviewedGame } from '../referee/review/findings.ts';
import { type Review, reviewerOf, reviewInSteps } from '../referee/review/review.ts';
import { findPlayer } from '../referee/seat.ts';
import { isStillSecret, shownSeats } from '../referee/secrecy.ts';
import type { Timeline } from '../referee/timeline.ts';
import { loadGames } from '../system/known-games.ts';
import { Progress } from '../terminal/progress.ts';
import { readSoundReplay } from '../terminal/saves.ts';
import { Window } from '../terminal/window.ts';
import { addFlags, always, type FlagValues, shared, toggle, whole, word } from './flags.ts';
import { printReview } from './report/review-text.ts';
import { showReplays } from './show-replays.ts';

const FLAGS = {
  seat: word(
    '--seat <n|name>',
    "whose decisions to judge: a seat, or its player's name (default: the first)",
  ),
  top: always(whole('--top <n>', 'how many turns to show with their boards', 0), 3),
  ...shared('json'),
  watch: toggle('--watch', 'step through the game with its review').conflicts('json'),
  web: toggle('--web', 'the same in the browser').conflicts('json'),
  ...shared('game'),
};

export function define(command: Command): void {
  addFlags(command.argument('<file>', 'a replay or a saved game'), FLAGS).action(review);
}

async function review(path: string, flags: FlagValues<typeof FLAGS>): Promise<void> {
  const timeline = readSoundReplay(path, await loadGames(flags.game ?? []));
  reviewerOf(timeline.game);
  const { game, replay } = timeline;
  const first = isStillSecret(game, replay, 0) ? (shownSeats(game, replay)![0] ?? 0) : 0;
  const seat = findPlayer(game, replay.seats, flags.seat ?? String(first));
  if (isStillSecret(game, replay, seat))
    throw fileError(
      path,
      `this game is not over, so the moves of the ${game.seats[seat]!.name} are still secret`,
    );
  if (flags.web || (flags.watch && Window.isAvailable()))
    return showReplays([{ timeline, reviewSeat: seat }], flags);
  const done = reviewWithProgress(timeline, seat);
  process.stdout.write(
    flags.json ? printReviewJson(done) : printReview(new ReviewedGame(timeline, done), path, flags.top),
  );
}

function reviewWithProgress(timeline: Timeline, seat: number): Review {
  const { length } = timeline.replay.actions;
  const progress = new Progress(length, 'turns');
  const steps = reviewInSteps(timeline.recording, seat);
  try {
    for (let turns = 0; ; ) {
      const step = steps.next();
      if (step.done) return step.value;
      const reached = Math.round(step.value * length);
      progress.advance(reached - turns);
      turns = reached;
    }
  } finally {
    progress.stop();
  }
}

/** A decision on each line. */
function printReviewJson({ turns, ...rest }: Review): string {
  const lines = turns.map((turn) => `\n${JSON.stringify(turn)}`);
  return printableJson(`${JSON.stringify(rest).slice(0, -1)},"turns":[${lines.join(',')}\n]}\n`);
}
