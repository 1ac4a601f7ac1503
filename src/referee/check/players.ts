import type { BuiltInBot } from '../../core/bot.ts';
import { GameError } from '../../core/errors.ts';
import { isRefusal } from '../../core/game.ts';
import { MOST_TURNS } from '../../core/own-game/guarded-state.ts';
import { Random } from '../../core/random.ts';
import { plural } from '../../core/text.ts';
import { Fault, type Lab, type Trial } from './lab.ts';
import { OddActions } from './odd-actions.ts';

/** An endless game whose view grows would take hours to reach MOST_TURNS. */
const LONG_GAME = { actions: 3000, viewBytes: 30_000_000, measuredEvery: 100 };

/** Has built-in bots, by seat, play on to the end, or until there are `most` actions. */
export function playOn(trial: Trial, bots: readonly BuiltInBot[], most = Infinity): Trial {
  const policies = bots.map((bot, seat) => bot.start(trial.startMessage(seat)));
  let viewBytes = 0;
  while (!trial.outcome && trial.actions.length < most) {
    const { seat } = trial;
    const { length } = trial.actions;
    const turn = trial.turnMessage();
    if (trial.setup.game.source && length % LONG_GAME.measuredEvery === 0)
      viewBytes += JSON.stringify(turn.view).length * LONG_GAME.measuredEvery;
    if (length >= MOST_TURNS || (length >= LONG_GAME.actions && viewBytes > LONG_GAME.viewBytes))
      throw new Fault(`the game does not end: it still goes on after ${plural(length, 'action')}`);
    const step = trial.submit(policies[seat]!(turn));
    if (isRefusal(step))
      throw new Fault(`the last action, by the bot "${bots[seat]!.name}", is refused: ${step.refused}`);
  }
  return trial;
}

/** The weakest bot's game, in which some turns go to made-up actions, so that it gets where no bot goes. */
export function playOddly(lab: Lab, seed: bigint, played: readonly object[], most: number): Trial {
  const random = new Random(seed);
  const odd = new OddActions(lab.game, played, random);
  const trial = lab.start(seed);
  const policies = lab.seats.map((seat) => lab.weakestBot.start(trial.startMessage(seat)));
  while (!trial.outcome && trial.actions.length < most) {
    const turn = trial.turnMessage();
    const own = unlessLost(() => policies[trial.seat]!(turn));
    const wanted = own ? [own] : [];
    const accepts = (actions: object[]): boolean =>
      actions.some((action) => !isRefusal(trial.submit(action)));
    const isOdd = random.chance(0.4) && accepts(odd.some(4, wanted));
    if (!isOdd && !accepts(wanted) && !accepts(odd.some(20))) break;
  }
  // Played again without the refused actions, which in a faulty game have left their mark.
  const clean = lab.start(seed);
  for (const action of trial.actions) if (isRefusal(clean.submit(action))) return lab.restore(clean);
  return clean;
}

/** A bot may lose its way in a game that is not its own. The check of hints says so, and no other. */
function unlessLost(decide: () => object): object | undefined {
  try {
    return decide();
  } catch (error) {
    if (error instanceof GameError) return undefined;
    throw error;
  }
}
