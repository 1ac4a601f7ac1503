// A class of 200, and two workers against one. For a quick look: KARST_BENCH_SCALE=0.05.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { formatNumber } from '../src/core/text.ts';
import { packageFile } from '../src/system/paths.ts';
import { startRedis } from '../test/support/redis.ts';
import { hunter } from '../test/support/shell-bots.ts';

const SCALE = Number(process.env.KARST_BENCH_SCALE ?? 1);
const ENTRANTS = Math.ceil(200 * SCALE);
const HEAVY_ENTRANTS = Math.ceil(8 * SCALE);
/** A fixed amount of work for each game, some tenths of a second. */
const THINKING = 'n=0; while [ $n -lt 200000 ]; do n=$((n + 1)); done';

const home = mkdtempSync(join(tmpdir(), 'karst-bench-'));

function writeClass(folder: string, size: number, before?: string): void {
  for (let index = 1; index <= size; index++) {
    for (const [name, content] of Object.entries(
      hunter(join(home, folder, `student-${index}`), index, before),
    )) {
      mkdirSync(dirname(name), { recursive: true });
      writeFileSync(name, content);
    }
  }
}

function startKarst(cache: string, ...args: string[]) {
  const env = { ...process.env, KARST_CACHE_DIR: join(home, cache), KARST_DATA_DIR: home };
  return spawn(process.execPath, [packageFile('dist', 'karst.js'), ...args], { cwd: home, env });
}

/** Each run has a cache of its own, so that all pay for the copies. The memory includes the threads'. */
async function tournament(cache: string, ...args: string[]) {
  const startedAt = performance.now();
  const child = startKarst(cache, 'tournament', 'hunt', ...args, '--json');
  let peakMb = 0;
  const watch = setInterval(() => {
    const peakKb = readFileSync(`/proc/${child.pid}/status`, 'utf8').match(/VmHWM:\s*(\d+)/)?.[1];
    peakMb = Math.max(peakMb, (Number(peakKb ?? 0) * 1024) / 1e6);
  }, 20);
  child.on('exit', () => clearInterval(watch));
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  if (code !== 0) throw new Error(stderr);
  const { games, standings } = JSON.parse(stdout);
  if (standings.some(({ forfeits }: { forfeits: number }) => forfeits > 0))
    throw new Error('a bot forfeited');
  return { games, peakMb, seconds: (performance.now() - startedAt) / 1000 };
}

async function onWorkers(count: number) {
  const redis = await startRedis();
  const workers = Array.from({ length: count }, (_, index) =>
    startKarst(`worker-${index}-of-${count}`, 'worker', '--redis', redis.url, '-j', '1'),
  );
  try {
    await Promise.all(workers.map(({ stderr }) => once(stderr, 'data')));
    return await tournament(`heavy-${count}`, 'heavy', '--seeds', '1..12', '--redis', redis.url);
  } finally {
    for (const worker of workers) worker.kill();
    await redis.stop();
  }
}

function printRow(name: string, { games, seconds, peakMb }: Awaited<ReturnType<typeof tournament>>): void {
  console.log(`| ${name} | ${formatNumber(games)} | ${seconds.toFixed(1)} s | ${peakMb.toFixed(0)} MB |`);
}

try {
  writeClass('class', ENTRANTS);
  writeClass('heavy', HEAVY_ENTRANTS, THINKING);
  console.log("| Run | Games | Time | Coordinator's peak memory |\n|---|---|---|---|");
  // The sandbox adds a fixed cost to each game, which at 20,000 games would be most of the benchmark.
  const few = await tournament('few', 'class', '-n', '10', '--no-sandbox');
  printRow(`${ENTRANTS} Hunt entrants on 10 seeds, no sandbox`, few);
  const many = await tournament('many', 'class', '-n', '100', '--no-sandbox');
  printRow(`${ENTRANTS} Hunt entrants on 100 seeds, no sandbox`, many);
  const sandboxed = await tournament('sandboxed', 'class', '-n', '10');
  printRow(`${ENTRANTS} Hunt entrants on 10 seeds`, sandboxed);
  const one = await onWorkers(1);
  printRow('CPU-heavy bots, one worker', one);
  const two = await onWorkers(2);
  printRow('CPU-heavy bots, two workers', two);
  console.log(`
Ten times the seeds take ${(many.seconds / few.seconds).toFixed(1)} times as long.
Two workers are ${(one.seconds / two.seconds).toFixed(2)} times as fast as one.`);
} finally {
  rmSync(home, { recursive: true, force: true });
}
