import type { Picture, Size } from '../core/picture.ts';
import type { Screen } from '../core/presenter.ts';
import type { Finding } from '../referee/review/findings.ts';
import type { Timeline } from '../referee/timeline.ts';

/** A finding's move is marked on a seat's board. */
export type DrawMoment = (moment: number, size: Size, finding?: Finding) => Picture;

/** Draws any moment as `seat` saw it, or with nothing hidden. */
export function viewOf(timeline: Timeline, seat: number | undefined): DrawMoment {
  const { presenter } = timeline.game;
  if (seat === undefined)
    return (moment, size) => presenter.drawTruth(timeline.at(moment).state.reveal(), size);
  let screen: Screen;
  let seen = Number.POSITIVE_INFINITY;
  return (moment, size, finding) => {
    // A screen cannot forget, so going back takes a new one.
    if (seen > moment) [screen, seen] = [presenter.screen(timeline.at(0).state.options, seat), -1];
    while (seen < moment) screen.see(timeline.at(++seen).sight(seat));
    return screen.draw(size, finding?.better?.action, finding && timeline.moves[moment]!.action);
  };
}
