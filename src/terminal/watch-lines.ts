import { bold, type Line, span } from '../core/picture.ts';
import { formatNumber, printable } from '../core/text.ts';
import type { Timeline } from '../referee/timeline.ts';
import { endingText } from './ending-text.ts';

const LOG_LINES = 3;

export function positionLine({ replay, moves }: Timeline, moment: number, state: readonly string[]): Line {
  const facts = [...state, replay.seats.join(' v '), `seed ${replay.seed}`];
  const count = ` ${formatNumber(moment)}/${formatNumber(moves.length)} `;
  return [{ text: count, tone: 'lamp', inverse: true }, span(` ${facts.join(' · ')}`)];
}

/** What the bot logged on the turn just played and, at the end, how the game ended. */
export function notesAt(timeline: Timeline, moment: number, width: number): Line[] {
  const isAtEnd = moment === timeline.moves.length;
  const turn = timeline.moves[moment - 1]?.turn ?? 0;
  const logged = (timeline.replay.logs ?? [])
    .filter((entry) => entry.turn === turn || (isAtEnd && entry.turn > turn))
    .flatMap(({ text }) => text.trimEnd().split(/\r?\n/))
    .slice(-LOG_LINES)
    .map((line) => [span(`| ${printable(line)}`.slice(0, width), 'dim')]);
  return isAtEnd ? [...logged, ...endingText(timeline).map((line) => [bold(line, 'gold')])] : logged;
}
