import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { karst, karstJson, ROOT, scratch, startKarst } from './support/cli.ts';
import { lacksProgram } from './support/needs.ts';
import { botFile, pythonBot, pythonFile } from './support/seats.ts';
import { karstInTerminal } from './support/terminal.ts';

const MOVE = 'say({"type": "move", "room": message["view"]["exits"][0]})';
const NO_CLOCK = ['--time-limit', '0'];
const HANGS_IN_THIRD_GAME = {
  first: 'games = 0',
  start: 'games += 1; ready()',
  turn: `if games == 3: print("stuck", end="", file=sys.stderr, flush=True); time.sleep(170)\n${MOVE}`,
};

describe.skipIf(lacksProgram('python3'))('a bot that hangs', () => {
  test('is said to be silent, once, and Ctrl-C gives the games before as JSON', async () => {
    const bot = pythonFile(HANGS_IN_THIRD_GAME);
    const run = startKarst(['run', 'hunt', '--bot', bot, '--seeds', '1..9', '--json', ...NO_CLOCK]);
    await run.printed(/has not answered on turn 1 of seed 3 .*\n.*missing flush.*\n.*\n {2}\| stuck\n/);
    run.child.kill('SIGINT');
    const { stdout, stderr } = await run.finished;
    expect(JSON.parse(stdout)).toMatchObject({
      games: [{ seed: '1' }, { seed: '2' }],
      summary: [{ games: 2, forfeits: 0 }],
      interrupted: true,
    });
    expect([run.child.signalCode, stderr.match(/has not answered/g)!.length]).toEqual(['SIGINT', 1]);
  });

  test('has its log printed meanwhile, also from the start-up and from threads', async () => {
    const bot = pythonFile({
      first: 'print("loading", end="", file=sys.stderr, flush=True); time.sleep(170)',
    });
    const run = startKarst(['run', 'hunt', '--bot', bot, '--seeds', '1,2', '-j2', '--log', ...NO_CLOCK]);
    for (const seed of [1, 2]) await run.printed(new RegExp(`seed ${seed}, turn 1\\] loading\n`));
    run.child.kill('SIGINT');
    expect((await run.finished).stdout).toMatch(/^Interrupted after 0 of 2 games/);
  });

  test('leaves a comparison of the seeds before', async () => {
    const cwd = scratch({
      'bot.py': pythonBot({ ...HANGS_IN_THIRD_GAME, start: 'games += 1; open(str(games), "w"); ready()' }),
    });
    const run = startKarst(['compare', 'hunt', 'random', 'bot.py', '--json', ...NO_CLOCK], { cwd });
    await expect.poll(() => readFileSync(join(cwd, '3'), 'utf8'), { timeout: 60_000 }).toBe('');
    run.child.kill('SIGINT');
    const comparison = JSON.parse((await run.finished).stdout);
    expect(comparison).toMatchObject({ verdict: 'undecided', b: { forfeits: 0 }, interrupted: true });
    expect(comparison.games).toBeLessThanOrEqual(2);
  });
});

test('Ctrl-C ends a game of built-in bots that never pauses', async () => {
  const cwd = scratch();
  await karst(['new-game', 'slow'], { cwd });
  const bots = readFileSync(join(cwd, 'slow/bots.ts'), 'utf8');
  writeFileSync(
    join(cwd, 'slow/bots.ts'),
    bots.replace('start({ botSeed }) {', '$& process.getBuiltinModule("fs").writeSync(2, "busy"); for (;;);'),
  );
  const run = startKarst(['run', './slow', '--bot', 'random', '--json'], { cwd });
  await run.printed(/busy/);
  run.child.kill('SIGINT');
  expect(JSON.parse((await run.finished).stdout)).toMatchObject({ games: [], interrupted: true });
});

describe.skipIf(lacksProgram('python3'))("Python's debugger", () => {
  test.skipIf(lacksProgram('tmux'))(
    'has the terminal, in one game at a time, and q ends the run',
    async () => {
      const start = 'breakpoint()\nimport pdb\npdb.set_trace()\nready()';
      const terminal = karstInTerminal([
        'run',
        'hunt',
        '--bot',
        pythonFile({ start, turn: MOVE }),
        '--seeds',
        '1..3',
        ...NO_CLOCK,
      ]);
      await terminal.shows(/\(Pdb\) *\n/);
      terminal.press('p message["game"].upper()', 'Enter');
      expect(await terminal.shows(/'HUNT'\n\(Pdb\) *\n/)).not.toContain('░');
      terminal.press('c', 'Enter', 'c', 'Enter');
      await terminal.shows(/seed 1 [\s\S]*\(Pdb\) *\n/);
      terminal.press('q', 'Enter');
      expect(await terminal.endsWith(130)).toContain('Interrupted after 1 of 3 games');
    },
  );

  test("says what to do without a terminal, and leaves the user's variables their say", async () => {
    const bot = pythonFile({
      first: 'import mine\ntry: breakpoint()\nexcept BaseException: pass',
      turn: MOVE,
    });
    const env = { PYTHONPATH: scratch({ 'mine.py': '' }) };
    const seatOf = async (env: Record<string, string>) =>
      (await karstJson(['run', 'hunt', '--bot', bot], { env })).games[0].seats[0];
    expect(await seatOf(env)).toMatchObject({
      status: 'crash',
      stderr: expect.stringMatching(/bot.py, line \d+: .*--time-limit 0/),
    });
    expect(await seatOf({ ...env, PYTHONBREAKPOINT: '0' })).toMatchObject({ status: 'ok' });
  });

  test("Python's kit sends what knows its plain form, and names what it cannot send", async () => {
    const cwd = scratch({
      'karst.py': readFileSync(join(ROOT, 'kits/python/common/karst.py')),
      'bot.py': `import array, karst
class Bot:
    odd = [array.array("i", [1]), float("nan"), {1}]
    def __init__(self, start): self.extra = Bot.odd[start["params"]["odd"]]
    def turn(self, turn): return {"type": "move", "room": turn["view"]["exits"][0], "extra": self.extra}
karst.play(Bot)`,
    });
    const seats = [];
    for (const odd of [0, 1, 2])
      seats.push(
        (await karstJson(['run', 'hunt', '--bot', 'bot.py', '--param', `odd=${odd}`], { cwd })).games[0]
          .seats[0],
      );
    expect(seats.map(({ status }) => status)).toEqual(['ok', 'crash', 'crash']);
    expect(seats[1].stderr).toMatch(/^Cannot send .*nan}: it holds NaN/);
    expect(seats[2].stderr).toMatch(/^Cannot send .*a value of type set/);
  });
});

test('--inspect-brk has a TypeScript bot wait for a debugger', async () => {
  const bot = botFile('bot.ts', 'export default () => (): never => { throw new Error("ran"); };');
  const run = startKarst(['run', 'hunt', '--bot', bot, '--inspect-brk', '0']);
  await run.printed(/turn 1\] Debugger listening on ws:\/\/127.0.0.1:\d+/);
  run.child.kill('SIGINT');
  expect((await run.finished).stdout).toMatch(/after 0 of 1 game/);
});
