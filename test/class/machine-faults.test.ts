import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { resultsIn, storedGames, untilStored } from '../support/class.ts';
import { KARST, karst, scratch, startKarst } from '../support/cli.ts';
import { CLASS, faultyMachine, programs, TOURNAMENT } from '../support/faulty-machine.ts';
import { lacksProgram } from '../support/needs.ts';
import { hunter, shellBot } from '../support/shell-bots.ts';

const ONE_SEED = ['tournament', 'hunt', 'class', '--seeds', '1', '-j', '1', '--db', 't.db'];
const lastLine = (text: string) => text.trimEnd().split('\n').at(-1);

/** A PATH with these programs and no other. */
function pathWith(...names: string[]): string {
  const folder = scratch();
  for (const name of names)
    symlinkSync(execFileSync('which', [name], { encoding: 'utf8' }).trim(), join(folder, name));
  return folder;
}

/** Runs Karst behind another command. */
function behind([program, ...words]: string[], args: string[], cwd: string, env = {}) {
  const options = { cwd, encoding: 'utf8', env: { ...process.env, ...env } } as const;
  const { status, stderr } = spawnSync(program!, [...words, process.execPath, KARST, ...args], options);
  return { code: status, stderr };
}

/** Exit 1 with the cause, and nothing held against anyone. */
function expectStop({ code, stderr }, cwd: string, cause: RegExp) {
  expect(lastLine(stderr)).toMatch(cause);
  expect(code).toBe(1);
  expect(storedGames(join(cwd, 't.db'))).toBe(0);
}

