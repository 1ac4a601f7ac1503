import { KeptVersion } from '../../programs/edits/kept-version.ts';
import type { PreparedBot } from '../../programs/prepare.ts';
import { notify } from '../../system/notify.ts';
import type { BatchAudience } from '../audience.ts';
import type { LocalExecutor, Played, Unseeded } from '../executor.ts';

/**
 * Plays seeds with the bots as they were when they were prepared. A process may read a source file at any time,
 * so games during which one was edited are played again.
 */
export async function playOneVersion(
  executor: LocalExecutor,
  jobs: readonly Unseeded[],
  seeds: BigInt64Array,
  audience?: BatchAudience,
): Promise<Played[]> {
  const say = (line: string): void => (audience ? audience.say(line) : notify(line));
  const bots = [...new Set(jobs.flatMap((job) => job.bots))];
  const versions = bots.map((bot) => KeptVersion.of(bot));
  const look = (): PreparedBot[] => bots.map((bot, index) => versions[index]?.unedited(bot) ?? bot);
  const keyOf = (seated: PreparedBot[]): string => seated.map((bot) => 'id' in bot && bot.id).join();
  const outcomes = new Map<string, PromiseSettledResult<Played[]>>();
  let seated = look();
  while (!outcomes.has(keyOf(seated))) {
    if (audience?.signal.aborted) return [];
    // The next prompt would show old code, so there the word cannot wait for the game's end.
    if (audience?.isDebugging)
      for (const [index, bot] of seated.entries()) versions[index]?.afterPlay(bot, say);
    const seating = jobs.map((job) => ({ ...job, bots: job.bots.map((bot) => seated[bots.indexOf(bot)]!) }));
    const [outcome] = await Promise.allSettled([executor.playSeeds(seating, seeds, audience)]);
    outcomes.set(keyOf(seated), outcome);
    for (const [index, bot] of seated.entries()) versions[index]?.afterPlay(bot, say);
    // Whoever mends a bot while stepping through it does not want to step through that game twice.
    if (!audience?.isDebugging) seated = look();
  }
  const outcome = outcomes.get(keyOf(seated))!;
  if (outcome.status === 'rejected') throw outcome.reason;
  return outcome.value;
}
