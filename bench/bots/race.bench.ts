// Race's rows of the champions' table: each seed is played both ways round.
import { race } from '../../src/games/race/game.ts';
import { findBuiltIn } from '../../src/referee/seat.ts';
import { playOut } from './play-out.ts';
import { printHead, printRow, seedsOf, shareOf } from './table.ts';

const SEEDS = 2000;

function report(name: string, rivalName: string): void {
  const [bot, rival] = [findBuiltIn(race, name), findBuiltIn(race, rivalName)];
  let [ms, draws] = [0, 0];
  const points = seedsOf(SEEDS).map((seed) => {
    let sum = 0;
    for (const seat of [0, 1]) {
      const { outcome, thinking } = playOut(race, [rival, rival].with(seat, bot), { seed });
      ms += thinking[seat]!;
      draws += Number(outcome.ending === 'draw');
      sum += outcome.scores[seat]!;
    }
    return sum / 2;
  });
  printRow(name, rivalName, SEEDS, shareOf(points), draws, `${Math.round(ms / 2 / SEEDS)} ms`);
}

printHead('Bot', 'Against', 'Seeds, both ways round', 'Points', 'Draws', 'CPU time a game');
report('champion', 'pathfinder');
report('pathfinder', 'random');
