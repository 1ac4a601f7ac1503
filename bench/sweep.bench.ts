// What a sweep's dropping saves and costs, and how often its interval and its verdict are wrong.
import { FIELDS, simulateSweeps } from '../test/support/simulated-sweeps.ts';

const TRIALS = 1000;
const SEEDS = 500;
const SETTINGS = [3, 10, 100];
const COLUMNS = {
  played: 'Games played',
  droppedBest: 'Best dropped',
  loss: 'Loss',
  lossUndropped: 'Loss with no dropping',
  covered: 'Coverage',
  coveredInSearch: "Coverage on the search's seeds",
  verdict: 'Verdicts',
  wrongVerdict: 'Wrong verdicts',
};

const printRow = (...cells: unknown[]): void => console.log(`| ${cells.join(' | ')} |`);

printRow('Scores', 'Settings', ...Object.values(COLUMNS));
console.log(`|${'---|'.repeat(2 + Object.keys(COLUMNS).length)}`);
for (const [name, field] of Object.entries(FIELDS)) {
  for (const count of SETTINGS) {
    const figures = simulateSweeps(field, count, SEEDS, TRIALS);
    printRow(name, count, ...Object.keys(COLUMNS).map((key) => `${(100 * figures[key]!).toFixed(1)}%`));
  }
}
