import { LIMITS } from '../../core/limits.ts';
import { decodeText } from '../../core/text.ts';

const LF = 0x0a;
const CR = 0x0d;

export const TOO_LONG = Symbol('a line past the limit');

/** Cuts a stream of bytes into lines, no sooner than they are asked for. */
export class LineBuffer {
  /** All that is held. */
  bytes = 0;
  /** The start of the next line, known to hold no line end. */
  private searched: Buffer[] = [];
  private searchedBytes = 0;
  private readonly fresh: Buffer[] = [];

  push(chunk: Buffer): void {
    this.fresh.push(chunk);
    this.bytes += chunk.length;
  }

  /** Undefined until a line is whole. After TOO_LONG there are no more. */
  next(): string | typeof TOO_LONG | undefined {
    for (let chunk = this.fresh.shift(); chunk; chunk = this.fresh.shift()) {
      const end = chunk.indexOf(LF);
      if (end >= 0) return this.takeLine(chunk, end);
      this.searched.push(chunk);
      this.searchedBytes += chunk.length;
    }
    // One byte more may be the CR of a CRLF.
    return this.searchedBytes > LIMITS.lineBytes + 1 ? TOO_LONG : undefined;
  }

  /** The start of a line that is unfinished or too long. */
  preview(maxBytes: number): string {
    return decodeText(Buffer.concat(this.searched, Math.min(maxBytes, this.searchedBytes)));
  }

  private takeLine(chunk: Buffer, end: number): string | typeof TOO_LONG {
    const length = this.searchedBytes + end;
    const line = this.searchedBytes === 0 ? chunk : Buffer.concat([...this.searched, chunk], length);
    const textLength = line[length - 1] === CR ? length - 1 : length;
    if (textLength > LIMITS.lineBytes) {
      this.searched = [line];
      this.searchedBytes = line.length;
      return TOO_LONG;
    }
    if (end + 1 < chunk.length) this.fresh.unshift(chunk.subarray(end + 1));
    if (this.searchedBytes > 0) this.searched = [];
    this.searchedBytes = 0;
    this.bytes -= length + 1;
    return decodeText(line.subarray(0, textLength));
  }
}
