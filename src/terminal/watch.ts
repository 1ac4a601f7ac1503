import { EndOfInput } from '../core/presenter.ts';
import type { Review } from '../referee/review/review.ts';
import type { Timeline } from '../referee/timeline.ts';
import { type TakeOver, Viewer } from './viewer.ts';
import type { Window } from './window.ts';

export interface GameToWatch {
  readonly timeline: Timeline;
  /** The game opens with this seat's review. */
  readonly reviewSeat?: number;
  /** That review, where it has been worked out already. */
  readonly review?: Review;
}

/** Animates verified replays until the watcher quits or takes one over. */
export async function watch(window: Window, games: readonly GameToWatch[]): Promise<TakeOver | undefined> {
  try {
    for (let index = 0; ; ) {
      const place = games.length > 1 ? `game ${index + 1}/${games.length}` : undefined;
      const { timeline, reviewSeat, review } = games[index]!;
      const viewer = new Viewer(window, timeline, place);
      if (reviewSeat !== undefined) await viewer.review(reviewSeat, review);
      const wish = await viewer.run();
      if (typeof wish !== 'number') return wish;
      index = (index + wish + games.length) % games.length;
    }
  } catch (error) {
    if (!(error instanceof EndOfInput)) throw error;
    return undefined;
  }
}
