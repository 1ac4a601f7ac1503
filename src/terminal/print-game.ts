import { printParams } from '../core/params.ts';
import { lineText, type Size } from '../core/picture.ts';
import { printable, printableLines } from '../core/text.ts';
import type { LogEntry } from '../referee/replay.ts';
import { PAUSED_NOTE, shownSeats } from '../referee/secrecy.ts';
import type { Timeline } from '../referee/timeline.ts';
import { endingText } from './ending-text.ts';
import { layOut } from './layout.ts';
import { viewOf } from './seat-view.ts';

const PRINTED_SIZE: Size = { width: 100, height: 50 };

/** A game as plain text: how it began, each action with its log and events, and how it ended. */
export function printGame(timeline: Timeline): string {
  const { replay, game, moves } = timeline;
  const seat = shownSeats(game, replay)?.[0];
  const draw = viewOf(timeline, seat);
  const picture = (moment: number): string =>
    layOut(draw(moment, PRINTED_SIZE), PRINTED_SIZE)
      .map((line) => printable(lineText(line)).trimEnd())
      .join('\n')
      .trimEnd();
  const params = (replay.params ?? [])
    .map((own) => printParams(own).join(' '))
    .flatMap((text, seat) => (text ? `${replay.seats[seat]} had ${text}` : []));
  const title = [`${game.title}, seed ${replay.seed}`, ...params].map(printable).join('\n');
  const ending = [...endingText(timeline), ...(seat === undefined ? [] : [PAUSED_NOTE])]
    .map(printable)
    .join('\n');
  const parts = [title, picture(0), [...turnLines(timeline, seat)].join('\n'), picture(moves.length), ending];
  return `${parts.filter((part) => part !== '').join('\n\n')}\n`;
}

/** Logs and events are indented under their turn, so that no log can pass for an action. */
function* turnLines(timeline: Timeline, viewer: number | undefined): Generator<string> {
  const { replay, moves } = timeline;
  const logs = (replay.logs ?? []).toSorted((a, b) => a.turn - b.turn);
  const nameOf = (seat: number): string => printable(replay.seats[seat] ?? `seat ${seat}`);
  let next = 0;
  function* logsUpTo(turn: number): Generator<string> {
    for (; next < logs.length && logs[next]!.turn <= turn; next++)
      yield* logLines(nameOf(logs[next]!.seat), logs[next]!);
  }

  const opening = [...(timeline.at(0).state.opening ?? []).map(eventLine), ...logsUpTo(0)];
  if (opening.length > 0) yield* ['At the start', ...opening];
  for (const { turn, seat, action, events } of moves) {
    const isSeen = viewer === undefined || viewer === seat;
    yield `${turn}. ${nameOf(seat)} ${isSeen ? printable(JSON.stringify(action)) : 'moves'}`;
    yield* logsUpTo(turn);
    yield* events.map(eventLine);
  }
  const forfeit = replay.outcome?.forfeit;
  if (forfeit) {
    yield `${forfeit.turn}. ${nameOf(forfeit.seat)} forfeits (${forfeit.status})`;
    if (forfeit.sent !== undefined) yield `    sent: ${printable(forfeit.sent)}`;
  }
  yield* logsUpTo(Infinity);
}

function logLines(bot: string, { text }: LogEntry): string[] {
  const lines = printableLines(text).trimEnd().split('\n');
  return lines.map((line) => `    log of ${bot}: ${line}`.trimEnd());
}

/** Its type, where it has one, and then the rest as a bot is sent it. */
function eventLine(event: object): string {
  const { type, ...rest }: { type?: unknown } = event;
  const details = Object.keys(rest).length > 0 ? ` ${JSON.stringify(rest)}` : '';
  return `    event: ${printable(typeof type === 'string' ? type + details : JSON.stringify(event))}`;
}
