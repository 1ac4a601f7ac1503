import '../shell/no-eval.ts';
import { messageOf } from '../../core/errors.ts';
import { isRefusal } from '../../core/game.ts';
import { Adviser } from '../../referee/adviser.ts';
import { Match } from '../../referee/match.ts';
import { recordReplay } from '../../referee/replay.ts';
import { findBuiltIn } from '../../referee/seat.ts';
import { unpackSetup } from '../../referee/setup.ts';
import type { Answers, Question, Reply, Seating } from './bot-worker-client.ts';

/** A copy of the page's game, so that only actions cross between the threads. The bots get their views of it. */
class Table {
  private readonly match: Match;
  private readonly advisers: Adviser[];

  constructor(private readonly seating: Seating) {
    this.match = new Match(unpackSetup(seating.setup), seating.seed);
    this.advisers = seating.bots.map(
      (name, seat) => new Adviser(findBuiltIn(this.match.setup.game, name), this.match.startMessage(seat)),
    );
    this.beginTurn();
  }

  private beginTurn(): void {
    if (!this.match.outcome) this.advisers[this.match.seat]!.follow(this.match.turnMessage());
  }

  play(action: unknown): void {
    const step = this.match.submit(action);
    if (isRefusal(step)) throw new Error(step.refused);
    this.beginTurn();
  }

  advice(): Answers['advice'] {
    return this.advisers[this.match.seat]!.advise();
  }

  playOut(): Answers['playOut'] {
    while (!this.match.outcome) this.play(this.advice().action);
    return recordReplay(this.match, this.seating.bots);
  }
}

let table: Table | undefined;

addEventListener('message', ({ data: { seating, actions, wants } }: MessageEvent<Question>) => {
  let reply: Reply;
  try {
    if (seating) table = new Table(seating);
    for (const action of actions) table!.play(action);
    reply = { answer: table![wants]() };
  } catch (error) {
    reply = { error: messageOf(error) };
  }
  postMessage(reply);
});
