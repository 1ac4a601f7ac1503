import type { Fault } from './messages.ts';
import { Crash, type Request, type Talk } from './program.ts';

const ENDED: Fault = {
  message: 'The program ended before it had answered.',
  hint: 'The starter ends by calling karst.play(Bot), which answers until all games are over.',
};
const WAITING: Fault = {
  message: 'The program waits for input before it has answered.',
  hint: 'A bot cannot use input(): all that it may know is in the turn. One that speaks the protocol itself must flush each answer.',
};

/** A Python program's stdin and stdout. The talk goes on inside each read, once the last request has its answer. */
export class Pipes {
  /** Undefined when the talk is over. */
  request: Request | undefined;
  /** False from the moment that the talk has no more use for this run of the program. */
  isAlive = false;
  askedAt = 0;
  private isSent = false;
  private hasRead = false;
  private isWaiting = false;
  private unread = new Uint8Array();
  private written = '';
  private failure: unknown;

  constructor(private readonly talk: Talk<void>) {
    this.take(talk.next());
  }

  open(): Request['restart'] {
    Object.assign(this, { isAlive: true, hasRead: false, isWaiting: false, written: '' });
    this.unread = new Uint8Array();
    return this.request!.restart;
  }

  write(text: string): void {
    this.written += text;
  }

  /** No bytes is the end of the input. */
  read(buffer: Uint8Array): number {
    if (this.unread.length === 0 && this.isAlive && this.isNextReady()) {
      this.unread = new TextEncoder().encode(`${this.request!.line}\n`);
      this.isSent = this.hasRead = true;
    }
    const count = Math.min(buffer.length, this.unread.length);
    buffer.set(this.unread.subarray(0, count));
    this.unread = this.unread.subarray(count);
    return count;
  }

  /** The program has ended, by `fault` if that is given. */
  close(fault: Fault | undefined): void {
    if (this.failure) throw this.failure;
    if (!this.isAlive) return;
    if (this.isSent && !fault) this.answer();
    const cause = this.isWaiting ? { ...fault, ...WAITING } : (fault ?? ENDED);
    // No run of the program is left for the requests up to the next restart.
    for (let isOwn = this.isSent || !this.hasRead; this.request && (isOwn || !this.request.restart); ) {
      const isHarmless = !this.request.needsAnswer && !fault;
      this.take(isHarmless ? this.talk.next(undefined) : this.talk.throw(new Crash(cause, !this.hasRead)));
      isOwn = false;
    }
  }

  private isNextReady(): boolean {
    if (!this.isSent) return true;
    try {
      this.isWaiting = !this.answer();
    } catch (error) {
      // It is Karst's own, and Python must not get it as an error of the user's.
      this.failure = error;
      this.request = undefined;
    }
    if (this.isWaiting) return false;
    this.isAlive = this.request !== undefined && !this.request.restart;
    return this.isAlive;
  }

  /** False if no whole line has been written yet. */
  private answer(): boolean {
    const { needsAnswer } = this.request!;
    const end = needsAnswer ? this.written.indexOf('\n') : -1;
    if (needsAnswer && end < 0) return false;
    const line = needsAnswer ? this.written.slice(0, end) : undefined;
    this.written = this.written.slice(end + 1);
    this.take(this.talk.next(line));
    return true;
  }

  private take(step: IteratorResult<Request, void>): void {
    this.request = step.done ? undefined : step.value;
    this.isSent = false;
    this.askedAt = performance.now();
  }
}
