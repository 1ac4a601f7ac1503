// A term of Race in which the site is killed at random. Hand-ins go on while rounds are played.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { formatNumber } from '../../src/core/text.ts';
import { Sqlite } from '../../src/course/tournament/sqlite.ts';
import { startSite } from '../../test/support/course-site.ts';
import { walker } from '../../test/support/shell-bots.ts';
import {
  ask,
  handInAll,
  makeCourse,
  type Receipt,
  ROUNDS,
  STUDENTS,
  startRound,
  untilRound,
} from './class.ts';

const [SHORTEST_LIFE_MS, LONGEST_LIFE_MS] = [200, 30_000];
const SEEDS = 2;

const { folder, teacher, students } = makeCourse('race', {
  options: { maxTurns: 20 },
  checkSeeds: 1,
  games: 2 * SEEDS,
  finalGames: 2 * SEEDS,
});
const secrets = students.map(({ secret }) => secret);
let site = await startSite(folder);
const { url, port } = site;
let [kills, isOver] = [0, false];
const killing = (async () => {
  for (; ; kills++) {
    await sleep(SHORTEST_LIFE_MS + Math.random() * (LONGEST_LIFE_MS - SHORTEST_LIFE_MS));
    if (isOver) return;
    await site.stop('SIGKILL');
    site = await startSite(folder, ['--port', port]);
  }
})();

try {
  const receipts: Receipt[] = [];
  /** By round: each student's last good version when it was asked for. */
  const expected: Map<string, number>[] = [];
  for (let round = 1; round <= ROUNDS; round++) {
    receipts.push(...(await handInAll(url, secrets, round, (style) => walker('bot', 'NESW'[style % 4]!))));
    await untilRound(url, round - 1);
    await startRound(url, teacher, round, round === ROUNDS);
    expected[round] = new Map(
      receipts.filter(({ canPlay }) => canPlay).map(({ secret, version }) => [secret, version]),
    );
    console.error(`Round ${round} is under way, after ${kills} kills.`);
  }
  await untilRound(url, ROUNDS);
  isOver = true;
  await killing;

  const faults = { lost: 0, doubled: 0, misjudged: 0, wrongBot: 0, miscounted: 0, forfeits: 0 };
  for (const secret of secrets) {
    const own = receipts.filter((receipt) => receipt.secret === secret);
    const { versions, placings } = await ask(url, '/me', secret);
    faults.doubled += Math.max(0, versions.length - own.length);
    for (const { version, bytes, canPlay } of own) {
      const stored = await fetch(`${url}api/course/me/hand-ins/${version}/upload`, {
        headers: { Authorization: `Bearer ${secret}` },
      });
      faults.lost += Number(!Buffer.from(await stored.arrayBuffer()).equals(bytes));
      faults.misjudged += Number(
        versions.find((one) => one.version === version)?.state !== (canPlay ? 'accepted' : 'rejected'),
      );
    }
    for (let round = 1; round <= ROUNDS; round++)
      faults.wrongBot += Number(
        placings.find((one) => one.round === round)?.version !== expected[round]!.get(secret),
      );
  }
  let games = 0;
  for (let round = 1; round <= ROUNDS; round++) {
    const { standings, games: counted } = await ask(url, `/standings?round=${round}`);
    const planned = SEEDS * 2 * Math.floor((expected[round]!.size + 1) / 2);
    const file = new Sqlite(join(folder, `rounds/${round}.db`), 'ro');
    const stored = file.all('SELECT id FROM games').length;
    const distinct = file.all(
      'SELECT DISTINCT first, second, round FROM games JOIN lineups ON lineups.id = lineup',
    ).length;
    file.close();
    const seated = standings.reduce((sum, row) => sum + row.games, 0) / 2;
    faults.miscounted += Math.max(
      ...[counted, stored, distinct, seated].map((count) => Math.abs(count - planned)),
    );
    faults.forfeits += standings.reduce((sum, row) => sum + row.forfeits, 0);
    games += counted;
  }
  const rows = {
    Students: STUDENTS,
    'Hand-ins': receipts.length,
    Rounds: (await ask(url, '/teacher', teacher)).rounds.length,
    'Games in rounds': games,
    'Kills of the site': kills,
    'Hand-ins lost or changed': faults.lost,
    'Hand-ins stored twice': faults.doubled,
    'Hand-ins wrongly accepted or rejected': faults.misjudged,
    'Entries with the wrong version': faults.wrongBot,
    'Games missing or counted twice': faults.miscounted,
    'Forfeits by sound bots': faults.forfeits,
  };
  console.log('| Figure | Value |\n|---|---|');
  for (const [name, value] of Object.entries(rows)) console.log(`| ${name} | ${formatNumber(value)} |`);
  if (Object.values(faults).some(Boolean)) process.exitCode = 1;
} finally {
  isOver = true;
  await killing;
  await site.stop();
}
