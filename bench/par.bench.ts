// How soon par is proven, and how well it keeps its deadline where it cannot be. The clock is CPU time.
import { formatNumber } from '../src/core/text.ts';
import { cavern } from '../src/games/cavern/game.ts';
import type { World } from '../src/games/cavern/schemas.ts';
import { openHall, worldOf } from '../test/support/caverns.ts';

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

async function measure(capMs: number, seed: number, map?: World): Promise<{ gap: number; ms: number }> {
  const began = cpuMs();
  const { best, bound } = await cavern.par!.solve({}, BigInt(seed), map, () => began + capMs - cpuMs());
  return { gap: bound === best ? 0 : bound / best - 1, ms: cpuMs() - began };
}

function report(title: string, capMs: number, runs: { gap: number; ms: number }[]): void {
  const times = runs.map(({ ms }) => ms).sort((a, b) => a - b);
  const cells = [
    title,
    `${capMs / 1000} s`,
    `${runs.filter(({ gap }) => gap === 0).length} of ${runs.length}`,
    `${(100 * Math.max(...runs.map(({ gap }) => gap))).toFixed(1)}%`,
    ...[times[times.length >> 1]!, times.at(-1)!].map((ms) => `${formatNumber(ms, 0)} ms`),
  ];
  console.log(`| ${cells.join(' | ')} |`);
}

console.log('| Caverns | Cap | Proven | Widest gap | Median CPU time | Longest |\n|---|---|---|---|---|---|');
for (const [first, last, capMs] of [
  [1, 100, 30_000],
  [101, 1000, 5000],
] as const) {
  const runs = [];
  for (let seed = first; seed <= last; seed++) runs.push(await measure(capMs, seed));
  report(`seeds ${first} to ${last}`, capMs, runs);
}

const evenWeight = (from: number, to: number): number => 1 + (((from + to) * 7 + from * to) % 13);
const unevenWeight = (from: number, to: number): number => 1 + ((from * 5 + to * to) % 13);
for (const [title, side, weightOf, capMs] of [
  ['an open hall of 144 tiles, another weight each way', 12, unevenWeight, 5000],
  ['an open hall of 1,936 tiles, another weight each way', 44, unevenWeight, 5000],
  ['an open hall of 40,000 tiles', 200, evenWeight, 1000],
] as const) {
  report(title, capMs, [await measure(capMs, 0, worldOf(openHall(side, weightOf)))]);
}
