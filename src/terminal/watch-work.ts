// What the viewer works out behind a cover, for as long as the watcher is willing to wait.

import { setImmediate } from 'node:timers/promises';
import { bold, span } from '../core/picture.ts';
import { botsPlayOn } from '../referee/play-on.ts';
import { type Review, reviewInSteps } from '../referee/review/review.ts';
import { strongestBot } from '../referee/seat.ts';
import { Timeline } from '../referee/timeline.ts';
import { cover } from './pages.ts';
import type { Window } from './window.ts';

const REDRAW_MS = 80;
const BAR_WIDTH = 24;

export function reviewIn(window: Window, timeline: Timeline, seat: number): Promise<Review | undefined> {
  const title = `Reviewing the moves of ${timeline.replay.seats[seat]}`;
  return workIn(window, title, reviewInSteps(timeline.recording, seat));
}

export async function playOnIn(
  window: Window,
  timeline: Timeline,
  moment: number,
): Promise<Timeline | undefined> {
  const { name } = strongestBot(timeline.game);
  const replay = await workIn(window, `${name} is playing on`, botsPlayOn(timeline, moment, name));
  return replay && new Timeline(replay, timeline.setup);
}

/** `steps` yields the share that is done, where it can tell. */
async function workIn<Result>(
  window: Window,
  title: string,
  steps: Generator<number | undefined, Result>,
): Promise<Result | undefined> {
  let share: number | undefined;
  for (let drawnAt = -Infinity; ; ) {
    if (performance.now() - drawnAt > REDRAW_MS) {
      const bar = share === undefined ? '' : '█'.repeat(Math.round(BAR_WIDTH * share)).padEnd(BAR_WIDTH, '░');
      window.show((size) =>
        cover([[bold(`${title}…`, 'lamp')], [], [span(bar)], [], [span('escape stops', 'dim')]], size),
      );
      await setImmediate();
      if (window.takeKey(['escape', 'q'])) return undefined;
      drawnAt = performance.now();
    }
    const step = steps.next();
    if (step.done) return step.value;
    share = step.value;
  }
}
