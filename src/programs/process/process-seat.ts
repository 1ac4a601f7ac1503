import { setTimeout as delay, setImmediate as inputRead } from 'node:timers/promises';
import type { EndMessage, StartMessage, TurnMessage } from '../../core/bot.ts';
import { BotError, quote } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { LIMITS } from '../../core/limits.ts';
import type { Params } from '../../core/params.ts';
import { formatNumber } from '../../core/text.ts';
import { Chooser } from '../../referee/chooser.ts';
import { Forfeit } from '../../referee/forfeit.ts';
import { objectIn, type Seat, Unreadable } from '../../referee/seat.ts';
import type { BotProcess } from './bot-process.ts';
import { ClientHost } from './client-host.ts';
import type { Launch } from './launch.ts';
import { Log } from './log.ts';
import { clearMachine } from './machine-faults.ts';

const FLUSH_HINT = 'if it did print its answer, it must flush stdout after each line';
const SENT_LENGTH = 200;
/** For what a process that lives on logs about the `end` message. */
const LAST_LOG_MS = 10;

/** Where a seat gets its process, and leaves it. */
export interface ProcessSource {
  readonly game: Game;
  readonly how: Launch;
  readonly params?: Params;
  /** One that has played before, if any may play this game. */
  used(): BotProcess | undefined;
  fresh(): Promise<BotProcess>;
  /** Offers one for later games. False if it is not wanted. */
  keep(process: BotProcess): boolean;
  /** Says that a used one did not come back for another game. */
  distrust(): void;
}

interface ProcessSeatOptions {
  /** Null is no limit. */
  readonly startUpMs: number | null;
  readonly pauseOffTurn: boolean;
}

/** A user's bot in one game: the bot protocol, spoken with a process. */
export class ProcessSeat implements Seat {
  readonly isTimed = true;
  chargeMs = 0;
  isReady = false;
  /** Hears its stderr as it comes. */
  onLog: ((chunk: Buffer) => void) | undefined;
  private process: BotProcess | undefined;
  private log = new Log();
  private isReusable = false;
  /** False from a question to its answer, and so for good after a forfeit. */
  private isInStep = false;
  private hasAnswered = false;
  private isLogRead = true;
  /** There for a client of the Dig That protocol. */
  private host: ClientHost | undefined;
  private chooser: Chooser | undefined;

  constructor(
    readonly name: string,
    private readonly source: ProcessSource,
    private readonly options: ProcessSeatOptions,
  ) {}

  async start(general: StartMessage): Promise<void> {
    const { params } = this.source;
    const message = params ? { ...general, params } : general;
    this.host = ClientHost.of(this.source.how, message.seat);
    if (this.host) await this.host.takePorts();
    const used = this.source.used();
    if (used) {
      try {
        return await this.greet(used, message);
      } catch (error) {
        // What an earlier game left behind must not cost this one.
        if (error instanceof Forfeit) this.source.distrust();
        await used.kill();
      }
    }
    try {
      await this.greet(await this.source.fresh(), message);
    } catch (error) {
      throw await this.ownerOf(error instanceof BotError ? new Forfeit('crash', error.message) : error);
    }
  }

  ask(turn: TurnMessage): Promise<unknown> {
    if (!this.chooser) return this.askOnce(turn);
    let chargedMs = 0;
    return this.chooser.answer(turn, (asked) => {
      const timeLeftMs = turn.timeLeftMs === null ? null : Math.max(0, turn.timeLeftMs - chargedMs);
      return this.askOnce({ ...asked, timeLeftMs }).finally(() => {
        chargedMs += this.chargeMs;
        this.chargeMs = chargedMs;
      });
    });
  }

  private async askOnce(turn: TurnMessage): Promise<unknown> {
    const process = this.process!;
    const { stopwatch } = process;
    this.isInStep = false;
    let line: string | undefined;
    try {
      stopwatch.start(turn.timeLeftMs);
      process.setPaused(false);
      process.send(turn);
      try {
        line = await this.read(process);
        if (line !== undefined && this.options.pauseOffTurn) process.setPaused(true);
      } finally {
        this.chargeMs = stopwatch.stop();
      }
      if (this.chargeMs >= (turn.timeLeftMs ?? Infinity) && stopwatch.ranOffTurn)
        throw new Forfeit('timeout', "used up its thinking time by running on its rival's turns");
      if (line === undefined) throw this.silence('used up its thinking time');
    } catch (error) {
      throw await this.ownerOf(error);
    }
    // The log has a pipe of its own, which may be read after the answer's.
    if (this.isLogRead) await inputRead();
    this.isLogRead = false;
    this.isInStep = this.hasAnswered = true;
    if (this.host?.isDone) await this.leave();
    return parseLine(line);
  }

