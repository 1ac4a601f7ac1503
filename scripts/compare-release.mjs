// Runs the same commands with the release and with this checkout, and shows where they differ.
import { existsSync, realpathSync, rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { root } from './tools.mjs';

const USAGE = `Usage: npm run check:release -- [--karst DIR] [--record] [NAME...]

  NAME         run only the cases whose names contain this
  --karst DIR  compare this built checkout in place of the present one
  --record     only record the release, afresh`;

async function main() {
  const { values: flags, positionals: names } = parseArgs({
    options: { karst: { type: 'string' }, record: { type: 'boolean' }, help: { type: 'boolean' } },
    allowPositionals: true,
  });
  if (flags.help) return console.log(USAGE);
  // npm starts scripts in the package's folder, but paths are typed from where the user stands.
  const checkout = flags.karst ? resolve(process.env.INIT_CWD ?? '.', flags.karst) : root;
  if (!flags.karst && !flags.record) await import('./setup.mjs');
  if (!flags.record && !existsSync(join(checkout, 'dist/karst.js'))) {
    throw new Error(`${checkout} is no built checkout: it has no dist/karst.js`);
  }

  // These need the packages that the set-up installs.
  const { buildRelease } = await import('./release/build.mjs');
  const { selectCases } = await import('./release/select.mjs');
  const { record } = await import('./release/record.mjs');
  const { recordingOfRelease } = await import('./release/recordings.mjs');
  const { compare, unusedIntentions } = await import('./release/compare.mjs');
  const { DIFFS, printDifference } = await import('./release/print.mjs');

  const { cases, skipped } = selectCases(names);
  for (const { name, tool } of skipped) console.error(`Skipped "${name}": it needs ${tool}.`);
  const release = realpathSync(buildRelease());
  rmSync(DIFFS, { recursive: true, force: true });

  const startedAt = performance.now();
  const queue = cases.values();
  let differing = 0;
  async function lane() {
    for (const testCase of queue) {
      const was = await recordingOfRelease(testCase, release, flags.record);
      if (flags.record) continue;
      const now = await record(testCase, realpathSync(checkout), release);
      const differences = compare(testCase, was, now);
      for (const difference of differences) console.log(printDifference(difference));
      if (differences.length > 0) differing++;
    }
  }
  // Each lane runs to its end, so that a failure in one leaves no server of another behind.
  const lanes = await Promise.allSettled(Array.from({ length: Math.min(availableParallelism(), 4) }, lane));
  const failure = lanes.find(({ status }) => status === 'rejected');
  if (failure) throw failure.reason;

  const commands = cases.flatMap(({ steps }) => steps).length;
  const seconds = Math.round((performance.now() - startedAt) / 1000);
  const work = `${cases.length} cases, ${commands} commands, ${skipped.length} cases skipped, ${seconds} s`;
  if (flags.record) return console.log(`Recorded the release: ${work}.`);
  if (names.length === 0 && skipped.length === 0) {
    for (const { reason } of unusedIntentions()) console.error(`Intended, but seen nowhere: ${reason}`);
  }
  if (differing === 0) return console.log(`No difference from the release: ${work}.`);
  console.log(`Cases that differ: ${differing} of ${work}. Both sides are in ${DIFFS}`);
  process.exitCode = 1;
}

try {
  await main();
} catch (error) {
  console.error(`check:release: ${error.message}`);
  process.exitCode = 2;
}
