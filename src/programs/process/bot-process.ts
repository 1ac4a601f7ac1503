import type { MachineError } from '../../core/errors.ts';
import { formatBytes, LIMITS } from '../../core/limits.ts';
import { formatNumber } from '../../core/text.ts';
import { Forfeit } from '../../referee/forfeit.ts';
import type { BusyWait } from './busy-wait.ts';
import { hostMemoryMb } from './client-host.ts';
import type { Exit, Launch, Running } from './launch.ts';
import { LineBuffer, TOO_LONG } from './lines.ts';
import { Log } from './log.ts';
import { holdsMoreThan, tellsOfNoMemory } from './memory.ts';
import { Stopwatch } from './stopwatch.ts';

/** More than the longest message, a cavern's map at the limit of tiles. */
const UNREAD_BYTES = 4 * LIMITS.lineBytes;
const PREVIEW_BYTES = 200;
/** For a bot to end by itself once its input is closed. */
const FAREWELL_MS = 500;
/** For a bot whose stdout has closed to finish its traceback and exit. */
const LAST_WORDS_MS = 2000;
const MEMORY_POLL_MS = 100;
/** A container has little to spare, and a bot can take 200 MB in a tenth of a second. */
const ACCOUNT_MEMORY_POLL_MS = 20;
/** An answer brings a look at the memory too, unless there was no time to take much since the last. */
const MEMORY_FRESH_MS = 5;

/** Why a process cannot go on: by its own doing, or the machine's. */
type Failure = Forfeit | MachineError;

interface Reader {
  resolve(line: string | undefined): void;
  reject(failure: Failure): void;
}

/** A bot's process as lines in and lines out, in bounded time and memory whatever it does. */
export class BotProcess {
  log = new Log();
  readonly stopwatch: Stopwatch;
  private readonly lines = new LineBuffer();
  private reader: Reader | undefined;
  private failure: Failure | undefined;
  /** Unlike a failure, this waits until the lines before it are read. */
  private exit: Failure | undefined;
  private memoryCheckedAt = 0;
  private isPaused = false;
  private hasTraded = false;
  /** The processes that make up the bot, such as a wrapper script and what it started. */
  private ownProcesses: readonly number[] | undefined;

  constructor(
    readonly how: Launch,
    private readonly running: Running,
    private readonly busyWait?: BusyWait,
  ) {
    const { child, tree, ended } = running;
    this.stopwatch = new Stopwatch(tree, {
      onDue: () => this.takeReader()?.resolve(undefined),
      onError: (error) => this.fail(error),
      hasTraded: () => {
        const { hasTraded } = this;
        this.hasTraded = child.stdin.writableLength > 0;
        return hasTraded || this.hasTraded;
      },
    });
    let lastWords: NodeJS.Timeout | undefined;
    child.stderr.on('data', (chunk: Buffer) => {
      this.hasTraded = true;
      this.log.push(chunk);
    });
    child.stdout.on('data', (chunk: Buffer) => this.receive(chunk));
    child.stdout.on('end', () => {
      // An exit that came while this thread was stopped is heard before an immediate, but after a timer.
      const giveUp = (): unknown => setImmediate(() => this.noteExit('closed its stdout'));
      lastWords = setTimeout(giveUp, LAST_WORDS_MS).unref();
    });
    const pollMs = how.confinedBy === 'account' ? ACCOUNT_MEMORY_POLL_MS : MEMORY_POLL_MS;
    const poll = how.memoryLimitMb && setInterval(() => this.checkMemory(), pollMs).unref();
    void ended.then((exit) => {
      clearInterval(poll);
      clearTimeout(lastWords);
      this.noteExit(exit);
    });
  }

  get ended(): Promise<Exit> {
    return this.running.ended;
  }

  /** Whether it could play another game: alive, in step, with no child left over, and with memory to spare. */
  get isFit(): boolean {
    if (this.failure || this.exit || this.lines.bytes > 0) return false;
    const { tree } = this.running;
    if (tree.recentMembers().some((pid) => !this.ownProcesses?.includes(pid))) return false;
    const { memoryLimitMb } = this.how;
    return !memoryLimitMb || !holdsMoreThan(tree, memoryLimitMb / 2);
  }

