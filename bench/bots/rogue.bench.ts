// Rogue's rows of the champions' table, and the balance table of docs/games/rogue.md.
import { meanOf } from '../../src/core/playouts.ts';
import { formatNumber } from '../../src/core/text.ts';
import { rogue } from '../../src/games/rogue/game.ts';
import { findBuiltIn } from '../../src/referee/seat.ts';
import { playOut } from './play-out.ts';
import { printHead, printRow, seedsOf, shareOf } from './table.ts';

const GAMES = { adventure: 500, kata: 100 };

const bots = {
  champion: findBuiltIn(rogue, 'champion'),
  random: findBuiltIn(rogue, 'random'),
};
type Played = ReturnType<typeof playOut>;

printHead(
  'Rules',
  'Bot',
  'Games',
  'Won',
  'Died',
  'Out of turns',
  'Mean score',
  'Mean turns',
  'CPU time a game',
);
let deaths: Played[] = [];
for (const [rules, count] of Object.entries(GAMES)) {
  // The bots take turns, so that a slow spell of the machine falls on all of them.
  const bySeed = seedsOf(count).map((seed) =>
    Object.values(bots).map((bot) => playOut(rogue, [bot], { seed, settings: { rules } })),
  );
  for (const [index, name] of Object.keys(bots).entries()) {
    const games = bySeed.map((row) => row[index]!);
    const ended = (how: string): Played[] => games.filter(({ outcome }) => outcome.ending === how);
    const mean = (figure: (game: Played) => number): string => formatNumber(meanOf(games.map(figure)), 0);
    printRow(
      rules,
      name,
      count,
      rules === 'kata' ? '' : shareOf(games.map(({ outcome }) => Number(outcome.ending === 'won'))),
      ended('died').length,
      ended('out-of-turns').length,
      mean(({ outcome }) => outcome.scores[0]),
      mean(({ turns }) => turns),
      `${mean(({ thinking }) => thinking[0]!)} ms`,
    );
    if (rules === 'adventure' && name === 'champion') deaths = ended('died');
  }
}

console.log("\nThe champion's deaths in the adventure.\n");
printHead('Depth', 'Deaths', 'Killers');
for (let depth = 1; depth <= 10; depth++) {
  const here = deaths.map(({ outcome }) => outcome.stats[0]).filter((stats) => stats.depth === depth);
  const killers = new Map<string, number>();
  for (const { killedBy } of here) {
    const killer = String(killedBy).replace(/^an? |'s \w+$/g, '');
    killers.set(killer, (killers.get(killer) ?? 0) + 1);
  }
  const listed = [...killers].sort((a, b) => b[1] - a[1]).map(([killer, count]) => `${killer} ${count}`);
  printRow(depth, here.length, listed.join(', '));
}
