import { createInterface } from 'node:readline';
import { EndOfInput, type LineIo } from '../core/presenter.ts';
import { decodeText, printable, withoutInvisibles } from '../core/text.ts';
import { dailyLine } from '../referee/daily.ts';
import type { Session, SessionConditions } from '../referee/session.ts';
import { forfeitText } from './ending-text.ts';
import type { SaveSlot } from './save-slot.ts';
import { withCleanUp } from './signals.ts';

/** A warning would break into a prompt, and the last save repeats it. */
const toldAtTheEnd = (): void => {};

/** Plays line by line. Stdout has the game's own words and nothing else, as transcripts are compared. */
export async function playClassic(
  first: Session,
  conditions: SessionConditions,
  slot: SaveSlot | undefined,
): Promise<void> {
  // Stdin may be a file of answers, saved with a byte-order mark or as UTF-16.
  const text = process.stdin.map((bytes) => withoutInvisibles(decodeText(bytes)));
  // Destroying stdin at the end aborts this stream.
  text.on('error', () => {});
  const input = createInterface({ input: text, crlfDelay: Infinity });
  const lines = input[Symbol.asyncIterator]();
  const io: LineIo = {
    write: (text) => void process.stdout.write(text),
    async readLine() {
      const { done, value } = await lines.next();
      if (done) throw new EndOfInput();
      return value;
    },
  };

  let session = first;
  const playAll = async (): Promise<void> => {
    try {
      slot?.follow(session, toldAtTheEnd);
      await playOne(session, conditions, io);
      while (session.restarts) {
        session = session.next();
        slot?.follow(session, toldAtTheEnd);
        await playOne(session, conditions, io);
      }
    } catch (error) {
      if (!(error instanceof EndOfInput)) throw error;
      io.write('\nEnd of input. Goodbye!\n');
    }
  };
  await withCleanUp(playAll, () => {
    for (const line of slot?.keep(session.record()) ?? []) process.stderr.write(`${line}\n`);
    input.close();
    process.stdin.destroy();
  });
}

async function playOne(session: Session, conditions: SessionConditions, io: LineIo): Promise<void> {
  const { game, match, people } = session;
  const dialogue = game.presenter.dialogue(match.state.options, io, people);
  for (const [seat, turn] of session.earlierTurns()) if (people.includes(seat)) dialogue.recall?.(seat, turn);
  await session.play(dialogue, conditions);
  for (const line of forfeitText(session.record())) process.stderr.write(`${printable(line)}\n`);
  await dialogue.end(
    match.outcome!,
    people.map((seat) => match.turnMessage(seat)),
  );
  const shared = dailyLine(session);
  if (shared) process.stderr.write(`${printable(shared)}\n`);
}
