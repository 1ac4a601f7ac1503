// A course of 300 and its students, for the benchmarks. For a quick look: KARST_BENCH_SCALE=0.1.
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pMap from 'p-map';
import { packageFile } from '../../src/system/paths.ts';
import { call, editSettings, linksIn, secretOf, until, zipOf } from '../../test/support/course-site.ts';

export const STUDENTS = Math.ceil(300 * Number(process.env.KARST_BENCH_SCALE ?? 1));
export const ROUNDS = 20;
/** Half the class hands in before each round. */
const TURNS = 2;

export const home = mkdtempSync(join(tmpdir(), 'karst-bench-'));
process.env.KARST_CACHE_DIR = join(home, 'cache');
process.once('exit', () => rmSync(home, { recursive: true, force: true }));

export const karst = (...args: string[]) =>
  execFileSync(process.execPath, [packageFile('dist', 'karst.js'), ...args], {
    cwd: home,
    encoding: 'utf8',
    stdio: 'pipe',
    maxBuffer: 2 ** 28,
  });

export function makeCourse(game: string, settings: Record<string, unknown>) {
  const rows = Array.from({ length: STUDENTS }, (_, index) => `Student ${index},${index + 1}\n`);
  writeFileSync(join(home, 'roster.csv'), `name,id\n${rows.join('')}`);
  const folder = join(home, 'course');
  const teacher = secretOf(karst('course', 'init', folder, '--game', game, '--roster', 'roster.csv'));
  editSettings(folder, { schedule: 'none', yardsticks: 'random', ...settings });
  return { folder, teacher, students: linksIn(karst('course', 'links', folder)) };
}

/** Asks again while the site is down, as the page and `karst submit` do. */
export async function ask(...request: Parameters<typeof call>) {
  const answer = await until(() => call(...request).catch(() => undefined), 200);
  if (answer.status >= 300) throw new Error(`${request[1]}: ${answer.status} ${answer.text}`);
  return answer.json;
}

export interface Receipt {
  secret: string;
  version: number;
  bytes: Uint8Array;
  canPlay: boolean;
}

/** The hand-ins before one round. Each has other files, and one in ten crashes. */
export function handInAll(
  url: string,
  secrets: string[],
  round: number,
  botOf: (style: number) => Record<string, string>,
) {
  const due = [...secrets.entries()].filter(([index]) => index % TURNS === round % TURNS);
  const one = async ([index, secret]: [number, string]): Promise<Receipt> => {
    const canPlay = (Math.floor(index / TURNS) + round) % 10 !== 0;
    const files = canPlay ? botOf(index + round) : { 'bot/bot.json': '{"run": ["false"]}' };
    const bytes = zipOf({ ...files, 'bot/notes.txt': `${index} ${round}` });
    const { version } = await ask(url, '/me/hand-ins?name=bot.zip', secret, bytes, {
      'Idempotency-Key': randomUUID(),
    });
    await until(
      async () => /accepted|rejected/.test((await ask(url, `/me/hand-ins/${version}`, secret)).state),
      500,
    );
    return { secret, version, bytes, canPlay };
  };
  return pMap(due, one, { concurrency: 12 });
}

export async function startRound(url: string, teacher: string, number: number, isFinal = false) {
  // The answer may be lost with the site, so it looks before it asks again.
  await until(async () => {
    if ((await ask(url, '/teacher', teacher)).rounds.length >= number) return true;
    await call(url, '/teacher/rounds', teacher, { isFinal }).catch(() => {});
    return false;
  });
}

export const untilRound = (url: string, number: number) =>
  until(async () => (await ask(url, '')).round >= number, 300);

/** In MB. */
export function memoryOf(pid: number, key = 'VmRSS') {
  return (
    (Number(new RegExp(`${key}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0) *
      1024) /
    1e6
  );
}
