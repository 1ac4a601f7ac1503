// Race's row of the champions' table. The champion was tuned on other seeds.
import { race } from '../../src/games/race/game.ts';
import { playBots } from '../../test/support/games.ts';

const SEEDS = 500;

const before = process.cpuUsage();
let points = 0;
for (let seed = 1; seed <= SEEDS; seed++) {
  for (const seat of [0, 1]) {
    const bots = ['pathfinder', 'pathfinder'].with(seat, 'champion');
    points += (await playBots(race, bots, { seed })).result.seats[seat]!.score;
  }
}
const { user, system } = process.cpuUsage(before);
const games = 2 * SEEDS;
const share = `${((100 * points) / games).toFixed(1)}%`;
console.log('| Bot | Against | Seeds | Target | Points | CPU time a game |\n|---|---|---|---|---|---|');
console.log(
  `| champion | pathfinder | 1 to ${SEEDS}, both ways round | 80% | ${share} | ${Math.round((user + system) / 1000 / games)} ms |`,
);
