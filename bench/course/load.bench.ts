// A term of Hunt on a site that is never restarted, for its memory, and then a rush before the deadline.
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pMap from 'p-map';
import { packageFile } from '../../src/system/paths.ts';
import { call, checked, editSettings, startSite, until } from '../../test/support/course-site.ts';
import { hunter } from '../../test/support/shell-bots.ts';
import {
  ask,
  handInAll,
  home,
  karst,
  makeCourse,
  memoryOf,
  ROUNDS,
  STUDENTS,
  startRound,
  untilRound,
} from './class.ts';

const RUSH = { students: Math.ceil(STUDENTS / 3), ms: 60_000 };

const { folder, teacher, students } = makeCourse('hunt', { checkSeeds: 1, games: 2 });
const secrets = students.map(({ secret }) => secret);
const sites = [await startSite(folder)];
const { url, pid } = sites[0]!;
const quantile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1]!;

/** The most that one process of background work has held, since this was last reset. */
let lanePeak = 0;
const watching = setInterval(() => {
  try {
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean);
    lanePeak = Math.max(lanePeak, ...children.map((child) => memoryOf(Number(child), 'VmHWM')));
  } catch {
    // One has just ended.
  }
}, 250);

/** Each student looks at the standings, their games and their worst replay. */
async function readTheMorningsResults(round: number) {
  const read = async (secret: string) => {
    await ask(url, '/standings');
    await ask(url, '/me', secret);
    const [worst] = (await ask(url, `/me/rounds/${round}/games`, secret)).games;
    if (worst) await ask(url, `/me/rounds/${round}/replays/${worst.id}`, secret);
  };
  await pMap(secrets, read, { concurrency: 4 });
  await ask(url, '/teacher', teacher);
}

async function term() {
  console.log("| After round | The site's memory | The largest process of checks or rounds |\n|---|---|---|");
  for (let round = 1; round <= ROUNDS; round++) {
    await handInAll(url, secrets, round, (style) => hunter('bot', style));
    await startRound(url, teacher, round);
    await untilRound(url, round);
    await readTheMorningsResults(round);
    if (round % 4 !== 0) continue;
    console.log(`| ${round} | ${memoryOf(pid).toFixed(0)} MB | ${lanePeak.toFixed(0)} MB |`);
    lanePeak = 0;
  }
}

/** The usual check of five games, for bots in Python, while a round is played. */
async function rush() {
  karst('course', 'backup', folder, 'idle');
  sites.push(await startSite(join(home, 'idle')));
  editSettings(folder, { checkSeeds: '1..5', games: 1000 });
  await sleep(3000);
  await startRound(url, teacher, ROUNDS + 1);
  await until(async () => (await ask(url, '')).playing?.progress?.unit === 'games');
  const starter = readFileSync(packageFile('kits/python/hunt/bot.py'), 'utf8');
  const [stored, answered, pages] = [[] as number[], [] as number[], [[], []] as number[][]];
  let accepted = 0;
  const one = async (secret: string, index: number) => {
    await sleep(Math.random() * RUSH.ms);
    const startedAt = performance.now();
    const { version } = await ask(url, '/me/hand-ins?name=bot.py', secret, `${starter}# ${index}\n`, {
      'Idempotency-Key': randomUUID(),
    });
    stored.push(performance.now() - startedAt);
    const { state } = await checked(url, secret, version, 700);
    accepted += Number(state === 'accepted');
    answered.push(performance.now() - startedAt);
  };
  let isOver = false;
  const all = Promise.all(secrets.slice(0, RUSH.students).map(one)).finally(() => {
    isOver = true;
  });
  for (; !isOver; await sleep(100)) {
    for (const [index, site] of sites.entries()) {
      const startedAt = performance.now();
      for (const path of ['', '/standings']) await call(site.url, path);
      pages[index]!.push(performance.now() - startedAt);
    }
  }
  await all;
  const figures = (values: number[]) => [0.5, 0.95, 1].map((share) => quantile(values, share));
  const row = (name: string, cells: string[]) => console.log(`| ${name} | ${cells.join(' | ')} |`);
  console.log(
    `\n${accepted} of ${RUSH.students} hand-ins in one minute were accepted, while a round was played.\n`,
  );
  console.log('| | Median | 95th percentile | Slowest |\n|---|---|---|---|');
  row(
    'Until a hand-in is stored',
    figures(stored).map((ms) => `${ms.toFixed(0)} ms`),
  );
  row(
    'Until its check has ended',
    figures(answered).map((ms) => `${(ms / 1000).toFixed(1)} s`),
  );
  row(
    'The standings, from this site',
    figures(pages[0]!).map((ms) => `${ms.toFixed(0)} ms`),
  );
  row(
    'The standings, from an idle site beside it',
    figures(pages[1]!).map((ms) => `${ms.toFixed(0)} ms`),
  );
  row(
    'Ratio',
    figures(pages[0]!).map((ms, index) => (ms / figures(pages[1]!)[index]!).toFixed(2)),
  );
  if (accepted < RUSH.students) process.exitCode = 1;
}

try {
  await term();
  await rush();
} finally {
  clearInterval(watching);
  await Promise.all(sites.map((site) => site.stop()));
}
