import type { BuiltInBot, Policy, StartMessage, TurnMessage } from '../core/bot.ts';
import type { GameTypes } from '../core/game.ts';

export interface Advice<T extends GameTypes = GameTypes> {
  readonly action: T['action'];
  readonly reason: string;
}

/**
 * A built-in bot that follows a seat's turns and does no work until it is asked: for hints, and for an
 * opponent in a resumed game.
 */
export class Adviser<T extends GameTypes = GameTypes> {
  private policy: Policy<T> | undefined;
  private unseen: TurnMessage<T>[] = [];
  private advice: Advice<T> | undefined;

  constructor(
    private readonly bot: BuiltInBot<T>,
    private readonly start: StartMessage<T>,
  ) {}

  /** Call once as each of the seat's turns begins. */
  follow(turn: TurnMessage<T>): void {
    this.unseen.push(turn);
  }

  /** What the bot would do on the latest turn. */
  advise(): Advice<T> {
    const latest = this.unseen.pop();
    if (latest) {
      this.policy ??= this.bot.start(this.start);
      for (const turn of this.unseen) {
        if (this.policy.observe) this.policy.observe(turn);
        else this.policy(turn);
      }
      this.unseen = [];
      const action = this.policy(latest);
      this.advice = { action, reason: this.policy.explain?.() ?? JSON.stringify(action) };
    }
    if (!this.advice) throw new Error('the seat has had no turn yet');
    return this.advice;
  }
}
