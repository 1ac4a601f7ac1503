// A course on a machine that fails.
import { execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { storedGames, untilStored } from '../support/class.ts';
import { karst, karstJson, scratch, startKarst } from '../support/cli.ts';
import { makeCourse } from '../support/course.ts';
import { call, checked, editSettings, handIn, startSite, until, zipOf } from '../support/course-site.ts';
import { bubblewrapAfter, faultyMachine, programs } from '../support/faulty-machine.ts';
import { lacksProgram, lacksRoot } from '../support/needs.ts';
import { startRedis } from '../support/redis.ts';
import { hunter } from '../support/shell-bots.ts';

const UPLOAD = '/me/hand-ins?name=bot.zip';

it('a course does not start without a sandbox', async () => {
  const { folder } = await makeCourse();
  const env = { PATH: `${programs({ bwrap: 'echo no namespaces >&2; exit 1' })}:${process.env.PATH}` };
  for (const command of ['serve', 'round']) {
    const { code, stderr } = await karst(['course', command, folder], { env });
    expect([code, stderr]).toEqual([
      1,
      expect.stringContaining("A course runs students' code only in the sandbox"),
    ]);
  }
  expect((await karst(['course', 'serve', folder, '--no-sandbox'])).code).toBe(2);
});

describe.skipIf(lacksProgram('bwrap'))('a course', () => {
  it('keeps a hand-in and a round through SIGKILL, and its backup goes on too', async () => {
    const { home, folder, students, teacher, serve } = await makeCourse({
      settings: { games: 25, yardsticks: 'none' },
    });
    const [ada, grace] = students;
    const killed = await serve();
    await handIn(killed.url, ada!.secret, hunter('bot', 1));
    const bytes = zipOf(hunter('bot', 2));
    expect((await call(killed.url, UPLOAD, grace!.secret, bytes)).status).toBe(201);
    await killed.stop('SIGKILL');

    const second = await serve();
    const waiting = startKarst(['course', 'round', folder, '--json']);
    await untilStored(join(folder, 'rounds/1.db'), 5);
    const backup = join(home, 'backups/monday');
    const copied = karst(['course', 'backup', folder, backup]);
    // Neither reaches the round that is under way.
    editSettings(folder, { games: 3, options: { pits: 1 } });
    await call(second.url, '/teacher/students/1/dropped', teacher, { isDropped: true });
    await second.stop('SIGKILL');
    rmSync(process.env.KARST_CACHE_DIR!, { recursive: true, force: true, maxRetries: 5 });

    const round = JSON.parse((await waiting.finished).stdout);
    expect(round.standings.map(({ games, forfeits }) => [games, forfeits])).toEqual([
      [25, 0],
      [25, 0],
    ]);
    expect(storedGames(join(folder, 'rounds/1.db'))).toBe(50);

    expect((await copied).stdout).toContain('Copied 2 hand-ins');
    expect(readdirSync(join(home, 'backups'))).toEqual(['monday']);
    const restored = await startSite(backup);
    onTestFinished(() => restored.stop().then(() => {}));
    await until(async () => (await call(restored.url, '/standings')).json.round === 1);
    expect((await call(restored.url, '/standings')).json.standings).toEqual(round.standings);
    const upload = await fetch(`${restored.url}api/course/me/hand-ins/1/upload`, {
      headers: { Authorization: `Bearer ${grace!.secret}` },
    });
    expect(new Uint8Array(await upload.arrayBuffer())).toEqual(bytes);
    expect((await karst(['course', 'backup', folder, backup])).stderr).toContain('is there already');
  });

  it('holds a hand-in that the machine cannot check, and the final and the marks wait for it', async () => {
    const rubric =
      'tests: [{ name: Legal, seeds: 1..1, visibility: hidden, thresholds: [{ atLeast: 0, points: 1 }] }]';
    const { folder, students, teacher, serve } = await makeCourse({ rubric });
    const [ada, grace] = students;
    const { broken, env } = faultyMachine();
    const { url } = await serve([], env);
    await handIn(url, ada!.secret, hunter('bot', 1));
    writeFileSync(broken, '');
    const held = await handIn(url, ada!.secret, hunter('bot', 2));
    expect(held).toMatchObject({
      state: 'held',
      counting: 1,
      summary: expect.stringContaining('not your doing'),
    });
    expect((await call(url, '/teacher', teacher)).json.held).toMatchObject([
      { version: 2, fault: expect.stringContaining('nesting depth') },
    ]);
    rmSync(broken);
    await call(url, '/teacher/checks', teacher, {});
    await until(async () => (await call(url, '/me/hand-ins/2', ada!.secret)).json.counts);

    const lacking = await handIn(url, grace!.secret, {
      'bot.json': '{"run": ["julia", "bot.jl"]}',
      'bot.jl': '',
    });
    expect(lacking).toMatchObject({
      state: 'held',
      summary: expect.stringContaining('It needs "julia", which the server lacks'),
    });
    expect(await karst(['course', 'marks', folder])).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining('could not be checked'),
    });
    expect(await karst(['course', 'round', folder, '--final'])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('The final waits'),
    });
    await call(url, '/teacher/students/2/hand-ins/1/set-aside', teacher, {});
    await until(async () => (await call(url, '/standings')).json.isFinal);
  });

  it.skipIf(lacksRoot())(
    'acknowledges nothing on a full disk, loses nothing, and goes on when there is room',
    async () => {
      const { folder, students, teacher } = await makeCourse({ settings: { games: 10 } });
      const [ada] = students;
      // A small disk that only this test's processes see.
      const disk = scratch();
      const script = 'mount -t tmpfs -o size=3m tmpfs "$0" && cp -a "$1" "$0/c" && echo ready && exec cat';
      const holder = spawn('unshare', ['--mount', 'sh', '-c', script, disk, folder]);
      onTestFinished(() => void holder.kill());
      await once(holder.stdout, 'data');
      const inside = ['nsenter', `--mount=/proc/${holder.pid}/ns/mnt`];
      const onDisk = (line: string) =>
        execFileSync(inside[0]!, [inside[1]!, 'sh', '-c', line, disk], { stdio: 'pipe' });
      const start = async () => {
        const site = await startSite(join(disk, 'c'), [], {}, inside);
        onTestFinished(() => site.stop().then(() => {}));
        return site;
      };
      const first = await start();
      await handIn(first.url, ada!.secret, hunter('bot', 1));
      await call(first.url, '/teacher/rounds', teacher, {});
      expect((await call(first.url, UPLOAD, ada!.secret, zipOf(hunter('bot', 2)))).status).toBe(201);
      onDisk('cat /dev/zero > "$0/filler" || true');
      const large = zipOf({ ...hunter('bot', 3), 'bot/data': randomBytes(2 ** 20) });
      expect(await call(first.url, UPLOAD, ada!.secret, large)).toMatchObject({
        status: 507,
        json: { error: expect.stringContaining("The server's disk is full, so nothing was stored") },
      });
      expect((await call(first.url, '/standings')).status).toBe(200);
      expect((await call(first.url, '/teacher', teacher)).json.alerts.join()).toContain('the disk is full');
      await first.stop('SIGKILL');

      onDisk('rm "$0/filler"');
      const { url } = await start();
      await until(async () => (await call(url, '/me/hand-ins/2', ada!.secret)).json.state === 'accepted');
      expect((await call(url, '/me', ada!.secret)).json.versions).toHaveLength(2);
      await until(async () => (await call(url, '/standings')).json.round === 1);
      expect((await call(url, '/standings')).json.standings).toMatchObject([
        { games: 10, forfeits: 0 },
        { games: 10, forfeits: 0 },
      ]);
    },
  );

  it.skipIf(lacksProgram('redis-server'))(
    'has workers play its rounds and checks, and no check waits behind a round',
    async () => {
      const redis = await startRedis();
      onTestFinished(redis.stop);
      const { folder, students, teacher, serve } = await makeCourse({
        settings: { timeLimit: 600_000, yardsticks: 'none' },
      });
      const [ada, grace] = students;
      const home = scratch();
      // The site's own machine can prove the sandbox, and run no bot.
      const noBots = programs(bubblewrapAfter('case "$*" in *bot.sh*) exit 1;; esac'));
      const { url } = await serve(['--redis', redis.url], { PATH: `${noBots}:${process.env.PATH}` });
      // It hangs in the round, which has other options.
      await call(
        url,
        UPLOAD,
        ada!.secret,
        zipOf(
          hunter(
            'bot',
            1,
            `echo hello >&2; case $start in *'"pits":1'*) hang=1;; esac`,
            '[ $hang ] && sleep 600',
          ),
        ),
      );
      await until(async () => (await call(url, '/me/hand-ins/1', ada!.secret)).json.check);
      const worker = startKarst(['worker', '--redis', redis.url, '-j', '1'], {
        env: { KARST_CACHE_DIR: home },
      });
      const { state, check } = await checked(url, ada!.secret, 1);
      expect(state).toBe('accepted');
      expect((await call(url, `/me/hand-ins/1/replays/${check.games[0].id}`, ada!.secret)).text).toContain(
        'hello',
      );

      editSettings(folder, { options: { pits: 1 } });
      await until(async () => (await call(url, '')).json.options.pits === 1);
      await call(url, '/teacher/rounds', teacher, {});
      await worker.printed(/Joined a hunt tournament/);
      expect((await handIn(url, grace!.secret, hunter('bot', 2))).state).toBe('accepted');
      expect((await call(url, '')).json).toMatchObject({ round: 0, playing: { progress: { done: 0 } } });

      worker.child.kill('SIGKILL');
      await call(url, '/teacher/students/1/dropped', teacher, { isDropped: true });
      await call(url, '/teacher/rounds/1/stop', teacher, {});
      startKarst(['worker', '--redis', redis.url, '-j', '1'], { env: { KARST_CACHE_DIR: home } });
      expect(await karstJson(['course', 'round', folder])).toMatchObject({
        round: 2,
        standings: [{ entrant: grace!.pseudonym, games: 4, forfeits: 0 }],
      });
    },
  );
});
