import { lineText, type Size } from '../core/picture.ts';
import { printable } from '../core/text.ts';
import type { Timeline } from '../referee/timeline.ts';
import { layOut } from './layout.ts';
import { endingOf } from './verdict.ts';

const PRINTED_SIZE: Size = { width: 100, height: 50 };

/** A game as plain text: how it began, each action, and how it ended. */
export function printGame(timeline: Timeline): string {
  const { replay, game, moves } = timeline;
  const picture = (moment: number): string =>
    layOut(game.presenter.drawTruth(timeline.at(moment).state.reveal(), PRINTED_SIZE), PRINTED_SIZE)
      .map((line) => printable(lineText(line)).trimEnd())
      .join('\n')
      .trimEnd();
  const lines = (texts: readonly string[]): string => texts.map(printable).join('\n');
  const steps = moves.map(
    ({ turn, seat, action }) => `${turn}. ${replay.seats[seat]} ${JSON.stringify(action)}`,
  );
  const title = `${game.title}, seed ${replay.seed}`;
  return `${[title, picture(0), lines(steps), picture(moves.length), lines(endingOf(timeline))].join('\n\n')}\n`;
}
