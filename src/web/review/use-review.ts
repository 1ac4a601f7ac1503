import { useLayoutEffect, useState } from 'preact/hooks';
import type { Replay } from '../../referee/replay.ts';
import { ownGameUrls } from '../shell/own-games.ts';
import type { Report } from './report.ts';

export interface ReviewRequest {
  readonly replay: Replay;
  readonly seat: number;
  readonly gameUrls: readonly string[];
}

/** It has one of the three. */
export interface ReviewState {
  readonly percent?: number;
  readonly report?: Report;
  readonly error?: string;
}

/** By seat, so that none is worked out twice. */
const finished = new WeakMap<Replay, Report[]>();

/** A seat's review, from a worker that lives only for as long as that review is wanted and unfinished. */
export function useReview(replay: Replay, seat: number | undefined): ReviewState {
  const [latest, setLatest] = useState<ReviewState & { readonly seat: number }>();
  const report = seat === undefined ? undefined : finished.get(replay)?.[seat];

  useLayoutEffect(() => {
    if (seat === undefined || report) return;
    const worker = new Worker(new URL('./review.worker.ts', import.meta.url), { type: 'module' });
    const hear = (state: ReviewState): void => {
      if (state.percent === undefined) worker.terminate();
      if (state.report)
        finished.set(replay, Object.assign(finished.get(replay) ?? [], { [seat]: state.report }));
      setLatest({ ...state, seat });
    };
    worker.onmessage = ({ data }: MessageEvent<ReviewState>) => hear(data);
    worker.onerror = ({ message }) => hear({ error: message || 'the reviewer could not be loaded' });
    worker.postMessage({ replay, seat, gameUrls: ownGameUrls() } satisfies ReviewRequest);
    setLatest({ percent: 0, seat });
    return () => worker.terminate();
  }, [replay, seat]);

  return report ? { report } : latest && latest.seat === seat ? latest : {};
}
