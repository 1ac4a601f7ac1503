import type { Observed, StartMessage, TurnMessage } from '../core/bot.ts';
import { drive } from '../core/drive.ts';
import { quote } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import { ENCODING_VERSION, type Encoder, FULL } from '../core/simulation.ts';
import { jsonForMessage } from '../core/text.ts';
import { Forfeit } from './forfeit.ts';
import { Unreadable } from './seat.ts';

/** Stands between the referee and a bot that has asked for observations, and may answer with numbered choices. */
export class Chooser {
  private constructor(private readonly encoder: Encoder) {}

  /** `asked` is the bot's `observations`. Undefined if it wants none. */
  static of({ id, encoding }: Game, start: StartMessage, asked: unknown): Chooser | undefined {
    if (!asked) return undefined;
    if (!encoding) throw new Forfeit('illegal', `asked for observations, and ${id} has none`);
    if (asked === true || asked === ENCODING_VERSION) return new Chooser(encoding.start(start));
    const version = quote(jsonForMessage(asked));
    throw new Forfeit(
      'illegal',
      `asked for observations of version ${version}; this Karst has ${ENCODING_VERSION}`,
    );
  }

  /** Asks until the choices make an action. Any other answer goes to the referee as it is. */
  answer(turn: TurnMessage, ask: (turn: TurnMessage & Observed) => unknown): Promise<unknown> {
    return drive(this.questions(turn), ask);
  }

  /** The same for a caller that cannot await: it yields each message, and is given the answer. */
  *questions(turn: TurnMessage): Generator<TurnMessage & Observed, unknown, unknown> {
    const { encoder } = this;
    if (turn.error === undefined) encoder.observe(turn);
    const { error: _, ...again } = { ...turn, events: [] };
    for (let message = turn; ; message = again) {
      const observation = Array.from(encoder.observation, (byte) => byte / FULL);
      const answer = yield { ...message, observation, mask: Array.from(encoder.mask) };
      if (typeof answer !== 'object' || answer === null || !('choice' in answer)) return answer;
      const { choice } = answer;
      if (typeof choice !== 'number' || encoder.mask[choice] !== 1)
        return new Unreadable(
          jsonForMessage(answer),
          `"choice" must be the index of a 1 in "mask", not ${quote(jsonForMessage(choice))}`,
        );
      const action = encoder.choose(choice);
      if (action) return action;
    }
  }
}
