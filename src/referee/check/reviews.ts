import type { TurnMessage } from '../../core/bot.ts';
import { isRefusal } from '../../core/game.ts';
import { difference, isSame } from '../../core/json-parts.ts';
import type { Judge, Judgement } from '../../core/review.ts';
import { plural } from '../../core/text.ts';
import { earlierPositions } from '../timeline.ts';
import { Fault, type Finding, type Lab, ok } from './lab.ts';
import type { Samples } from './samples.ts';

/** The five are slower to review, and are tried on twin worlds in their own tests. */
const TRIED = { own: { games: 4, actions: 30 }, builtIn: { games: 1, actions: 3 } };

/**
 * A judge gets nothing but the seat's turns, so it could learn a secret only through the module. It is therefore
 * asked twice: while the game is being played, and after another has been.
 */
export function checkReview(lab: Lab, samples: Samples): Finding {
  const { review, source, seats } = lab.game;
  const { games, actions } = source ? TRIED.own : TRIED.builtIn;
  let decisions = 0;
  for (const { setup, seed, actions: all, state } of samples.whole.slice(0, games)) {
    const played = all.slice(0, actions);
    const startJudges = (): Judge[] =>
      seats.map((_, seat) => review!.start({ seat, options: state.options }));
    const asked: { seat: number; turn: TurnMessage; judgement: Judgement }[] = [];
    let judges: Judge[] | undefined;
    for (const match of earlierPositions({ setup, seed, actions: played })) {
      const action = played[asked.length]!;
      judges ??= startJudges();
      lab.watch({ seed, actions: played.slice(0, asked.length + 1) });
      const turn = match.turnMessage();
      asked.push({ seat: match.seat, turn, judgement: judges[match.seat]!(turn, action) });
    }

    lab.start(seed + 1n);
    judges = startJudges();
    for (const [at, { seat, turn, judgement }] of asked.entries()) {
      const again = judges[seat]!(turn, played[at]!);
      const scene = { seed, actions: played.slice(0, at + 1) };
      if (isSame(judgement, again)) continue;
      const advice = 'a judge must go by its turns alone, with dice of its own';
      throw new Fault(`the last action is judged in two ways (${advice}): ${difference(judgement, again)}`, [
        scene,
      ]);
    }
    for (const [at, { judgement }] of asked.entries()) {
      const step = lab.restore({ seed, actions: played }, at).submit(judgement.best);
      if (isRefusal(step))
        throw new Fault(`the last action, which the review calls best, is refused: ${step.refused}`);
    }
    decisions += asked.length;
  }
  return ok(plural(decisions, 'decision'));
}
