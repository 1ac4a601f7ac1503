import { listOf } from '../../core/errors.ts';
import { isSame, partsOf } from '../../core/json-parts.ts';
import { plural } from '../../core/text.ts';
import { findEvidentLeaks, findSeed, playForLeaks } from './evident-leaks.ts';
import { type Finding, type Lab, note, ok } from './lab.ts';
import type { Samples } from './samples.ts';
import { compareTwins } from './twins.ts';

const EVIDENT = 'only the seed and plain copies of parts of reveal() were looked for';
const NO_TWINS = 'nothing is hidden, or mayKnow gives too much, or chance is not drawn from Random';

export function checkSecrets(lab: Lab, samples: Samples): Finding {
  const games = playForLeaks(lab);
  findSeed(lab, games);
  const evident = (why: string): Finding => {
    const [doubt] = findEvidentLeaks(lab, games);
    return note(`${why} ${EVIDENT}${doubt ? `. Is it meant that ${doubt}?` : ''}`);
  };
  const { state } = lab.restore(games[0]!, games[0]!.actions.length >> 1);
  if (!state.mayKnow) return evident('the game has no mayKnow(seat) to say what is secret, so');

  const twins = lab.seats.map((seat) => compareTwins(lab, samples, seat));
  const holds = (seat: number, whole: object): boolean =>
    partsOf([state.mayKnow!(seat)]).some(({ value }) => isSame(value, whole));
  if (lab.seats.every((seat) => holds(seat, state.reveal())))
    return ok('mayKnow says that nothing is secret');
  if (lab.seats.some((seat) => holds(seat, state.view(seat))))
    return evident('mayKnow gives the view itself, so in the view');

  const count = twins.reduce((sum, pairs) => sum + pairs);
  if (count === 0) return evident(`no two games differed only in secrets (${NO_TWINS}), so`);
  const compared = `${plural(count, 'pair')} of games that differ only in secrets`;
  const blind = lab.game.seats.filter((_, seat) => twins[seat] === 0).map(({ name }) => name);
  if (blind.length > 0) return note(`${compared}, but none for ${listOf(blind, 'or')}: ${NO_TWINS}`);
  return ok(`${compared} send the same views, events, refusals and options`);
}
