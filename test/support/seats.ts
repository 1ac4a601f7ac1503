import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { prepareBot } from '../../src/programs/prepare.ts';
import { listProcesses, readProcFile } from '../../src/programs/process/proc.ts';
import { SeatPool } from '../../src/programs/seat-pool.ts';
import { playMatch } from '../../src/referee/play.ts';
import { resultOf } from '../../src/referee/results.ts';
import { scratch } from './cli.ts';
import { echo } from './echo.ts';
import { startMatch } from './games.ts';

export function openPool(game = echo, options = {}) {
  const pool = new SeatPool(game, { reuse: true, ...options });
  onTestFinished(() => pool.close());
  return pool;
}

/** Plays one game between prepared bots. `log` has what they logged, turn by turn. */
export async function playWith(pool, bots, { game = echo, seed = 1, settings, timeLimitMs = 120_000 } = {}) {
  const match = startMatch(game, { seed, settings });
  const log = [];
  const seats = bots.map((bot) => pool.seat(bot, match.seed));
  const onLog = (entry) => log.push(entry);
  const clocks = await playMatch(match, seats, {
    now: () => performance.now(),
    settings: { timeLimitMs },
    onLog,
  });
  const result = resultOf(match, seats, clocks);
  return { ...result, ...result.seats[0], log, logged: log.map(({ text }) => text).join('') };
}

/** Plays one game of Echo with a BOT. Start-up has no limit unless one is given, as the machine may be busy. */
export async function playEcho(spec: string, { confinement, startUpMs = 0, ...conditions } = {}) {
  const bot = await prepareBot(echo, spec, confinement);
  return playWith(openPool(echo, { reuse: false, startUpMs }), [bot], conditions);
}

const indent = (code: string) => code.replaceAll('\n', '\n        ');

/** A Python bot that plays Echo, but for the statements given. */
export function pythonBot({ first = '', start = 'ready()', turn = 'call()', end = 'pass' } = {}) {
  return `import json, os, subprocess, sys, time
def say(answer): print(json.dumps(answer), flush=True)
def log(*words): print(*words, file=sys.stderr, flush=True)
def ready(reusable=True): say({"type": "ready", "reusable": reusable})
def call(): say({"type": "call", "shaft": message["view"]["first"]})
${first}
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        ${indent(start)}
    elif message["type"] == "turn":
        ${indent(turn)}
    else:
        ${indent(end)}
`;
}

export const botFile = (name: string, content: string) => join(scratch({ [name]: content }), name);

export const pythonFile = (parts = {}) => botFile('bot.py', pythonBot(parts));

/** A word to put in the command lines of processes, to find them by. They end by themselves in time. */
export function tracer() {
  const word = `traced-${randomUUID()}`;
  const alive = () => listProcesses().filter((pid) => readProcFile(`${pid}/cmdline`).includes(word));
  return {
    word,
    alive,
    /** Python that starts three sleepers: a child, one in a session of its own, and a daemon that kept nothing. */
    sleepers: `sleeper = ["sh", "-c", "sleep 170; :", "${word}"]
subprocess.Popen(sleeper)
subprocess.Popen(sleeper, start_new_session=True)
subprocess.run(["sh", "-c", 'env -i setsid "$@" <&- >&- 2>&- &', "sh", *sleeper])`,
    expectNone: () => eventually(() => expect(alive()).toEqual([])),
  };
}

export const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 25 });
