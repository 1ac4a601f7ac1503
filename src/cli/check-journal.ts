import type { Scene } from '../referee/check/lab.ts';

const BYTES = 32 * 1024 * 1024;
const [WRITES, LENGTH] = [0, 1];

/**
 * The game that the check's thread has in hand, as lines in shared memory: the seed, then each action. It can
 * be read while that thread hangs, and costs far less than a message for each action.
 */
export class Journal {
  private readonly counts: Int32Array;
  private readonly text: Buffer;
  private actions: Scene['actions'] | undefined;
  /** Where each line ends. */
  private ends: number[] = [];

  constructor(readonly memory = new SharedArrayBuffer(BYTES)) {
    this.counts = new Int32Array(memory, 0, 2);
    this.text = Buffer.from(memory, this.counts.byteLength);
  }

  get writes(): number {
    return Atomics.load(this.counts, WRITES);
  }

  /** Of a list that was written last time too, only the last action can be new. */
  write({ seed, actions }: Scene): void {
    if (actions !== this.actions) this.ends = [this.text.write(`${seed}\n`)];
    this.actions = actions;
    const { ends } = this;
    ends.length = Math.max(1, Math.min(ends.length, actions.length));
    for (const action of actions.slice(ends.length - 1))
      ends.push(ends.at(-1)! + this.text.write(`${JSON.stringify(action ?? null)}\n`, ends.at(-1)!));
    Atomics.store(this.counts, LENGTH, ends.at(-1)!);
    Atomics.add(this.counts, WRITES, 1);
  }

  read(): Scene | undefined {
    const [seed, ...lines] = this.text.toString('utf8', 0, Atomics.load(this.counts, LENGTH)).split('\n');
    return seed
      ? { seed: BigInt(seed), actions: lines.slice(0, -1).map((line) => JSON.parse(line)) }
      : undefined;
  }
}
