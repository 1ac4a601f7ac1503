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

const FAULTS_A_RUN = 10;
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

/** Strikes only while a sandbox is running, so that the faults meet builds and games. */
async function disturb(machines, random: Random, done: Promise<unknown>): Promise<number> {
  let isOver = false;
  void Promise.allSettled([done]).then(() => {
    isOver = true;
  });
  let count = 0;
  for (; count < FAULTS_A_RUN; count++) {
    await sleep(random.int(60));
    while (!isOver && machines.every(({ run }) => sandboxesOf(run.child.pid).length === 0)) await sleep(5);
    if (isOver) break;
    const fault = Object.values(FAULTS)[random.int(Object.keys(FAULTS).length)];
    await (async () => fault(machines[random.int(machines.length)], random))().catch(() => {});
  }
  return count;
}

const CLOCK = ['--time-limit', '500'];
const undisturbed = new Map<string[], Promise<string>>();

function calm(args: string[], cwd: string) {
  if (!undisturbed.has(args))
    undisturbed.set(
      args,
      karst([...args, ...CLOCK], { cwd }).then(({ stdout }) => stdout),
    );
  return undisturbed.get(args);
}

describe.skipIf(['bwrap', 'redis-server'].some(lacksProgram)).each(SEEDS)(
  'under faults drawn from seed %i',
  (seed) => {
    it.each([
      ['a tournament', TOURNAMENT, ['--db', 't.db'], /"games": 40/],
      ['a marking', MARKING, [], /^reader,/m],
    ])('%s ends as the undisturbed one', async (_, args, flags, sign) => {
      const cwd = scratch(CLASS);
      const expected = await calm(args, cwd);
      expect(expected).toMatch(sign);
      const { machine, done } = persevere([...args, ...CLOCK, ...flags], cwd);
      expect(await disturb([machine], new Random(seed), done)).toBeGreaterThan(3);
      expect(await done).toBe(expected);
    });

    it('a tournament on Redis ends as the undisturbed one', async () => {
      const cwd = scratch(CLASS);
      const expected = await calm(TOURNAMENT, cwd);
      const redis = await startRedis();
      onTestFinished(redis.stop);
      const worker = persevere(['worker', '--redis', redis.url, '-j', '2'], cwd);
      const { machine, done } = persevere(
        [...TOURNAMENT, ...CLOCK, '--db', 't.db', '--redis', redis.url],
        cwd,
      );
      const ended = Promise.race([done, worker.done]);
      expect(
        await disturb([worker.machine, worker.machine, machine], new Random(seed), ended),
      ).toBeGreaterThan(3);
      expect(await ended).toBe(expected);
      worker.machine.isRetired = true;
    });
  },
);
