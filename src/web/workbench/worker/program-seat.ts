import type { EndMessage, StartMessage, TurnMessage } from '../../../core/bot.ts';
import { LIMITS } from '../../../core/limits.ts';
import { shortened } from '../../../core/text.ts';
import { Chooser } from '../../../referee/chooser.ts';
import { Forfeit } from '../../../referee/forfeit.ts';
import type { Match } from '../../../referee/match.ts';
import { objectIn, type Seat, Unreadable } from '../../../referee/seat.ts';
import { type Exchange, type Fault, type Language, OWN_NAME } from './messages.ts';
import { Crash, type Request, type Talk } from './program.ts';

/** The referee yields this, and whoever drives it then goes through `talk`. */
const LATER = new Promise<void>(() => {});

/** What decides whether the code starts anew for a game, as for a process of the command line. */
export interface Reuse {
  readonly restart: NonNullable<Request['restart']>;
  /** Whether the code that is running is ready for another game. */
  isReady?: boolean;
  /** Whether it has ever failed to come back for one. */
  isDistrusted?: boolean;
}

interface SeatListener {
  onRunning(allowedMs: number | null, exchange?: Exchange): void;
  onAnswered(answer?: string): void;
  onLog(text: string): void;
}

/** The user's code in one game. */
export class ProgramSeat implements Seat {
  readonly name = OWN_NAME;
  readonly isTimed = true;
  /** What the referee is waiting for. */
  talk!: Talk<unknown>;
  fault: Fault | undefined;
  private chooser: Chooser | undefined;
  private isReusable = false;
  private isAlive = false;

  constructor(
    private readonly match: Match,
    private readonly language: Language,
    private readonly reuse: Reuse,
    private readonly listener: SeatListener,
  ) {}

  start(message: StartMessage): Promise<void> {
    return this.later(this.starting(message));
  }

  ask(turn: TurnMessage): Promise<void> {
    return this.later(this.asking(turn));
  }

  end(message: EndMessage): Promise<void> | undefined {
    return this.isAlive ? this.later(this.ending(message)) : undefined;
  }

  private later(talk: Talk<unknown>): Promise<void> {
    this.talk = talk;
    return LATER;
  }

  private *starting(message: StartMessage): Talk<void> {
    const { reuse } = this;
    const isReused = reuse.isReady && !reuse.isDistrusted;
    reuse.isReady = false;
    if (isReused) {
      try {
        return yield* this.greeting(message);
      } catch (error) {
        // What an earlier game left behind must not cost this one.
        if (!(error instanceof Forfeit)) throw error;
        reuse.isDistrusted = true;
        this.fault = undefined;
      }
    }
    yield* this.greeting(message, reuse.restart);
  }

  private *greeting(message: StartMessage, restart?: Request['restart']): Talk<void> {
    this.listener.onRunning(LIMITS.startUpMs);
    const line = yield* this.answerTo(message, restart);
    const ready = objectIn(line);
    this.isAlive = ready?.type === 'ready';
    if (!this.isAlive) throw new Forfeit('illegal', 'must answer "start" with {"type": "ready"}', line);
    this.isReusable = ready!.reusable === true;
    this.chooser = Chooser.of(this.match.setup.game, message, ready!.observations);
  }

  private *asking(turn: TurnMessage): Talk<unknown> {
    const { timeLeftMs, error } = turn;
    this.listener.onRunning(timeLeftMs, { turn: this.match.actions.length + 1, timeLeftMs, error });
    if (!this.chooser) return this.read(yield* this.answerTo(turn));
    const questions = this.chooser.questions(turn);
    for (let asked = questions.next(); ; ) {
      if (asked.done) return asked.value;
      asked = questions.next(this.read(yield* this.answerTo(asked.value)));
      if (!asked.done) this.listener.onRunning(timeLeftMs);
    }
  }

  private *ending(message: EndMessage): Talk<void> {
    this.listener.onRunning(LIMITS.startUpMs);
    try {
      yield { line: JSON.stringify(message), needsAnswer: false };
      // The command line ends a process that has run out of time.
      const isLate = this.match.outcome?.forfeit?.status === 'timeout';
      this.reuse.isReady = this.isReusable && !isLate;
    } catch (error) {
      if (!(error instanceof Crash)) throw error;
      // The game is over, so it costs nothing.
      const { line, message } = error.fault;
      this.listener.onLog(`After the game${line ? `, on line ${line}` : ''}: ${message}\n`);
    }
    this.listener.onAnswered();
  }

  private *answerTo(message: object, restart?: Request['restart']): Talk<string> {
    try {
      const line = (yield { line: JSON.stringify(message), needsAnswer: true, restart })!;
      this.listener.onAnswered(line);
      return line;
    } catch (error) {
      if (!(error instanceof Crash) || error.isAtLoad) throw error;
      this.listener.onAnswered();
      this.isAlive = false;
      this.fault = error.fault;
      throw new Forfeit('crash', error.message);
    }
  }

  private read(line: string): unknown {
    const answer = objectIn(line);
    if (answer) return answer;
    const [object, nothing] = this.language === 'python' ? ['a dict', 'None'] : ['an object', line];
    const cause = /^(null|undefined)$/.test(line)
      ? `the answer must be ${object}, not ${nothing}; is a "return" missing?`
      : `the answer must be ${object} with a "type", not ${shortened(line, 80)}`;
    return new Unreadable(line, cause);
  }
}
