import type { BuiltInBot } from '../../src/core/bot.ts';
import { startMatch, type World } from '../../test/support/games.ts';
import { timed } from './table.ts';

/** Plays bots, by seat, to the end. `thinking` is each one's CPU time in ms. A refused action is an error. */
export function playOut(game, bots: readonly BuiltInBot[], world: World) {
  const match = startMatch(game, world);
  const policies = bots.map((bot, seat) => bot.start(match.startMessage(seat)));
  const thinking = bots.map(() => 0);
  while (!match.outcome) {
    const [{ seat }, turn] = [match, match.turnMessage()];
    const [action, ms] = timed(() => policies[seat]!(turn));
    thinking[seat]! += ms;
    const step = match.submit(action);
    if ('refused' in step) throw new Error(`${game.id}, seed ${world.seed}: ${step.refused}`);
  }
  return { outcome: match.outcome, turns: match.actions.length, thinking };
}
