// Reviews one seat of one game. The page stops it by ending the thread.
import '../shell/no-eval.ts';
import { messageOf } from '../../core/errors.ts';
import { reviewInSteps } from '../../referee/review/review.ts';
import { Timeline } from '../../referee/timeline.ts';
import { loadCatalog } from '../shell/load-catalog.ts';
import { reportOf } from './report.ts';
import type { ReviewRequest, ReviewState } from './use-review.ts';

const tell = (state: ReviewState): void => postMessage(state);

addEventListener('message', async ({ data: { replay, seat, gameUrls } }: MessageEvent<ReviewRequest>) => {
  try {
    const timeline = Timeline.open(replay, await loadCatalog(gameUrls));
    const steps = reviewInSteps(timeline.recording, seat);
    let step = steps.next();
    for (let told = 0; !step.done; step = steps.next()) {
      const percent = Math.floor(100 * step.value);
      if (percent > told) tell({ percent });
      told = percent;
    }
    tell({ report: reportOf(timeline, step.value) });
  } catch (error) {
    tell({ error: messageOf(error) });
  }
});
