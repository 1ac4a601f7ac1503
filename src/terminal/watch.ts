import { EndOfInput } from '../core/presenter.ts';
import type { Timeline } from '../referee/timeline.ts';
import { type TakeOver, Viewer } from './viewer.ts';
import type { Window } from './window.ts';

/** Animates verified replays until the watcher quits or takes one over. `reviewSeat` opens them with that review. */
export async function watch(
  window: Window,
  timelines: readonly Timeline[],
  reviewSeat?: number,
): Promise<TakeOver | undefined> {
  try {
    for (let index = 0; ; ) {
      const place = timelines.length > 1 ? `game ${index + 1}/${timelines.length}` : undefined;
      const viewer = new Viewer(window, timelines[index]!, place);
      if (reviewSeat !== undefined) await viewer.review(reviewSeat);
      const wish = await viewer.run();
      if (typeof wish !== 'number') return wish;
      index = (index + wish + timelines.length) % timelines.length;
    }
  } catch (error) {
    if (!(error instanceof EndOfInput)) throw error;
    return undefined;
  }
}
