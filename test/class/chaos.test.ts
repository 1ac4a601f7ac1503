// KARST_CHAOS_SEEDS=1..20 tries more seeds.
import { spawnSync } from 'node:child_process';
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it, onTestFinished } from 'vitest';
import { Random } from '../../src/core/random.ts';
import { parseSeedList } from '../../src/core/seeds.ts';
import { listProcesses, readProcFile, readStat } from '../../src/programs/process/proc.ts';
import { karst, scratch, startKarst } from '../support/cli.ts';
import { CLASS, faultyMachine, MARKING, TOURNAMENT } from '../support/faulty-machine.ts';
import { lacksProgram } from '../support/needs.ts';
import { startRedis } from '../support/redis.ts';

const FAULTS_A_TEST = 10;
const SEEDS = [...parseSeedList(process.env.KARST_CHAOS_SEEDS ?? '1')].map(Number);

const sandboxesOf = (pid: number) =>
  listProcesses().filter(
    (id) => readStat(id)?.parent === pid && readProcFile(`${id}/cmdline`).includes('bwrap'),
  );

/** Each may meet a process that has just ended, or a folder that is just being filled. */
const FAULTS = {
  'no cache': ({ cache }) => spawnSync('rm', ['-rf', cache]),
  'a file less': ({ cache }, random) => {
    const files = readdirSync(cache, { recursive: true }).filter((name) => /\.sh$|style$|bundle$/.test(name));
    rmSync(join(cache, files[random.int(files.length)]));
  },
  'a broken sandbox': async ({ broken }, random) => {
    writeFileSync(broken, '');
    await sleep([50, 300, 1800][random.int(3)]);
    rmSync(broken);
  },
  'a killed sandbox': ({ run }) => process.kill(sandboxesOf(run.child.pid)[0], 'SIGKILL'),
  'no descriptors': async ({ run }) => {
    const limit = (soft) => spawnSync('prlimit', [`--pid=${run.child.pid}`, `--nofile=${soft}:`]);
    limit(20);
    await sleep(150);
    limit(1024);
  },
  'a stop': async ({ run }) => {
    run.child.kill('SIGSTOP');
    await sleep(700);
    run.child.kill('SIGCONT');
  },
};

/** Runs a command on a faulty machine, and again whenever it fails, as a teacher would. */
function persevere(args: string[], cwd: string) {
  const machine = { ...faultyMachine(), run: undefined, isRetired: false };
  const done = (async () => {
    for (;;) {
      machine.run = startKarst(args, { cwd, env: machine.env });
      const { code, stdout, stderr } = await machine.run.finished;
      if (code === 0 || machine.isRetired) return stdout;
      expect(code, stderr).toBe(1);
    }
  })();
  onTestFinished(() => {
    machine.isRetired = true;
  });
  return { machine, done };
}

/** Strikes only while a sandbox is running, so that the faults meet builds and games. Gives how many there were. */
async function disturb(machines, random: Random, done: Promise<unknown>): Promise<number> {
  let isOver = false;
  void Promise.allSettled([done]).then(() => {
    isOver = true;
  });
  let count = 0;
  for (; count < FAULTS_A_TEST; count++) {
    await sleep(random.int(60));
    while (!isOver && machines.every(({ run }) => sandboxesOf(run.child.pid).length === 0)) await sleep(5);
    if (isOver) break;
    const fault = Object.values(FAULTS)[random.int(Object.keys(FAULTS).length)];
    await (async () => fault(machines[random.int(machines.length)], random))().catch(() => {});
  }
  return count;
}

const CLOCK = ['--time-limit', '500'];
const undisturbed = new Map<string[], string>();

describe.skipIf(['bwrap', 'redis-server'].some(lacksProgram)).each(SEEDS)(
  'under the faults of seed %i',
  (seed) => {
    it.each([
      ['a tournament', TOURNAMENT, /"games": 40/, false],
      ['a marking', MARKING, /^reader,/m, false],
      ['a tournament on Redis', TOURNAMENT, /"games": 40/, true],
    ])('%s ends as the undisturbed one', async (_, args, sign, isOnRedis) => {
      const cwd = scratch(CLASS);
      const expected = undisturbed.get(args) ?? (await karst([...args, ...CLOCK], { cwd })).stdout;
      undisturbed.set(args, expected);
      expect(expected).toMatch(sign);

      const redis = isOnRedis ? await startRedis() : undefined;
      if (redis) onTestFinished(redis.stop);
      const workers = redis ? [persevere(['worker', '--redis', redis.url, '-j', '2'], cwd)] : [];
      const random = new Random(seed * 3 + args.length + workers.length);
      // A quick machine gets through a run before it has met enough.
      for (let faults = 0; faults < FAULTS_A_TEST; ) {
        const flags =
          args === MARKING ? [] : ['--db', `${faults}.db`, ...(redis ? ['--redis', redis.url] : [])];
        const runs = [persevere([...args, ...CLOCK, ...flags], cwd), ...workers];
        const ended = Promise.race(runs.map(({ done }) => done));
        const machines = [...runs, ...workers].map(({ machine }) => machine);
        faults += await disturb(machines, random, ended);
        expect(await ended).toBe(expected);
      }
      for (const { machine } of workers) machine.isRetired = true;
    });
  },
);