  /** Call once it has offered to play again: whatever it starts from now on must end with its game. */
  noteOwnProcesses(): void {
    this.ownProcesses ??= this.running.tree.recentMembers();
  }

  /** The start of what it has written since its last whole line. */
  get unfinishedLine(): string | undefined {
    return this.lines.preview(PREVIEW_BYTES) || undefined;
  }

  send(message: object): void {
    const { stdin } = this.running.child;
    if (!stdin.writable) return;
    this.hasTraded = true;
    if (stdin.writableLength <= UNREAD_BYTES) stdin.write(`${JSON.stringify(message)}\n`);
    else this.fail(new Forfeit('illegal', `left more than ${formatBytes(UNREAD_BYTES)} of its input unread`));
  }

  /** The next line, or undefined if the stopwatch ran out first. Rejects with a Failure. */
  read(): Promise<string | undefined> {
    return new Promise((resolve, reject) => {
      this.reader = { resolve, reject };
      this.busyWait?.begin();
      if (this.lines.bytes > 0 || this.failure || this.exit) this.deliver();
    });
  }

  setPaused(isPaused: boolean): void {
    if (isPaused === this.isPaused || this.failure || this.exit || process.platform === 'win32') return;
    this.isPaused = isPaused;
    this.running.tree.setPaused(isPaused);
  }

  /** Lets it end by itself, but not for long. */
  async dismiss(): Promise<void> {
    this.running.child.stdin.end();
    const farewell = setTimeout(this.running.kill, FAREWELL_MS);
    await this.running.ended;
    clearTimeout(farewell);
  }

  async kill(): Promise<void> {
    this.running.kill();
    await this.running.ended;
  }

  private receive(chunk: Buffer): void {
    if (this.failure) return;
    this.hasTraded = true;
    this.lines.push(chunk);
    if (this.reader) this.deliver();
    // A bot that writes ahead without end has to wait.
    else if (this.lines.bytes > LIMITS.lineBytes) this.running.child.stdout.pause();
  }

  private deliver(): void {
    if (!this.reader) return;
    const line = this.lines.next();
    if (line === TOO_LONG) {
      const cause = `sent a line longer than the limit of ${formatBytes(LIMITS.lineBytes)}`;
      this.fail(new Forfeit('illegal', cause, this.unfinishedLine));
    } else if (line !== undefined && this.how.memoryLimitMb) {
      if (performance.now() - this.memoryCheckedAt > MEMORY_FRESH_MS) this.checkMemory();
    }
    if (this.failure) this.takeReader()?.reject(this.failure);
    else if (typeof line === 'string') this.takeReader()?.resolve(line);
    else if (this.exit) this.takeReader()?.reject(this.withUnfinishedLine(this.exit));
    else this.running.child.stdout.resume();
  }

  private takeReader(): Reader | undefined {
    const { reader } = this;
    this.reader = undefined;
    this.busyWait?.end();
    return reader;
  }

  private fail(failure: Failure): void {
    this.failure ??= failure;
    this.running.kill();
    this.takeReader()?.reject(this.failure);
  }

  private noteExit(exit: Exit): void {
    const ranOut = this.how.memoryLimitMb !== undefined && tellsOfNoMemory(this.log.tail());
    if (typeof exit !== 'string') this.exit ??= exit;
    else this.exit ??= ranOut ? this.outOfMemory() : new Forfeit('crash', exit);
    this.deliver();
    this.stopwatch.close();
  }

  private withUnfinishedLine(exit: Failure): Failure {
    const sent = this.unfinishedLine;
    if (!sent || !(exit instanceof Forfeit)) return exit;
    return new Forfeit(exit.status, `${exit.message} in the middle of a line`, sent);
  }

  private checkMemory(): void {
    try {
      const limitMb = this.how.memoryLimitMb! + hostMemoryMb(this.how);
      if (holdsMoreThan(this.running.tree, limitMb)) this.fail(this.outOfMemory());
    } catch (error) {
      this.fail(error as MachineError);
    }
    this.memoryCheckedAt = performance.now();
  }

  private outOfMemory(): Forfeit {
    return new Forfeit(
      'memory',
      `needed more than its ${formatNumber(this.how.memoryLimitMb!)} MB of memory`,
    );
  }
}
