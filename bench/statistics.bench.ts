// How often verdicts and intervals are wrong, how soon a clear gap is settled, and how wide intervals are.

import { Random } from '../src/core/random.ts';
import { estimateOf } from '../src/referee/estimate.ts';
import { scaleOf } from '../src/referee/scale.ts';
import { SequentialTest } from '../src/referee/sequential-test.ts';
import { createSetup } from '../src/referee/setup.ts';
import { findGame, playBots } from '../test/support/games.ts';
import {
  DISASTER_RATES,
  KINDS,
  shareOfMisses,
  shareOfVerdicts,
  tallyOf,
} from '../test/support/simulated-scores.ts';

const TRIALS = 2000;
const CAP = 1000;
const RUN_LENGTHS = [2, 5, 15, 30, 100, 300];
const STARTS = 500;
const POOL = 3000;
/** The 97.5% quantiles of Student's distribution, by the number of games. */
const STUDENT = new Map([
  [30, 2.045],
  [100, 1.984],
  [1000, 1.962],
]);

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const printRow = (...cells: unknown[]): void => console.log(`| ${cells.join(' | ')} |`);

function printHead(...titles: string[]): void {
  console.log(`\n| ${titles.join(' | ')} |\n|${'---|'.repeat(titles.length)}`);
}

async function scoreOf(id: string, bot: string, seed: number): Promise<number> {
  return (await playBots(findGame(id), [bot], { seed })).result.seats[0]!.score;
}

printHead('Scores', ...DISASTER_RATES.map((rate) => `Wrong verdicts at ${100 * rate}%`), 'Lowest coverage');
for (const [name, kind] of Object.entries(KINDS)) {
  const misses = [0, ...DISASTER_RATES].flatMap((rate) =>
    RUN_LENGTHS.map((games) => shareOfMisses(kind, rate, TRIALS, games)),
  );
  const verdicts = DISASTER_RATES.map((rate) => percent(shareOfVerdicts(kind, rate, TRIALS, CAP)));
  printRow(name, ...verdicts, percent(1 - Math.max(...misses)));
}

printHead('Comparison', 'Median seeds', '95% within', 'Most', 'Right verdicts');
for (const [id, worse, better] of [
  ['cavern', 'shortest', 'greedy'],
  ['hunt', 'random', 'careful'],
] as const) {
  const counts: number[] = [];
  let right = 0;
  for (let start = 0; start < STARTS; start++) {
    const test = new SequentialTest(scaleOf(createSetup(findGame(id)), 0));
    let count = 0;
    for (; count < CAP && test.sign === 0; count++) {
      const seed = start * CAP + count;
      test.add(await scoreOf(id, worse, seed), await scoreOf(id, better, seed));
    }
    counts.push(count);
    right += Number(test.sign === 1);
  }
  counts.sort((a, b) => a - b);
  const quantiles = [0.5, 0.95, 1].map((share) => counts[Math.ceil(share * STARTS) - 1]);
  printRow(`${id}: ${worse}, ${better}`, ...quantiles, `${right} of ${STARTS}`);
}

printHead(
  'Bot',
  ...[...STUDENT.keys()].map((games) => `Width over Student's at ${games}`),
  'Lowest coverage',
);
for (const [id, bot] of [
  ['hunt', 'careful'],
  ['cavern', 'greedy'],
  ['cavern', 'shortest'],
] as const) {
  const pool: number[] = [];
  for (let seed = 0; seed < POOL; seed++) pool.push(await scoreOf(id, bot, seed));
  const [scale, whole, random] = [scaleOf(createSetup(findGame(id)), 0), tallyOf(pool), new Random(1)];
  const intervalsOf = (games: number) =>
    Array.from(
      { length: TRIALS },
      () => estimateOf(tallyOf(Array.from({ length: games }, () => random.pick(pool))), scale).ci95!,
    );
  const ratios = [...STUDENT].map(([games, quantile]) => {
    const width = tallyOf(intervalsOf(games).map(([low, high]) => high - low)).mean!;
    return (width / (2 * quantile * Math.sqrt(whole.squares / POOL / games))).toFixed(2);
  });
  const covered = RUN_LENGTHS.map(
    (games) => intervalsOf(games).filter(([low, high]) => low <= whole.mean! && whole.mean! <= high).length,
  );
  printRow(`${id}: ${bot}`, ...ratios, percent(Math.min(...covered) / TRIALS));
}
