import { formatBytes, LIMITS } from '../../core/limits.ts';
import { decodeText } from '../../core/text.ts';

/** What a bot writes to stderr in one game, in bounded memory. */
export class Log {
  private chunks: Buffer[] = [];
  private heldBytes = 0;
  private untakenBytes = 0;

  constructor(private readonly onChunk?: (chunk: Buffer) => void) {}

  push(chunk: Buffer): void {
    this.onChunk?.(chunk);
    this.chunks.push(chunk);
    this.heldBytes += chunk.length;
    this.untakenBytes += chunk.length;
    if (this.heldBytes < 2 * LIMITS.stderrBytes) return;
    this.chunks = [this.last(LIMITS.stderrBytes)];
    this.heldBytes = LIMITS.stderrBytes;
  }

  /** The end of it all. */
  tail(): string {
    return decodeTail(this.last(LIMITS.stderrBytes));
  }

  /** What came since the last call. */
  take(): string {
    if (this.untakenBytes === 0) return '';
    const bytes = this.last(Math.min(this.untakenBytes, LIMITS.stderrBytes));
    const before = bytes.length < this.untakenBytes ? `[only the last ${formatBytes(bytes.length)}]\n` : '';
    this.untakenBytes = 0;
    return before + decodeTail(bytes);
  }

  private last(count: number): Buffer {
    let first = this.chunks.length;
    for (let bytes = 0; first > 0 && bytes < count; ) bytes += this.chunks[--first]!.length;
    return Buffer.concat(this.chunks.slice(first)).subarray(-count);
  }
}

/** Drops what is left of a character that was cut in two. */
function decodeTail(bytes: Buffer): string {
  return decodeText(bytes).replace(/^\uFFFD{1,3}/, '');
}
