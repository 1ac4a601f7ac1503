import { createInterface } from 'node:readline';
import { type Readable, Transform } from 'node:stream';
import { EndOfInput, type LineIo } from '../core/presenter.ts';
import { printable, unicodeEncodingOf } from '../core/text.ts';
import type { SaveSlot } from './saves.ts';
import { withCleanUp } from './signals.ts';
import type { Sitting } from './sitting.ts';
import { forfeitText } from './verdict.ts';

/** Plays line by line. Stdout has the game's own words and nothing else, as transcripts are compared. */
export async function playClassic(first: Sitting, slot: SaveSlot | undefined): Promise<void> {
  const input = createInterface({ input: decodedInput(), crlfDelay: Infinity });
  const lines = input[Symbol.asyncIterator]();
  const io: LineIo = {
    write: (text) => void process.stdout.write(text),
    async readLine() {
      const { done, value } = await lines.next();
      if (done) throw new EndOfInput();
      return value;
    },
  };

  let sitting = first;
  const playAll = async (): Promise<void> => {
    try {
      await playOne(sitting, io);
      while (sitting.restarts) {
        sitting = sitting.next();
        await playOne(sitting, io);
      }
    } catch (error) {
      if (!(error instanceof EndOfInput)) throw error;
      io.write('\nEnd of input. Goodbye!\n');
    }
  };
  await withCleanUp(playAll, () => {
    for (const line of slot?.keep(sitting.record()) ?? []) process.stderr.write(`${line}\n`);
    input.close();
    process.stdin.destroy();
  });
}

async function playOne(sitting: Sitting, io: LineIo): Promise<void> {
  const { game, match, people } = sitting;
  const dialogue = game.presenter.dialogue(match.state.options, io, people);
  await sitting.play({
    recall: (seat, turn) => dialogue.recall?.(seat, turn),
    ask: (seat, turn) => dialogue.ask(seat, turn),
  });
  for (const line of forfeitText(sitting.record())) process.stderr.write(`${printable(line)}\n`);
  await dialogue.end(
    match.outcome!,
    people.map((seat) => match.turnMessage(seat)),
  );
}

/** Stdin may be a file of answers, saved with a byte-order mark or as UTF-16. */
function decodedInput(): Readable {
  let decoder: TextDecoder | undefined;
  return process.stdin.pipe(
    new Transform({
      transform(bytes: Buffer, _encoding, done) {
        decoder ??= new TextDecoder(unicodeEncodingOf(bytes));
        done(null, decoder.decode(bytes, { stream: true }));
      },
    }),
  );
}
