// A class of 300 against a class of 30, marked with everything that grade can write. For a quick look: KARST_BENCH_SCALE=0.1.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { parse } from 'csv-parse/sync';
import { packageFile } from '../src/system/paths.ts';
import { hunter } from '../test/support/shell-bots.ts';

const SMALL = Math.ceil(30 * Number(process.env.KARST_BENCH_SCALE ?? 1));
const RUBRIC = `secret: a phrase for the benchmark
tests:
  - { name: Legal, seeds: 1..3, measure: finished, thresholds: [{ atLeast: 1, points: 5 }] }
  - { name: Wins, count: 7, measure: ending.won, thresholds: [{ atLeast: 0.3, points: 5 }] }
`;
const GAMES_EACH = 10;

const home = mkdtempSync(join(tmpdir(), 'karst-bench-'));

function writeClass(size: number): string {
  const folder = join(home, String(size));
  const numbers = Array.from({ length: size }, (_, index) => index + 1);
  const files = Object.assign(
    { 'rubric.yaml': RUBRIC },
    ...numbers.map((n) => hunter(`class/student-${n}`, n)),
  );
  for (const [name, content] of Object.entries<string>(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** The memory includes the threads'. The CPU time includes the bots', and suffers less from a busy machine. */
async function mark(cwd: string) {
  const startedAt = performance.now();
  const grade = [process.execPath, packageFile('dist', 'karst.js'), 'grade', 'hunt', '--all', 'class'];
  const flags = [
    '--rubric',
    'rubric.yaml',
    '--out',
    'marks.csv',
    '--feedback',
    'feedback',
    '--db',
    'marks.db',
  ];
  const env = { ...process.env, KARST_CACHE_DIR: join(cwd, 'cache') };
  const child = spawn(grade[0]!, [...grade.slice(1), ...flags], {
    cwd,
    env,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  let [peakMb, cpuSeconds] = [0, 0];
  const watch = setInterval(() => {
    const peakKb = readFileSync(`/proc/${child.pid}/status`, 'utf8').match(/VmHWM:\s*(\d+)/)?.[1];
    peakMb = Math.max(peakMb, (Number(peakKb ?? 0) * 1024) / 1e6);
    const ticks = readFileSync(`/proc/${child.pid}/stat`, 'utf8').split(') ')[1]!.split(' ').slice(11, 15);
    cpuSeconds = ticks.reduce((sum, count) => sum + Number(count), 0) / 100;
  }, 20);
  child.on('exit', () => clearInterval(watch));
  const [stderr, [code]] = await Promise.all([text(child.stderr), once(child, 'close')]);
  if (code !== 0) throw new Error(stderr);
  const rows = parse<{ Legal: string }>(readFileSync(join(cwd, 'marks.csv')), { columns: true });
  if (rows.some(({ Legal }) => Legal !== '5')) throw new Error('a bot forfeited');
  return { students: rows.length, peakMb, cpuSeconds, seconds: (performance.now() - startedAt) / 1000 };
}

try {
  console.log("| Run | Students | Time | CPU time | Karst's peak memory |\n|---|---|---|---|---|");
  const run = async (name: string, folder: string) => {
    const figures = await mark(folder);
    const { students, seconds, cpuSeconds, peakMb } = figures;
    console.log(
      `| ${name} | ${students} | ${seconds.toFixed(1)} s | ${cpuSeconds.toFixed(1)} s | ${peakMb.toFixed(0)} MB |`,
    );
    return figures;
  };
  const games = `${GAMES_EACH} sandboxed games each`;
  const small = await run(games, writeClass(SMALL));
  const folder = writeClass(10 * SMALL);
  const large = await run(games, folder);
  await run('Again, from its --db', folder);
  const ratio = (key: keyof typeof small): string => (large[key] / small[key]).toFixed(1);
  console.log(`
Ten times the students take ${ratio('seconds')} times as long, ${ratio('cpuSeconds')} times the CPU time and ${ratio('peakMb')} times the memory.`);
} finally {
  rmSync(home, { recursive: true, force: true });
}
