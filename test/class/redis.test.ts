import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { describe, expect, it, onTestFinished } from 'vitest';
import { KEYS } from '../../src/arena/redis/wire.ts';
import { VERSION } from '../../src/core/version.ts';
import { Sqlite } from '../../src/course/tournament/sqlite.ts';
import { storedGames, untilStored } from '../support/class.ts';
import { karst, karstJson, scratch, startKarst } from '../support/cli.ts';
import { lacksProgram } from '../support/needs.ts';
import { startRedis } from '../support/redis.ts';
import { hunter } from '../support/shell-bots.ts';

// On a worker with HOLD set, a bot stops in its second turn for as long as that file is there.
const HOLD =
  '[ $moved ] && [ -e "$HOLD" ] && { : > $HOLD-reached; while [ -e $HOLD ]; do sleep 0.05; done; }; moved=1';
const CLASS = { ...hunter('class/ada', 1, '', HOLD), ...hunter('class/bo', 2, '', HOLD), hold: '' };
const HUNT = [
  'tournament',
  'hunt',
  'class',
  '--no-sandbox',
  '--seeds',
  '1..12',
  '--bot',
  'random',
  '--time-limit',
  '0',
];

async function ownRedis(...settings: string[]) {
  const redis = await startRedis(...settings);
  onTestFinished(redis.stop);
  return redis;
}

/** With a cache and a folder of its own, as on another machine. */
function startWorker(url: string, env: Record<string, string> = {}) {
  const cwd = scratch();
  return startKarst(['worker', '--redis', url, '--no-sandbox', '-j', '1'], {
    cwd,
    env: { ...env, KARST_CACHE_DIR: cwd },
  });
}

const until = (condition: () => boolean) => expect.poll(condition, { timeout: 120_000 }).toBe(true);

async function withClient<Result>(url: string, work: (client: Redis) => Promise<Result>) {
  const client = new Redis(url);
  return work(client).finally(() => client.disconnect());
}

const keysOn = (url: string) => withClient(url, (client) => client.keys('*'));
const untilPosted = (url: string) =>
  expect.poll(async () => (await keysOn(url)).join(), { timeout: 120_000 }).toContain('game-');

let unbrokenRun: Promise<unknown> | undefined;
const unbroken = (cwd: string) => {
  unbrokenRun ??= karstJson([...HUNT, '-j', '1'], { cwd });
  return unbrokenRun;
};

