import { type Line, lineText, type Span, span } from '../../../core/picture.ts';

const KEPT = 200;

interface LogEntry {
  readonly sentences: readonly Span[];
  times: number;
}

/** What has been said, an entry a turn. A sentence or a whole turn that repeats is counted, not repeated. */
export class MessageLog {
  private readonly entries: LogEntry[] = [];
  private fresh = 0;

  /** Begins a turn, which makes all earlier entries old. */
  age(): void {
    this.fresh = 0;
  }

  add(said: readonly Span[]): void {
    if (said.length === 0) return;
    const sentences = foldRepeats(said);
    const last = this.entries.at(-1);
    if (last && lineText(last.sentences) === lineText(sentences)) {
      last.times++;
      this.fresh ||= 1;
      return;
    }
    this.entries.push({ sentences, times: 1 });
    if (this.entries.length > KEPT) this.entries.shift();
    this.fresh++;
  }

  /** The latest entries, oldest first. Those from earlier turns are dim. */
  lines(count: number): Line[] {
    return this.entries.slice(-count).map(({ sentences, times }, index, shown) => {
      const isFresh = index >= shown.length - this.fresh;
      const line = sentences.map(({ text, tone }, at) =>
        span(at > 0 ? ` ${text}` : text, isFresh ? tone : 'dim'),
      );
      return times > 1 ? [...line, span(` (x${times})`, 'dim')] : line;
    });
  }
}

export function foldRepeats(sentences: readonly Span[]): Span[] {
  const folded: { sentence: Span; times: number }[] = [];
  for (const sentence of sentences) {
    const last = folded.at(-1);
    if (last?.sentence.text === sentence.text) last.times++;
    else folded.push({ sentence, times: 1 });
  }
  return folded.map(({ sentence, times }) =>
    times > 1 ? { ...sentence, text: sentence.text.replace(/[.!]$/, ` (x${times})$&`) } : sentence,
  );
}
