import type { RefObject } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { findSeat, isBuiltIn } from '../../referee/seat.ts';
import type { Timeline } from '../../referee/timeline.ts';
import { prefersStillness } from '../shell/hooks.ts';
import type { Viewpoint } from './viewpoints.tsx';

/** How a replay opens. */
export interface Start {
  readonly moment?: number;
  readonly autoplay?: boolean;
  /** The seat whose view it opens with, instead of the whole truth. */
  readonly seat?: number;
  /** The seat whose review it opens with, by number or name as in an address. */
  readonly review?: string | null;
}

/** Where in a replay the viewer is, and through whose eyes. */
interface Viewing {
  readonly moment: number;
  readonly wantsToPlay: boolean;
  readonly viewpoint: Viewpoint;
  /** Undefined in the whole truth. */
  readonly seat: number | undefined;
  readonly reviewSeat: number | undefined;
  /** For the element that holds the board. */
  readonly screen: RefObject<HTMLDivElement | null>;
  setMoment(moment: number): void;
  setPlaying(wantsToPlay: boolean): void;
  setViewpoint(viewpoint: Viewpoint): void;
  /** Pauses there. */
  seek(moment: number): void;
  /** Pauses at a decision, as the reviewed seat saw it, and scrolls it into sight. */
  jump(moment: number): void;
  setReviewSeat(seat: number | undefined): void;
  toggleReview(): void;
}

export function useViewing(timeline: Timeline, start: Start): Viewing {
  const [moment, setMoment] = useState(start.moment ?? 0);
  const [reviewSeat, setReviewed] = useState(() =>
    start.review ? findSeat(timeline.game, start.review) : undefined,
  );
  const [viewpoint, setViewpoint] = useState<Viewpoint>(reviewSeat ?? start.seat ?? 'truth');
  const [wantsToPlay, setPlaying] = useState(!!start.autoplay && !start.review && !prefersStillness());
  const seat = viewpoint === 'truth' ? undefined : viewpoint;

  const screen = useRef<HTMLDivElement>(null);
  const [jumps, setJumps] = useState(0);
  useEffect(() => {
    if (jumps === 0) return;
    screen.current?.querySelector('.decision')?.scrollIntoView({ block: 'nearest' });
    screen.current?.querySelector('.stage')?.scrollIntoView({ block: 'start' });
  }, [jumps]);

  const seek = (to: number): void => {
    setPlaying(false);
    setMoment(to);
  };
  const setReviewSeat = (reviewed: number | undefined): void => {
    setPlaying(false);
    setReviewed(reviewed);
    setViewpoint(reviewed ?? viewpoint);
  };
  return {
    ...{ moment, wantsToPlay, viewpoint, seat, reviewSeat, screen },
    ...{ setMoment, setPlaying, setViewpoint, seek, setReviewSeat },
    jump(to) {
      seek(to);
      setViewpoint(reviewSeat ?? viewpoint);
      setJumps(jumps + 1);
    },
    toggleReview: () =>
      setReviewSeat(reviewSeat === undefined ? (seat ?? likeliestSeat(timeline)) : undefined),
  };
}

/** The seat that a user most likely wants reviewed: one that no built-in bot had. */
function likeliestSeat({ game, replay }: Timeline): number {
  const users = replay.seats.findIndex((name) => !isBuiltIn(game, name));
  return users >= 0 ? users : (game.decidingSeat ?? 0);
}
