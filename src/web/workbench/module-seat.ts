import type { Bot, EndMessage, StartMessage, TurnMessage } from '../../core/bot.ts';
import type { Game } from '../../core/game.ts';
import { LIMITS } from '../../core/limits.ts';
import { Chooser } from '../../referee/chooser.ts';
import { Forfeit } from '../../referee/forfeit.ts';
import { type Seat, Unreadable } from '../../referee/seat.ts';
import { type BotModule, faultOf, textOf } from './load-bot.ts';
import { type Fault, OWN_NAME } from './worker-messages.ts';

/** As if over the wire, so that the bot cannot change the referee's objects and plays as in `karst run`. */
const copyOf = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

/** The user's module in one game. */
export class ModuleSeat implements Seat {
  readonly name = OWN_NAME;
  readonly isTimed = true;
  fault: Fault | undefined;
  private play: ReturnType<Bot> | undefined;
  private chooser: Chooser | undefined;

  /** `onRun` hears how long the user's code may take, just before it is run. */
  constructor(
    private readonly game: Game,
    private readonly bot: BotModule,
    private readonly onRun: (allowedMs: number | null, isStartUp: boolean) => void,
  ) {}

  async start(message: StartMessage): Promise<void> {
    this.onRun(LIMITS.startUpMs, true);
    this.play = await this.guarded(() => this.bot.default(copyOf(message)));
    if (typeof this.play !== 'function') {
      throw new Forfeit('crash', 'the default export must return a function for the turns');
    }
    this.chooser = Chooser.of(this.game, message, this.bot.observations);
  }

  async ask(turn: TurnMessage): Promise<unknown> {
    if (turn.error !== undefined) console.error(`The last answer was refused: ${turn.error}`);
    this.onRun(turn.timeLeftMs, false);
    return this.chooser ? this.chooser.answer(turn, (asked) => this.askOnce(asked)) : this.askOnce(turn);
  }

  async end(message: EndMessage): Promise<void> {
    if (this.fault || typeof this.play?.end !== 'function') return;
    this.onRun(LIMITS.startUpMs, false);
    try {
      await this.play.end(copyOf(message));
    } catch (error) {
      // The game is over, so it costs nothing, as at the command line.
      console.error(faultOf(error).message);
    }
  }

  private askOnce(turn: TurnMessage): Promise<unknown> {
    return this.guarded(async () => {
      const answer: unknown = await this.play!(copyOf(turn));
      if (typeof answer === 'object' && answer !== null) return copyOf(answer);
      return new Unreadable(textOf(answer), `the answer must be an object, not ${textOf(answer)}`);
    });
  }

  private async guarded<Value>(work: () => Value): Promise<Value> {
    try {
      return await work();
    } catch (error) {
      this.fault = faultOf(error);
      throw new Forfeit('crash', this.fault.message);
    }
  }
}
