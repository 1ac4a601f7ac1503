import type { WebSocket } from 'ws';

/** How much of a long history is sent before other sockets get their turn. */
const BATCH_BYTES = 64 * 1024;

/** Sends frames in order: a history at the pace that it is read, and then whatever came up meanwhile. */
export class Outbox {
  private readonly waiting: Iterator<string>[] = [];
  private heldBytes = 0;

  constructor(
    private readonly socket: WebSocket,
    private readonly maxUnsentBytes: number,
  ) {}

  send(frame: string): void {
    if (this.socket.bufferedAmount + this.heldBytes > this.maxUnsentBytes) {
      this.socket.terminate();
    } else if (this.waiting.length === 0) {
      this.socket.send(frame);
    } else {
      this.heldBytes += frame.length;
      this.waiting.push([frame].values());
    }
  }

  sendAll(frames: Iterable<string>): void {
    if (this.waiting.push(frames[Symbol.iterator]()) === 1) this.sendBatch();
  }

  private sendBatch(): void {
    let bytes = 0;
    while (this.waiting.length > 0) {
      const { done, value: frame } = this.waiting[0]!.next();
      if (done) {
        this.waiting.shift();
        continue;
      }
      bytes += frame.length;
      if (bytes > BATCH_BYTES) {
        this.socket.send(frame, (error) => error || setImmediate(() => this.sendBatch()));
        return;
      }
      this.socket.send(frame);
    }
    this.heldBytes = 0;
  }
}
