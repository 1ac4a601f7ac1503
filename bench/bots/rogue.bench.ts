// Rogue's rows of the champions' table, and the balance table of docs/games/rogue.md.
import { formatNumber } from '../../src/core/text.ts';
import { rogue } from '../../src/games/rogue/game.ts';
import type { GameResult } from '../../src/referee/results.ts';
import { playBots } from '../../test/support/games.ts';

const ADVENTURES = 500;
const KATAS = 100;

async function batch(
  bot: string,
  rules: string,
  count: number,
): Promise<{ games: GameResult[]; cpu: string }> {
  const before = process.cpuUsage();
  const games: GameResult[] = [];
  for (let seed = 1; seed <= count; seed++)
    games.push((await playBots(rogue, [bot], { seed, settings: { rules } })).result);
  const { user, system } = process.cpuUsage(before);
  return { games, cpu: `${Math.round((user + system) / 1000 / count)} ms` };
}

const mean = (games: GameResult[], figure: (game: GameResult) => number): string =>
  formatNumber(games.reduce((sum, game) => sum + figure(game), 0) / games.length, 0);
const printRow = (...cells: unknown[]): void => console.log(`| ${cells.join(' | ')} |`);

function printHead(...titles: string[]): void {
  printRow(...titles);
  printRow(...titles.map(() => '---'));
}

printHead(
  'Rules',
  'Bot',
  'Seeds',
  'Won',
  'Died',
  'Out of turns',
  'Mean score',
  'Mean turns',
  'CPU time a game',
);
let deaths: GameResult[] = [];
for (const [rules, count] of [
  ['adventure', ADVENTURES],
  ['kata', KATAS],
] as const) {
  for (const bot of ['champion', 'random']) {
    const { games, cpu } = await batch(bot, rules, count);
    const ended = (how: string): GameResult[] => games.filter(({ ending }) => ending === how);
    const endings = ['won', 'died', 'out-of-turns'].map((how) => ended(how).length);
    const [score, turns] = [mean(games, ({ seats }) => seats[0]!.score), mean(games, (game) => game.turns)];
    printRow(rules, bot, `1 to ${count}`, ...endings, score, turns, cpu);
    if (rules === 'adventure' && bot === 'champion') deaths = ended('died');
  }
}

console.log("\nThe champion's deaths in the adventure. The target is to win 30% to 85%.\n");
printHead('Depth', 'Deaths', 'Killers');
for (let depth = 1; depth <= 10; depth++) {
  const here = deaths.map(({ seats }) => seats[0]!.stats).filter((stats) => stats.depth === depth);
  const killers = new Map<string, number>();
  for (const { killedBy } of here) {
    const killer = String(killedBy).replace(/^an? |'s \w+$/g, '');
    killers.set(killer, (killers.get(killer) ?? 0) + 1);
  }
  const listed = [...killers].sort((a, b) => b[1] - a[1]).map(([killer, count]) => `${killer} ${count}`);
  printRow(depth, here.length, listed.join(', '));
}
