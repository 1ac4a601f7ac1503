// What an opponent gets who has studied Dig's champion, in either seat.
import { meanOf } from '../../src/core/playouts.ts';
import { Random } from '../../src/core/random.ts';
import { Answers } from '../../src/games/dig/bots/champion/book/answers.ts';
import { bookFor } from '../../src/games/dig/bots/champion/book/index.ts';
import { champion } from '../../src/games/dig/bots/champion/index.ts';
import { hardestTunnel } from './dig-adversary.ts';
import { opponentOf, optionsOf, probesFor } from './dig-games.ts';
import { FIRST_SEED, meanWithInterval, printHead, printRow, seedsOf } from './table.ts';

const SMALL = '5,9,3';
/** On every tunnel, and then again on the worst. */
const SMALL_GAMES = { each: 4, worst: 4000 };
const ANSWERS = { fresh: 4, tries: 60 };
/** By n,k,p: the searches of the adversary, and the fresh games that each of its tunnels is then measured in. */
const SEARCHES = { '10,20,3': { count: 2, fresh: 200 }, '18,40,3': { count: 1, fresh: 60 } };
const GAMES_A_SEARCH = 600;

const small = optionsOf(SMALL);
const open = bookFor(small)!;
const { list, book } = open;
const tunnels = list.all.map((tunnel) => list.edgesOf(tunnel));
const exact = tunnels.map((edges) => open.costOf(edges));
const worst = exact.indexOf(Math.max(...exact));
const played = tunnels.map((edges, index) =>
  meanOf(
    seedsOf(SMALL_GAMES.each).map((seed) =>
      probesFor(champion, small, edges, seed + SMALL_GAMES.each * index),
    ),
  ),
);
const again = seedsOf(SMALL_GAMES.worst).map((seed) => probesFor(champion, small, tunnels[worst]!, 2 * seed));
console.log(`### ${SMALL}, all ${tunnels.length} tunnels\n`);
printHead('Mean probes', 'Over every choice in the book', 'In games');
printRow('on the worst tunnel', exact[worst]!.toFixed(2), meanWithInterval(again, 2));
printRow('over all tunnels', meanOf(exact).toFixed(2), meanWithInterval(played, 2));

const random = new Random(FIRST_SEED);
const answers = new Answers(list, random);
const total = book.tunneler.reduce((sum, share) => sum + share);
answers.weigh(book.tunneler.map((share) => share / total));
const starts = [
  ...book.detector
    .toSorted(([a], [b]) => b - a)
    .map(([, probes]) => probes)
    .slice(0, ANSWERS.fresh),
  ...Array.from({ length: ANSWERS.fresh }, () => random.shuffle([...list.vertices]).slice(0, small.n - 1)),
];
const searched = starts.map((start) => answers.improve(list.all, small.p, start, ANSWERS.tries).cost);
const own = exact.reduce((sum, cost, tunnel) => sum + (cost * book.tunneler[tunnel]!) / total, 0);
console.log(
  `\nAgainst the Tunneler's mix, the best of ${starts.length} Detectors built for it pays ${Math.min(...searched).toFixed(2)}, and the book's ${own.toFixed(2)}.`,
);

console.log(`\n### The hardest tunnel that ${GAMES_A_SEARCH} games find\n`);
printHead('n,k,p', 'Mean probes');
for (const [setting, { count, fresh }] of Object.entries(SEARCHES)) {
  const options = optionsOf(setting);
  const opponent = opponentOf(champion, options);
  const found = seedsOf(count).map((search) => {
    const path = hardestTunnel(opponent, options, GAMES_A_SEARCH, search);
    return seedsOf(fresh).map((seed) => opponent.probesFor(path, seed));
  });
  printRow(
    setting,
    meanWithInterval(found.reduce((hardest, next) => (meanOf(next) > meanOf(hardest) ? next : hardest))),
  );
}
