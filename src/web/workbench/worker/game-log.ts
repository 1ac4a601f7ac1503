import { KIB } from '../../../core/limits.ts';
import type { LogEntry } from '../../../referee/replay.ts';
import type { FromWorker } from './messages.ts';

/** So much of a game's log is sent as it comes. A loop that logs would otherwise flood the page. */
export const LOG_HEAD = { characters: 1024 * KIB, entries: 30_000 } as const;
/** Of the rest, only the end is kept. */
export const LOG_TAIL = { characters: 64 * KIB, entries: 200 } as const;

const linesIn = (text: string): number => text.split('\n').length - 1;

/** What the bot logs in one game: all of it, or its beginning and its end. */
export class GameLog {
  private readonly sent = { characters: 0, entries: 0 };
  private readonly tail: LogEntry[] = [];
  private tailCharacters = 0;
  private linesLeftOut = 0;

  constructor(private readonly say: (message: FromWorker) => void) {}

  add(entry: LogEntry): void {
    const { sent, tail } = this;
    sent.characters += entry.text.length;
    if (++sent.entries <= LOG_HEAD.entries && sent.characters <= LOG_HEAD.characters) {
      this.say({ type: 'log', entry });
      return;
    }
    const cut = Math.max(0, entry.text.length - LOG_TAIL.characters);
    if (cut > 0) this.linesLeftOut += linesIn(entry.text.slice(0, cut)) || 1;
    tail.push({ ...entry, text: entry.text.slice(cut) });
    this.tailCharacters += entry.text.length - cut;
    while (tail.length > LOG_TAIL.entries || this.tailCharacters > LOG_TAIL.characters) {
      const { text } = tail.shift()!;
      this.tailCharacters -= text.length;
      this.linesLeftOut += linesIn(text);
    }
  }

  /** Sends the end as it is now, in place of any sent before. */
  flush(): void {
    const { tail: entries, linesLeftOut } = this;
    if (entries.length > 0) this.say({ type: 'log-tail', tail: { entries, linesLeftOut } });
  }
}
