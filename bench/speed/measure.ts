import { execFileSync } from 'node:child_process';

const REPORT_MEMORY = `data:text/javascript,
  import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => console.log(process.resourceUsage().maxRSS));`;

export function node(...args: string[]): { ms: number; stdout: string } {
  const startedAt = performance.now();
  const stdout = execFileSync(process.execPath, args, {
    encoding: 'utf8',
    maxBuffer: Infinity,
    stdio: 'pipe',
  });
  return { ms: performance.now() - startedAt, stdout };
}

export function karst(line: string): { ms: number; megabytes: number } {
  const { ms, stdout } = node('--import', REPORT_MEMORY, 'dist/karst.js', ...line.split(' '));
  return { ms, megabytes: (Number(stdout.trimEnd().split('\n').at(-1)) * 1024) / 1e6 };
}

/** The median of each measure. They take turns, so that a noisy moment falls on all alike. */
export async function medians(
  rounds: number,
  ...measures: (() => number | Promise<number>)[]
): Promise<number[]> {
  const samples = measures.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, measure] of measures.entries()) samples[index]!.push(await measure());
  }
  return samples.map((values) => values.sort((a, b) => a - b)[Math.floor(rounds / 2)]!);
}

export function printRows(
  ...rows: [measure: string, karst: string, baseline: string, ratio: string][]
): void {
  console.log('| Measure | Karst | Baseline | Ratio |\n|---|---|---|---|');
  for (const row of rows) console.log(`| ${row.join(' | ')} |`);
}
