import { Random } from '../../src/core/random.ts';
import { reviewGame } from '../../src/referee/review/review.ts';
import { ROGUE } from './plans.ts';
import { benchPlanted, FIRST_SEED, playChampions, printTable, timed, timesOf } from './planted.ts';

const GAMES = 20;

benchPlanted(ROGUE);

// The champion's own games are the quickest to review, as only a doubtful move is played out with care.
const rows = ['adventure', 'kata'].map((rules) => {
  const games = Array.from({ length: GAMES }, (_, index) => {
    const random = new Random(index);
    const world = { seed: FIRST_SEED + index, settings: { rules } };
    return playChampions(ROGUE.game, world, () => (random.chance(0.05) ? { type: 'wait' } : undefined));
  });
  const longest = Math.max(...games.map(({ actions }) => actions.length));
  return [rules, longest, timesOf(games.map((match) => timed(() => reviewGame(match, 0))[1]))];
});
printTable(['A champion that dawdles on one turn in twenty', 'Longest game', 'CPU time a review'], rows);
