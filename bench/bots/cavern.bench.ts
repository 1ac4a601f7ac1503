// Cavern's rows of the champions' table. The optimum is par's proven bound.
import { formatNumber } from '../../src/core/text.ts';
import { cavern } from '../../src/games/cavern/game.ts';
import { playBots } from '../../test/support/games.ts';

const FIND_SEEDS = 1000;
const GOLD_SEEDS = 100;

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const percent = (share: number): string => `${(100 * share).toFixed(2)}%`;

const bounds: number[] = [];
for (let seed = 1; seed <= GOLD_SEEDS; seed++) {
  bounds.push((await cavern.par!.solve({}, BigInt(seed), undefined, () => Infinity)).bound);
}

console.log(`Score and gold on seeds 1 to ${GOLD_SEEDS}; the rest on seeds 1 to ${FIND_SEEDS}.\n`);
console.log(
  '| Bot | Mean score | Gold, of the optimum | Worst seed | Multiplier | Escaped | CPU time a game | Longest |',
);
console.log('|---|---|---|---|---|---|---|---|');
for (const bot of ['greedy', 'champion']) {
  const games = [];
  for (let seed = 1; seed <= FIND_SEEDS; seed++) {
    const before = process.cpuUsage();
    const { ending, seats } = (await playBots(cavern, [bot], { seed })).result;
    const { user, system } = process.cpuUsage(before);
    const { score, stats } = seats[0]!;
    games.push({
      ending,
      score,
      gold: Number(stats.gold),
      multiplier: Number(stats.multiplier),
      ms: (user + system) / 1000,
    });
  }
  const first = games.slice(0, GOLD_SEEDS);
  const times = games.map(({ ms }) => ms);
  const cells = [
    bot,
    formatNumber(sum(first.map(({ score }) => score)) / GOLD_SEEDS, 0),
    percent(sum(first.map(({ gold }) => gold)) / sum(bounds)),
    percent(Math.min(...first.map(({ gold }, index) => gold / bounds[index]!))),
    (sum(games.map(({ multiplier }) => multiplier)) / FIND_SEEDS).toFixed(4),
    games.filter(({ ending }) => ending === 'escaped').length,
    `${formatNumber(sum(times) / FIND_SEEDS, 0)} ms`,
    `${formatNumber(Math.max(...times), 0)} ms`,
  ];
  console.log(`| ${cells.join(' | ')} |`);
}