  end(message: EndMessage): Promise<void> {
    return this.leave(message);
  }

  takeLog(): string {
    this.isLogRead = true;
    return this.log.take();
  }

  stderr(): string {
    return this.log.tail();
  }

  /** Without a message, for a client whose part is over before the game is. */
  private async leave(message?: EndMessage): Promise<void> {
    const { process } = this;
    this.process = undefined;
    try {
      if (!process || !this.isInStep) return await process?.kill();
      process.setPaused(false);
      if (message) process.send(message);
      if (this.isReusable && this.isLogRead) await delay(LAST_LOG_MS);
      if (!this.isReusable || !this.source.keep(process)) await process.dismiss();
    } catch {
      // The machine is short of something. This game is over, and the next will say so.
      await process?.kill();
    } finally {
      this.host?.freePorts();
    }
  }

  private read(process: BotProcess): Promise<string | undefined> {
    return this.host ? this.host.read(process) : process.read();
  }

  /** Gives a forfeit back only if the machine is in the clear, and throws a MachineError if it is not. */
  private async ownerOf(error: unknown): Promise<unknown> {
    if (!(error instanceof Forfeit)) return error;
    const { process, source, name } = this;
    await process?.kill();
    const exit = await process?.ended;
    if (exit instanceof Error) return exit;
    const hasDied = error.status === 'crash' || error.status === 'memory';
    const lastWords = hasDied ? `${this.log.tail()}\n${error.message}` : '';
    const mayBeToolchain = hasDied && !this.isReady;
    if (mayBeToolchain) this.host?.checkLibraries(name, lastWords);
    await clearMachine(name, this.host?.how ?? source.how, lastWords, mayBeToolchain);
    return this.host?.explain(error) ?? error;
  }

  private async greet(process: BotProcess, message: StartMessage): Promise<void> {
    const { startUpMs } = this.options;
    const { stopwatch } = process;
    this.process = process;
    this.log = process.log = new Log((chunk) => this.onLog?.(chunk));
    if (this.host) await this.host.awaitOpening(process);
    stopwatch.restart(false);
    stopwatch.start(startUpMs);
    process.send(message);
    // A runtime's banner may come first, so stray lines get as many tries as refused actions do.
    let stray: string | undefined;
    for (let tries = 0; tries < LIMITS.refusalsInARow; tries++) {
      const line = await this.read(process);
      if (line === undefined) break;
      const answer = parseLine(line);
      if (!(answer instanceof Unreadable) && answer.type === 'ready') {
        stopwatch.stop();
        stopwatch.restart(this.options.pauseOffTurn);
        this.isReady = true;
        this.chooser = Chooser.of(this.source.game, message, answer.observations);
        this.isReusable = answer.reusable === true;
        if (this.isReusable) process.noteOwnProcesses();
        return;
      }
      stray = line.slice(0, SENT_LENGTH);
      if (!(answer instanceof Unreadable)) break;
    }
    if (stray !== undefined)
      throw new Forfeit('illegal', 'must answer "start" with {"type": "ready"}', stray);
    throw this.silence(`was not ready within the ${formatNumber((startUpMs ?? 0) / 1000)} s for start-up`);
  }

  private silence(cause: string): Forfeit {
    if (this.host) return new Forfeit('timeout', cause);
    const sent = this.process?.unfinishedLine;
    if (sent)
      return new Forfeit(
        'timeout',
        `${cause} in the middle of a line; end it with a newline and flush`,
        sent,
      );
    return new Forfeit('timeout', this.hasAnswered ? cause : `${cause}; ${FLUSH_HINT}`);
  }
}

function parseLine(line: string): Record<string, unknown> | Unreadable {
  const answer = objectIn(line);
  if (answer) return answer;
  const hint = line.trim() === 'null' ? 'is a "return" missing?' : "a bot's own prints go to stderr";
  return new Unreadable(line, `the line ${quote(line, 40)} is no JSON object; ${hint}`);
}
