import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { karst, karstJson, ROOT, scratch, startKarst } from './support/cli.ts';
import { lacksProgram } from './support/needs.ts';
import { eventually, pythonBot, tracer } from './support/seats.ts';

const MOVE = 'say({"type": "move", "room": message["view"]["exits"][0]})';
const SLEEP = 'time.sleep(170)';

/** A bot with descendants, behind a wrapper script that does not exec it. */
function wrappedBot(turn: string) {
  const traced = tracer();
  const folder = scratch({
    'bot.json': JSON.stringify({ run: ['sh', 'run.sh'] }),
    'run.sh': `python3 bot.py ${traced.word}; exit`,
    'bot.py': pythonBot({ first: traced.sleepers, turn }),
  });
  return { ...traced, folder };
}

describe.skipIf(['python3', 'bwrap'].some(lacksProgram))('no descendant of a bot outlives', () => {
  it.each([
    ['its game', MOVE, [], 'ok'],
    ['a timeout', SLEEP, ['--time-limit', '100'], 'timeout'],
  ])('%s', async (_, turn, flags, status) => {
    const { folder, expectNone } = wrappedBot(turn);
    const { games } = await karstJson(['run', 'hunt', '--bot', folder, '-n', '2', '-j', '2', ...flags]);
    expect(games.map(({ seats }) => seats[0].status)).toEqual([status, status]);
    await expectNone();
  });

  it.each([
    ['SIGINT', 1, []],
    ['SIGINT', 2, []],
    ['SIGKILL', 2, []],
    ['SIGKILL', 1, ['--sandbox']],
  ])('%s with %i jobs %j', async (signal, jobs, flags) => {
    const { folder, alive, expectNone } = wrappedBot(SLEEP);
    const { child, finished } = startKarst([
      'run',
      'hunt',
      '--bot',
      folder,
      '-n',
      '50',
      '-j',
      `${jobs}`,
      '--time-limit',
      '0',
      ...flags,
    ]);
    await eventually(() => expect(alive().length).toBeGreaterThanOrEqual(4));
    child.kill(signal);
    await finished;
    await expectNone();
  });
});

describe.skipIf(['python3', 'bwrap'].some(lacksProgram))("the arena's seed", () => {
  const SEED = '7311930145520871';

  it("is in no bot's arguments or environment, though npm puts it in its own", () => {
    const folder = scratch({
      'bot.py': pythonBot({ first: 'log(sys.argv, dict(os.environ))', turn: MOVE }),
      'package.json': JSON.stringify({
        scripts: { score: `node ${join(ROOT, 'dist/karst.js')} run hunt -s ${SEED}` },
      }),
    });
    const env = { ...process.env, OWN_SETTING: 'kept' };
    const { stderr } = spawnSync('npm', ['run', '-s', 'score', '--', '--bot', 'bot.py', '--log'], {
      cwd: folder,
      env,
      encoding: 'utf8',
    });
    const logged = stderr.match(/\] (.*OWN_SETTING.*)/)[1];
    expect(logged).not.toContain(SEED);
  });

  it('is nowhere in the sandbox, nor is its environment', async () => {
    const first = `import glob
for path in glob.glob("/proc/[0-9]*/cmdline") + glob.glob("/proc/[0-9]*/environ"):
    try: log(repr(open(path).read()))
    except OSError: pass`;
    const folder = scratch({ 'bot.py': pythonBot({ first, turn: MOVE }) });
    const { stderr } = await karst(['run', 'hunt', '--bot', folder, '-s', SEED, '--sandbox', '--log'], {
      env: { OWN_SETTING: 'kept' },
    });
    const logged = stderr.replace(/^\[.*?\] /gm, '');
    expect(logged).toContain('HOME=/tmp');
    expect(logged).not.toMatch(new RegExp(`${SEED}|OWN_SETTING|karst.js|${folder}`));
  });
});
