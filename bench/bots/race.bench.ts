// Race's rows of the champions' table: against the released champion, and both of them against `pathfinder`.
import { champion } from '../../src/games/race/bots/champion/index.ts';
import { pathfinder } from '../../src/games/race/bots/pathfinder.ts';
import { race } from '../../src/games/race/game.ts';
import { playOut } from './play-out.ts';
import { releasedChampion } from './released.ts';
import { meanWithInterval, printHead, printRow, seedsOf, shareOf } from './table.ts';

const SEEDS = { released: 2000, pathfinder: 2000 };

const bots = { champion, released: await releasedChampion('race'), pathfinder };

/** Gives each seed's points, both ways round. */
function report(name: keyof typeof bots, rival: keyof typeof SEEDS): number[] {
  let [ms, draws] = [0, 0];
  const points = seedsOf(SEEDS[rival]).map((seed) => {
    let sum = 0;
    for (const seat of [0, 1]) {
      const { outcome, thinking } = playOut(race, [bots[rival], bots[rival]].with(seat, bots[name]), {
        seed,
      });
      ms += thinking[seat]!;
      draws += Number(outcome.ending === 'draw');
      sum += outcome.scores[seat]!;
    }
    return sum / 2;
  });
  printRow(name, rival, points.length, shareOf(points), draws, `${Math.round(ms / 2 / points.length)} ms`);
  return points;
}

printHead('Bot', 'Against', 'Seeds, both ways round', 'Points', 'Draws', 'CPU time a game');
report('champion', 'released');
const [now, before] = [report('champion', 'pathfinder'), report('released', 'pathfinder')];
const gains = now.map((points, index) => 100 * (points - before[index]!));
console.log(`\nAgainst pathfinder, the gain seed by seed is ${meanWithInterval(gains)} percentage points.`);
