import { type Awaitable, after, type Io, prompt, repeatUntil } from '../../../core/io.ts';

export const RULE = '-'.repeat(41);

export class Narrator {
  readonly #io: Io;
  #ending: string | undefined;
  #unanswered: Promise<string> | undefined;

  constructor(io: Io) {
    this.#io = io;
  }

  say(message: string): void {
    this.#io.write(`${message}\n`);
  }

  /** Prints the question and a space, and gives the answer: as a promise if `io` promised it. */
  ask(question: string): Awaitable<string> {
    const answer = prompt(this.#io, `${question} `);
    if (typeof answer === 'string') return answer;
    this.#unanswered = answer.finally(() => {
      this.#unanswered = undefined;
    });
    return this.#unanswered;
  }

  /** Repeats `step` until the story is finished, then says the ending under a rule. */
  tellStory(step: () => unknown): Awaitable<void> {
    const told = repeatUntil(
      () => this.isFinished(),
      // A step that asks and drops the promise is waited for all the same, or the loop would spin.
      () => this.#unanswered ?? step(),
    );
    return after(told, () => this.say(`${RULE}\n${this.#ending}`));
  }

  finishStory(message: string): void {
    this.#ending = message ?? '';
  }

  isFinished(): boolean {
    return this.#ending !== undefined;
  }
}
