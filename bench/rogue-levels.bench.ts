// The checks of src/games/rogue/generate/generate.test.ts, on more boards than a test has time for.
import { faultsOfAdventures, faultsOfKataBoards } from '../test/support/rogue-levels.ts';

console.log('| Checked | Faults |\n|---|---|');
for (const [checked, faults] of [
  ['10,000 kata boards', faultsOfKataBoards(10_000)],
  ['every level of 1,000 adventures', faultsOfAdventures(1000)],
] as const) {
  console.log(`| ${checked} | ${faults.join('; ') || 'none'} |`);
  if (faults.length > 0) process.exitCode = 1;
}