describe.skipIf(['bwrap', 'python3', 'unshare'].some(lacksProgram))("the machine's fault", () => {
  it.each([[[]], [['--no-sandbox']]])('of a deleted cache is mended at once, with %j', async (flags) => {
    const cwd = scratch(CLASS);
    const { cache, env } = faultyMachine();
    const run = startKarst([...TOURNAMENT, ...flags, '--db', 't.db'], { cwd, env });
    await untilStored(join(cwd, 't.db'), 4);
    run.child.kill('SIGSTOP');
    rmSync(cache, { recursive: true, maxRetries: 5 });
    expect(storedGames(join(cwd, 't.db'))).toBeLessThan(40);
    run.child.kill('SIGCONT');
    const { code, stdout } = await run.finished;
    expect(code).toBe(0);
    expect(stdout).toBe((await karst([...TOURNAMENT, ...flags], { cwd })).stdout);
    const forfeits = JSON.parse(stdout).standings.map(({ entrant, forfeits }) => [entrant, forfeits]);
    expect(Object.fromEntries(forfeits)).toEqual({ plain: 0, reader: 0, built: 0, crasher: 10 });
  });

  it.each([
    ['a source, so that it fails', 'strike bot.sh; cp bot.sh built.sh'],
    ['a source, and it goes on', 'strike bot.sh; touch built.sh; cp bot.sh built.sh; true'],
    ['what it made', 'cp bot.sh built.sh; strike built.sh'],
  ])('of a build that loses %s is mended', async (_, work) => {
    const once = 'strike() { [ -e $HOME/struck ] || { touch $HOME/struck; rm $1; }; }';
    const manifest = (script: string) =>
      JSON.stringify({ build: ['sh', '-c', script], run: ['sh', 'built.sh'] });
    const cwd = scratch({
      ...hunter('class/ada', 1),
      ...hunter('class/tidy', 1),
      'class/ada/bot.json': manifest(`${once}; ${work}`),
      'class/tidy/bot.json': manifest('mv bot.sh built.sh'),
      'class/wrecker/bot.json': manifest('rm bot.json; exit 3'),
    });
    const env = { HOME: cwd, KARST_CACHE_DIR: scratch() };
    const { stdout } = await karst([...ONE_SEED, '--no-sandbox', '--json'], { cwd, env });
    expect(JSON.parse(stdout)).toMatchObject({
      standings: [
        { entrant: 'ada', forfeits: 0 },
        { entrant: 'tidy', forfeits: 0 },
      ],
      failed: [{ entrant: 'wrecker', reason: 'did not build: sh exited with code 3' }],
    });
  });

  it('of a deleted cache stops the run if the submission has changed too', async () => {
    const cache = scratch();
    const cwd = scratch(hunter('class/ada', 1, 'echo >> $HOME/class/ada/bot.sh; rm -r $CACHE/builds'));
    const env = { KARST_CACHE_DIR: cache, CACHE: cache, HOME: cwd };
    expectStop(
      await karst([...ONE_SEED, '--no-sandbox'], { cwd, env }),
      cwd,
      /removed from the cache.*have changed/,
    );
  });

  it.each([
    [
      'class/ada.py',
      '',
      /^karst: "ada" needs "python3", which is not on the PATH; install Python 3.*leave that submission out$/,
    ],
    ['class/ada/bot.json', '{"run": ["ruby", "play.rb"]}', /"ada" needs "ruby"/],
    [
      'class/ada/bot.json',
      '{"run": ["sh", "-c", "java Bot"]}',
      /ada failed.*it calls "java", which is not on its PATH/,
    ],
    [
      'class/ada/bot.json',
      '{"build": ["sh", "-c", "cargo build"], "run": ["./bot"]}',
      /^karst: the build of ada failed.*it calls "cargo".*leave that submission out$/,
    ],
  ])('of a missing toolchain stops the run: %s %s', async (name, text, cause) => {
    const cwd = scratch({ [name]: text });
    expectStop(
      await karst([...ONE_SEED, '--no-sandbox'], { cwd, env: { PATH: pathWith('sh') } }),
      cwd,
      cause,
    );
  });

  it('of a missing toolchain leaves no results for Gradescope to take', async () => {
    const cwd = scratch({ 'ada/bot.py': '', 'rubric.yaml': CLASS['rubric.yaml'] });
    const args = ['grade', 'hunt', 'ada', '--rubric', 'rubric.yaml', '--out', 'results.json', '--no-sandbox'];
    expectStop(await karst(args, { cwd, env: { PATH: pathWith('sh') } }), cwd, /needs "python3"/);
    expect(existsSync(join(cwd, 'results.json'))).toBe(false);
  });

  it.each([
    ['class/ada.cpp', 'g++', /g\+\+ does not work in the sandbox.*even without a bot: no cc1plus$/],
    ['class/ada/bot.json', 'java', /java does not work in the sandbox.*even without a bot: no cc1plus$/],
  ])('of a broken toolchain stops the run: %s', async (name, program, cause) => {
    const cwd = scratch({ [name]: '{"run": ["java", "Bot"]}' });
    const PATH = `${programs({ [program]: 'echo no cc1plus >&2; exit 1' })}:${process.env.PATH}`;
    expectStop(await karst(ONE_SEED, { cwd, env: { PATH } }), cwd, cause);
  });

  it('of a sandbox that breaks stops the run, and the same command goes on', async () => {
    const cwd = scratch(hunter('class/ada', 1));
    const { broken, env } = faultyMachine();
    const args = [...TOURNAMENT.with(4, '1..30'), '--db', 't.db'];
    const run = startKarst(args, { cwd, env });
    await untilStored(join(cwd, 't.db'), 1);
    writeFileSync(broken, '');
    const { code, stderr } = await run.finished;
    expect([code, lastLine(stderr)]).toEqual([
      1,
      expect.stringMatching(/^karst: the sandbox could not be set up: bwrap: Creating/),
    ]);
    rmSync(broken);
    expect(JSON.parse((await karst(args, { cwd, env })).stdout).standings).toMatchObject([
      { games: 30, forfeits: 0 },
    ]);
  });

  const mounting = (options: string) => [
    'unshare',
    '-Urm',
    'sh',
    '-c',
    `mount -t tmpfs -o ${options} tmpfs $KARST_CACHE_DIR && exec "$@"`,
    'sh',
  ];
  const building = (script: string) => ({
    'class/ada/bot.json': JSON.stringify({ build: ['sh', '-c', script], run: ['./bot'] }),
  });

  it.each([
    [
      'a read-only cache',
      mounting('ro'),
      hunter('class/ada', 1),
      /cannot use the cache at .*read-only; .*KARST_CACHE_DIR/,
    ],
    [
      'a full cache',
      mounting('size=64k'),
      { 'class/ada.py': '#'.repeat(1e5) },
      /cannot use the cache at .*the disk is full/,
    ],
    [
      'a disk that a build fills',
      mounting('size=1m'),
      building('head -c 2000000 /dev/zero > o || { rm o; exit 1; }'),
      /the build of ada failed.*is full/,
    ],
    ['a cache that runs no program', mounting('noexec'), building('cp /bin/true bot'), /lets no program run/],
    [
      'few descriptors',
      ['prlimit', '--nofile=200'],
      { 'class/ada.py': 'held = [open("/dev/null") for _ in range(220)]' },
      /few file descriptors/,
    ],
    [
      'few processes',
      ['prlimit', '--nproc=250'],
      shellBot('class/ada', 'echo "sh: Cannot fork" >&2; exit 2'),
      /few processes are left/,
    ],
  ])('of %s stops the run', (_, wrapper, files, cause) => {
    const cwd = scratch(files);
    expectStop(
      behind(wrapper, [...ONE_SEED, '--no-sandbox'], cwd, { KARST_CACHE_DIR: scratch() }),
      cwd,
      cause,
    );
  });

  it('of a limit that is lower than what the sandbox gives stops the run', () => {
    const cwd = scratch(hunter('class/ada', 1));
    expectStop(
      behind(['prlimit', '--fsize=9000000'], ONE_SEED, cwd),
      cwd,
      /could not be set up: prlimit.*ulimit -f/,
    );
  });

  it('cannot be claimed by a bot', async () => {
    const claims = 'bwrap: Cannot fork: Too many open files: No space left on device; ruby: not found';
    const cwd = scratch({
      ...shellBot('class/claims', `echo "${claims}" >&2; exit 127`),
      ...shellBot('class/kills', 'kill -9 0'),
      'class/long/bot.json': JSON.stringify({ run: ['sh', ...Array(9000).fill('')] }),
      'class/slip/bot.json': '{"run": ["pyhton3", "bot.py"]}',
    });
    const { failed } = JSON.parse((await karst([...ONE_SEED, '--json'], { cwd })).stdout);
    expect(failed).toMatchObject([
      { entrant: 'long', reason: expect.stringContaining('its command is too long') },
      { entrant: 'slip', reason: expect.stringContaining('needs "pyhton3"') },
    ]);
    expect(resultsIn(join(cwd, 't.db')).map(({ seats }) => seats[0].error)).toEqual([
      'exited with code 127',
      'exited with code 137 (SIGKILL)',
    ]);
  });
});
