import { lineText, type Size } from '../core/picture.ts';
import { printable } from '../core/text.ts';
import type { Replay } from '../referee/replay.ts';
import { layOut } from './layout.ts';
import { Playhead } from './playhead.ts';
import { endingOf } from './verdict.ts';

const PRINTED_SIZE: Size = { width: 100, height: 50 };

/** A game as plain text: how it began, each action, and how it ended. */
export function printGame(replay: Replay): string {
  const head = new Playhead(replay);
  const picture = (): string =>
    layOut(head.draw(PRINTED_SIZE), PRINTED_SIZE)
      .map((line) => printable(lineText(line)).trimEnd())
      .join('\n')
      .trimEnd();
  const start = picture();
  head.seek(head.frames.length);
  const lines = (texts: readonly string[]): string => texts.map(printable).join('\n');
  const steps = head.frames.map(
    ({ turn, seat, action }) => `${turn}. ${replay.seats[seat]} ${JSON.stringify(action)}`,
  );
  const title = `${head.setup.game.title}, seed ${replay.seed}`;
  return `${[title, start, lines(steps), picture(), lines(endingOf(head))].join('\n\n')}\n`;
}
