// Swiss rounds against drawn opponents, on entrants whose true ratings are known.
import { formatNumber } from '../../src/core/text.ts';
import { type Schedule, simulate } from '../../test/support/simulated-ladder.ts';

const TRIALS = Math.ceil(100 * Number(process.env.KARST_BENCH_SCALE ?? 1));
const [ENTRANTS, SPREAD] = [300, 200];

const SCHEDULES: Record<string, Schedule> = {
  '`--swiss 59`': { swiss: 59 },
  '`--opponents 59 -n 1`': { opponents: 59, seeds: 1 },
  '`--opponents 6 -n 10`': { opponents: 6, seeds: 10 },
};

console.log(
  `${ENTRANTS} entrants, ${TRIALS} tournaments each. A round robin on ten seeds has 897,000 games.\n`,
);
console.log(
  '| Schedule | Games | Rank correlation | Its lowest | Of the top ten, found | All ten found | Winner found |',
);
console.log('|---|---|---|---|---|---|---|');
for (const [name, schedule] of Object.entries(SCHEDULES)) {
  // Other trials than those that the tests, and the tuning of the pairings, have used.
  const runs = Array.from({ length: TRIALS }, (_, trial) =>
    simulate(ENTRANTS, SPREAD, schedule, 1000 + trial),
  );
  const mean = (of: (run: (typeof runs)[number]) => number | boolean) =>
    runs.reduce((sum, run) => sum + Number(of(run)), 0) / TRIALS;
  const cells = [
    formatNumber(mean(({ games }) => games)),
    mean(({ correlation }) => correlation).toFixed(4),
    Math.min(...runs.map(({ correlation }) => correlation)).toFixed(4),
    mean(({ ofTopTen }) => ofTopTen).toFixed(2),
    ...[mean(({ ofTopTen }) => ofTopTen === 10), mean(({ isWinnerRight }) => isWinnerRight)].map(
      (share) => `${Math.round(100 * share)}%`,
    ),
  ];
  console.log(`| ${name} | ${cells.join(' | ')} |`);
}