describe.skipIf(lacksProgram('redis-server'))('a tournament over Redis', () => {
  it('has the standings of an unbroken run when one of two workers is killed in mid-game', async () => {
    const cwd = scratch(CLASS);
    const { url } = await ownRedis();
    const doomed = startWorker(url, { HOLD: join(cwd, 'hold') });
    const coordinator = karstJson([...HUNT, '--redis', url, '--db', 't.db'], { cwd });
    await until(() => existsSync(join(cwd, 'hold-reached')));
    const survivor = startWorker(url);
    await untilStored(join(cwd, 't.db'), 35);
    doomed.child.kill('SIGKILL');

    expect(await coordinator).toEqual(await unbroken(cwd));
    expect(storedGames(join(cwd, 't.db'))).toBe(36);
    await survivor.printed(/Left the hunt tournament after \d+ games/);
    expect(await keysOn(url)).toEqual([]);
  });

  it('leaves no key after a signal, even with a game in hand, and resumes', async () => {
    const cwd = scratch(CLASS);
    const { url } = await ownRedis();
    const args = [...HUNT, '--redis', url, '--db', 't.db'];
    for (const signal of ['SIGTERM', 'SIGHUP'] as const) {
      const { child, finished } = startKarst(args, { cwd });
      await untilPosted(url);
      child.kill(signal);
      child.kill(signal);
      await finished;
      expect([child.signalCode, await keysOn(url)]).toEqual([signal, []]);
    }

    const worker = startWorker(url, { HOLD: join(cwd, 'hold') });
    const coordinator = startKarst(args, { cwd });
    await until(() => existsSync(join(cwd, 'hold-reached')));
    const [id] = await withClient(url, (client) => client.smembers(KEYS.tournaments));
    coordinator.child.kill('SIGINT');
    await coordinator.finished;
    // What a worker's search for stalled jobs leaves, if it comes just then.
    await withClient(url, (client) => client.hset(`karst:${id}:meta`, 'opts.maxLenEvents', 10_000));
    rmSync(join(cwd, 'hold'));
    await worker.printed(/Left the hunt tournament/);
    expect(await keysOn(url)).toEqual([]);
    expect(await karstJson(args, { cwd })).toEqual(await unbroken(cwd));
  });

  it('leaves no key after an error', async () => {
    const cwd = scratch(CLASS);
    const { url } = await ownRedis();
    const coordinator = startKarst([...HUNT, '--redis', url, '--db', 't.db'], { cwd });
    await untilPosted(url);
    new Sqlite(join(cwd, 't.db'), 'rw').exec('DROP TABLE records');
    const worker = startWorker(url);
    expect(await coordinator.finished).toMatchObject({ code: 1, stderr: expect.stringContaining('records') });
    await worker.printed(/Left the hunt tournament/);
    expect(await keysOn(url)).toEqual([]);
  });

  it('ends on a signal while Redis is away, and says what is left', async () => {
    const redis = await ownRedis();
    const { child, finished, printed } = startKarst([...HUNT, '--redis', redis.url], { cwd: scratch(CLASS) });
    await untilPosted(redis.url);
    await redis.kill();
    await printed(/Lost Redis/);
    child.kill('SIGINT');
    expect((await finished).stderr).toContain('Could not clear Redis.');
    expect(child.signalCode).toBe('SIGINT');
  });

  it("leaves only keys that expire after SIGKILL, which a worker clears without touching another's", async () => {
    const { url } = await ownRedis();
    const { child, finished } = startKarst([...HUNT, '--redis', url], { cwd: scratch(CLASS) });
    await untilPosted(url);
    await withClient(url, async (client) => {
      const lasting = async () => {
        const lives = await Promise.all((await client.keys('*')).map((key) => client.pttl(key)));
        return lives.filter((life) => life === -1);
      };
      await expect.poll(lasting, { timeout: 30_000 }).toEqual([]);
      child.kill('SIGKILL');
      await finished;
      expect(await lasting()).toEqual([]);
      // In place of waiting a minute.
      for (const key of await client.keys('*')) if (/notice|bundle/.test(key)) await client.pexpire(key, 1);
      await client.set('karst:other:wait', 'kept');
    });
    startWorker(url);
    await expect.poll(() => keysOn(url), { timeout: 120_000 }).toEqual(['karst:other:wait']);
  });

  it('posts its games anew when a part of its queue expired while it was suspended', async () => {
    const cwd = scratch(CLASS);
    const { url } = await ownRedis();
    const { child, finished } = startKarst([...HUNT, '--redis', url, '--json'], { cwd });
    await untilPosted(url);
    child.kill('SIGSTOP');
    await withClient(url, async (client) => {
      await client.del((await client.keys('*')).filter((key) => /notice|:wait$/.test(key)));
    }).finally(() => child.kill('SIGCONT'));
    await expect.poll(async () => (await keysOn(url)).join(), { timeout: 120_000 }).toContain('notice');
    startWorker(url);
    expect(JSON.parse((await finished).stdout)).toEqual(await unbroken(cwd));
  });

  it.each([
    ['empty', false],
    ['from an old snapshot', true],
  ])('has them when Redis restarts %s', async (_, isSaved) => {
    const cwd = scratch(CLASS);
    const redis = await ownRedis();
    const worker = startWorker(redis.url, { HOLD: join(cwd, 'hold') });
    const args = [...HUNT, '--redis', redis.url, '--db', 't.db', '--json'];
    let coordinator = startKarst(args, { cwd });
    await until(() => existsSync(join(cwd, 'hold-reached')));
    if (isSaved) {
      // The snapshot then holds games that are counted after it, and the coordinator dies as well.
      await withClient(redis.url, (client) => client.save());
      const helper = startWorker(redis.url);
      await untilStored(join(cwd, 't.db'), 10);
      for (const { child } of [helper, coordinator]) child.kill('SIGKILL');
      await coordinator.finished;
      coordinator = startKarst(args, { cwd });
      await coordinator.printed(/left to play/);
    }
    await redis.kill();
    await Promise.all([coordinator, worker].map(({ printed }) => printed(/Lost Redis/)));
    rmSync(join(cwd, 'hold'));
    await redis.revive();

    expect(JSON.parse((await coordinator.finished).stdout)).toEqual(await unbroken(cwd));
    expect(storedGames(join(cwd, 't.db'))).toBe(36);
  });

  it('takes no forfeit from a worker that cannot build an entrant', async () => {
    const manifest = '{"build": ["sh", "-c", "[ -z $OLD_COMPILER ]"], "run": ["sh", "bot.sh"]}';
    const cwd = scratch({ ...hunter('class/ada', 1), 'class/ada/bot.json': manifest });
    const { url } = await ownRedis();
    const coordinator = startKarst(
      ['tournament', 'hunt', 'class', '--no-sandbox', '-n', '2', '--redis', url, '--json'],
      { cwd },
    );
    const { code, stderr } = await startWorker(url, { OLD_COMPILER: 'yes' }).finished;
    expect([code, stderr]).toEqual([
      1,
      expect.stringContaining('"ada" builds on the coordinator but not on this worker'),
    ]);
    await coordinator.printed(/A worker gave a game back: "ada" builds/);
    startWorker(url);
    expect(JSON.parse((await coordinator.finished).stdout).standings).toMatchObject([
      { games: 2, forfeits: 0 },
    ]);
  });

  it.each([
    [{ setup: { game: 'hunt', rulesVersion: 99 } }, 'it has hunt rules version 1, and the tournament 99'],
    [{ karst: '99.0.0' }, `it is Karst ${VERSION}, and the coordinator 99.0.0`],
    [{ sandbox: true }, 'it runs without the sandbox, and the tournament with it'],
  ])('refuses a worker where the tournament has %j', async (difference, cause) => {
    const { url } = await ownRedis();
    const setup = { game: 'hunt', rulesVersion: 1, options: {} };
    const notice = {
      karst: VERSION,
      setup,
      salt: '',
      timeLimitMs: null,
      memoryLimitMb: null,
      sandbox: false,
    };
    await withClient(url, async (client) => {
      await client.set(KEYS.notice('other'), JSON.stringify({ ...notice, ...difference }));
      await client.sadd(KEYS.tournaments, 'other');
    });
    const { code, stderr } = await startWorker(url).finished;
    expect([code, stderr]).toEqual([2, expect.stringContaining(`karst: this worker is refused: ${cause}\n`)]);
  });

  it('names a Redis that it cannot use, without the password', async () => {
    const redis = await ownRedis('--requirepass', 'right');
    const args = ['worker', '--no-sandbox', '--redis', redis.url.replace('//', '//:hunter2@')];
    const start = `karst: cannot use Redis at ${redis.url}: `;
    expect(await karst(args)).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(`^${start}WRONGPASS[^2]*$`),
    });
    await redis.kill();
    expect(await karst(args)).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(`^${start}connect ECONNREFUSED`),
    });
  });
});
