import type { Whereabouts } from '../../arena/audience.ts';
import { printable, printableLines } from '../../core/text.ts';

/** How long the start of a line waits for its end. */
const UNFINISHED_MS = 300;
/** What is still printed of a backlog when the run is stopped. */
const LAST_CHARACTERS = 256 * 1024;

interface Piece extends Whereabouts {
  text: string;
}

interface LogOutput {
  write(text: string): void;
  /** Undefined where the reader is ready for more. */
  drained(): Promise<unknown> | undefined;
}

/** Prints what bots log in whole lines with a prefix, as it comes and no faster than it is read. */
export class LiveLog {
  /** By bot and game. */
  private readonly unfinished = new Map<string, Piece & { readonly timer: NodeJS.Timeout }>();
  /** Without their prefixes, which can be many times as long. */
  private backlog: Piece[] = [];
  private waiting: Promise<void> | undefined;

  constructor(private readonly output: LogOutput) {}

  add(piece: Piece): void {
    const key = `${piece.seed} ${piece.seat} ${piece.bot}`;
    if (this.unfinished.get(key)?.turn !== piece.turn) this.finish(key);
    const cut = piece.text.lastIndexOf('\n') + 1;
    if (cut > 0) {
      const start = this.take(key)?.text ?? '';
      this.print({ ...piece, text: start + piece.text.slice(0, cut) });
    }
    const text = piece.text.slice(cut);
    const held = this.unfinished.get(key);
    if (held) held.text += text;
    else if (text !== '')
      this.unfinished.set(key, { ...piece, text, timer: setTimeout(() => this.finish(key), UNFINISHED_MS) });
  }

  /** Gives up waiting for the ends of lines: those of one seed's games, or all. */
  finishLines(seed?: string): void {
    for (const [key, piece] of this.unfinished)
      if (seed === undefined || piece.seed === seed) this.finish(key);
  }

  /** Undefined where all is printed. */
  caughtUp(): Promise<void> | undefined {
    return this.waiting;
  }

  /** Prints the end of what is left, whether or not the reader is ready. */
  close(): void {
    this.finishLines();
    const pieces = this.backlog.splice(0);
    let text = '';
    while (pieces.length > 0 && text.length < LAST_CHARACTERS) text = linesOf(pieces.pop()!) + text;
    this.output.write(
      pieces.length > 0 ? `(some of the log is left out, as it was not read in time)\n${text}` : text,
    );
  }

  private take(key: string): Piece | undefined {
    const held = this.unfinished.get(key);
    clearTimeout(held?.timer);
    this.unfinished.delete(key);
    return held;
  }

  private finish(key: string): void {
    const held = this.take(key);
    if (held) this.print({ ...held, text: `${held.text}\n` });
  }

  private print(piece: Piece): void {
    if (this.waiting || this.output.drained()) {
      this.backlog.push(piece);
      this.waiting ??= this.printBacklog();
    } else this.output.write(linesOf(piece));
  }

  private async printBacklog(): Promise<void> {
    do {
      await this.output.drained();
      let count = 0;
      while (count < this.backlog.length && !this.output.drained())
        this.output.write(linesOf(this.backlog[count++]!));
      this.backlog = this.backlog.slice(count);
    } while (this.backlog.length > 0);
    this.waiting = undefined;
  }
}

function linesOf({ bot, seed, turn, text }: Piece): string {
  const prefix = `[${printable(bot)}, seed ${seed}, turn ${turn}] `;
  return `${prefix}${printableLines(text)
    .slice(0, -1)
    .replaceAll('\n', () => `\n${prefix}`)}\n`;
}
