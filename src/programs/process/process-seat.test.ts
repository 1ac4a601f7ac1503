import { describe, expect, it } from 'vitest';
import { echo } from '../../../test/support/echo.ts';
import { lacksProgram } from '../../../test/support/needs.ts';
import { botFile, playEcho, pythonFile } from '../../../test/support/seats.ts';
import { LIMITS } from '../../core/limits.ts';
import { prepareBot } from '../prepare.ts';
import { BotProcess } from './bot-process.ts';
import { launch } from './launch.ts';

const SLEEP = 'time.sleep(170)';
const padded = (bytes: number, end = '\\n') =>
  `sys.stdout.write(json.dumps({"type": "call", "shaft": message["view"]["first"]}).ljust(${bytes}) + "${end}"); sys.stdout.flush()`;

describe.skipIf(lacksProgram('python3'))('a bot in a process', () => {
  it('scores the same with 10 MB on stderr, of which the end is kept', async () => {
    const quiet = await playEcho(pythonFile());
    const loud = await playEcho(pythonFile({ turn: 'log("é" * 5_000_000, "end"); call()' }));
    expect(loud).toMatchObject({ status: 'ok', score: quiet.score });
    expect(loud.logged).toMatch(/^\[only the last 64 KiB\]\né+/);
    expect(loud.logged).toMatch(/é end\n$/);
  });

  it.each([
    [
      'an endless line',
      { turn: 'while True: sys.stdout.write("x" * 9999)' },
      'illegal',
      /longer than the limit of 4 MiB/,
    ],
    ['a line one byte too long', { turn: padded(LIMITS.lineBytes + 1) }, 'illegal', /limit of 4 MiB/],
    [
      'binary noise',
      { turn: 'while True: sys.stdout.buffer.write(bytes(range(256)))' },
      'illegal',
      /3 times in a row: the line .* is no JSON object/,
    ],
    [
      'noise from the start',
      { first: 'while True: print("\\0\\xff")' },
      'illegal',
      /must answer "start" with/,
    ],
    ['an action for start', { start: 'say({"type": "call"})' }, 'illegal', /must answer "start" with/],
    ['nothing for an action', { turn: 'say(None)' }, 'illegal', /is a "return" missing/],
    ['JSON that is no object', { turn: 'say([1])' }, 'illegal', /no JSON object/],
    [
      'an exit in mid-game',
      { turn: 'sys.exit(3) if message["lastAction"] else call()' },
      'crash',
      /^exited with code 3$/,
    ],
    [
      'an exit in mid-line',
      { turn: 'print("{", end=""); sys.exit()' },
      'crash',
      /code 0 in the middle of a line/,
    ],
    ['a signal', { turn: 'os.kill(os.getpid(), 9)' }, 'crash', /killed by SIGKILL/],
    ['a closed stdout', { turn: `os.close(1); ${SLEEP}` }, 'crash', /closed its stdout/],
  ])('forfeits by %s', async (_, parts, status, error) => {
    const played = await playEcho(pythonFile(parts));
    expect(played).toMatchObject({ status, score: 10, error: expect.stringMatching(error) });
    expect(played.sent?.length ?? 0).toBeLessThan(1000);
  });

  it.each([
    ['silence', { turn: SLEEP }, /^used up its thinking time/],
    ['an endless loop', { turn: 'while True: pass' }, /^used up its thinking time/],
    ['a missing flush', { turn: 'print(json.dumps({"type": "call", "shaft": 1}))' }, /must flush stdout/],
    [
      'a half-written line',
      { start: `print('{"type": "ready"}\\n{"type"', end="", flush=True)`, turn: SLEEP },
      /middle of a line/,
    ],
  ])('times out by %s', async (_, parts, error) => {
    const played = await playEcho(pythonFile(parts), { timeLimitMs: 200 });
    expect(played).toMatchObject({ status: 'timeout', error: expect.stringMatching(error) });
  });

  it('times out at start-up, with the hint to flush', async () => {
    const played = await playEcho(pythonFile({ start: `print('{"type": "ready"}')` }), { startUpMs: 300 });
    expect(played).toMatchObject({
      status: 'timeout',
      error: expect.stringMatching(/within the 0.3 s for start-up.*flush/),
    });
  });

  it.each([
    ['a line at the limit, ended by CRLF', { turn: padded(LIMITS.lineBytes, '\\r\\n') }],
    ['a banner and a byte-order mark', { first: 'print("Hello"); print("\\ufeff", end="")' }],
    [
      'two refusals before each action',
      { first: 'count = 0', turn: 'count += 1; print("oops", flush=True) if count % 3 else call()' },
    ],
    ['no wish to leave', { end: SLEEP }],
  ])('plays on with %s', async (_, parts) => {
    expect(await playEcho(pythonFile(parts))).toMatchObject({ status: 'ok', ending: 'found' });
  });

  it('has a 2 s start-up that does not count against a 200 ms limit', async () => {
    // All its answers come with `ready`, so that a busy machine cannot make it late.
    const answers = '[{"type": "ready"}] + [{"type": "call", "shaft": shaft} for shaft in range(1, 10)]';
    const start = `time.sleep(2); print("\\n".join(map(json.dumps, ${answers})), flush=True)`;
    expect(
      await playEcho(pythonFile({ start, turn: 'pass' }), { timeLimitMs: 200, startUpMs: LIMITS.startUpMs }),
    ).toMatchObject({
      status: 'ok',
    });
  });

  it('cannot block the referee by never reading, nor make it hoard what it does not read', async () => {
    const bot = await prepareBot(echo, `cmd:yes '{"type": "ready"}'`);
    const process = new BotProcess(bot.launch, await launch(bot.launch));
    const chatter = async () => {
      for (let turn = 0; turn < 100; turn++) {
        process.send({ view: 'x'.repeat(2 ** 20) });
        await process.read();
      }
    };
    await expect(chatter()).rejects.toMatchObject({
      status: 'illegal',
      message: 'left more than 16 MiB of its input unread',
    });
    await process.kill();
  });

  it('logs turn by turn', async () => {
    const { log, turns } = await playEcho(
      pythonFile({ turn: 'log("calls", message["view"]["calls"]); call()' }),
    );
    expect(turns).toBeGreaterThan(1);
    expect(log).toEqual(
      Array.from({ length: turns }, (_, calls) => ({ turn: calls + 1, seat: 0, text: `calls ${calls}\n` })),
    );
  });

  it('shows the whole traceback of a crash', async () => {
    const first = 'def ping(n): return pong(n - 1)\ndef pong(n): return ping(n) if n else 1 / 0';
    const { status, stderr } = await playEcho(pythonFile({ first, turn: 'ping(60)' }));
    expect(status).toBe('crash');
    expect(stderr).toMatch(/^Traceback[\s\S]*ZeroDivisionError: division by zero\n$/);
    expect(stderr.match(/, in ping\n/g)).toHaveLength(60);
  });

  it.each([
    [
      'throws',
      `export default () => (): never => {\n  console.log('x'.repeat(1e6));\n  throw new Error('lost');\n};`,
      /Error: lost\n.*bot\.ts:3/,
    ],
    ['rejects', `export default () => async () => { throw new Error('lost'); };`, /Error: lost/],
    ['has no default export', 'export const bot = 1;', /must have a function as its default export/],
    ['returns no function', 'export default () => 1;', /must return a function/],
    ['does not parse', 'export default (', /Unexpected token/],
  ])('is told why when its module %s', async (_, code, stderr) => {
    expect(await playEcho(botFile('bot.ts', code))).toMatchObject({
      status: 'crash',
      stderr: expect.stringMatching(stderr),
    });
  });
});
