// Hunt's rows of the champions' table.
import { formatNumber } from '../../src/core/text.ts';
import { hunt } from '../../src/games/hunt/game.ts';
import { playBots } from '../../test/support/games.ts';
import { FIRST_SEED } from './table.ts';

const ROWS = [
  { bot: 'champion', settings: {}, games: 20_000 },
  { bot: 'champion', settings: { arrows: 5 }, games: 20_000 },
  { bot: 'careful', settings: {}, games: 20_000 },
  { bot: 'random', settings: {}, games: 100_000 },
];

console.log('| Bot | Options | Seeds | Won | CPU time a game |\n|---|---|---|---|---|');
for (const { bot, settings, games } of ROWS) {
  const before = process.cpuUsage();
  let wins = 0;
  for (let seed = FIRST_SEED; seed < FIRST_SEED + games; seed++) {
    wins += (await playBots(hunt, [bot], { seed, settings })).result.seats[0]!.score;
  }
  const { user, system } = process.cpuUsage(before);
  const cells = [
    bot,
    Object.entries(settings).flat().join('=') || 'default',
    `${formatNumber(games)} from ${formatNumber(FIRST_SEED)}`,
    `${((100 * wins) / games).toFixed(2)}%`,
    `${((user + system) / 1000 / games).toFixed(2)} ms`,
  ];
  console.log(`| ${cells.join(' | ')} |`);
}
