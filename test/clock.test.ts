import { spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it, onTestFinished } from 'vitest';
import { race } from '../src/games/race/game.ts';
import { prepareBot } from '../src/programs/prepare.ts';
import { karst, scratch, startKarst } from './support/cli.ts';
import { startMatch } from './support/games.ts';
import { lacksProgram } from './support/needs.ts';
import { eventually, openPool, playEcho, pythonBot, pythonFile } from './support/seats.ts';

const THINK = `def think(seconds):
    until = time.thread_time() + seconds
    while time.thread_time() < until: pass`;
const once = (work: string) => `if not message["lastAction"]: ${work}\ncall()`;

/** Keeps one core busy five times over, and gives Python that moves a bot onto it. */
function crowdOneCore(): string {
  const [, core] = readFileSync('/proc/self/status', 'utf8').match(/Cpus_allowed_list:\s+(\d+)/)!;
  // Linux shares a core out by session first.
  const spin = ['-c', core!, 'sh', '-c', `while [ -d /proc/${process.pid} ]; do :; done`];
  const hogs = Array.from({ length: 5 }, () => spawn('taskset', spin, { detached: true, stdio: 'ignore' }));
  onTestFinished(() => {
    for (const hog of hogs) hog.kill('SIGKILL');
  });
  return `os.sched_setaffinity(0, {${core}}); ready()`;
}

describe.skipIf(['python3', 'bwrap', 'taskset'].some(lacksProgram))('the clock', () => {
  it.each([false, true])(
    'charges nothing for the wait on a busy machine, with sandbox %s',
    async (sandbox) => {
      const bot = pythonFile({ first: THINK, start: crowdOneCore(), turn: once('think(0.2)') });
      const { status, ms } = await playEcho(bot, { timeLimitMs: 500, confinement: { sandbox } });
      expect(status).toBe('ok');
      expect(ms).toBeGreaterThan(180);
    },
  );

  it.each([
    ['sleeps', 'time.sleep(170)'],
    ['needs more than its time', 'think(0.3)'],
    ['shares its work among threads', 'together(lambda: hashlib.pbkdf2_hmac("sha1", b"", b"", 10 ** 9))'],
    ['works in threads that come and go', 'for_long(lambda: together(lambda: think(0.001)))'],
    ['works in children that come and go', 'for_long(child)'],
  ])('runs out on a busy machine for a bot that %s', async (_, work) => {
    const first = `import hashlib, threading\n${THINK}
def together(work):
    threads = [threading.Thread(target=work) for _ in range(4)]
    for thread in threads: thread.start()
    for thread in threads: thread.join()
def child():
    if os.fork() == 0: think(0.004); os._exit(0)
    os.wait()
def for_long(work):
    for _ in range(75): work()`;
    const bot = pythonFile({ first, start: crowdOneCore(), turn: once(work) });
    expect(await playEcho(bot, { timeLimitMs: 150 })).toMatchObject({ status: 'timeout' });
  });

  it.each([1, 2])('stands still while Karst is stopped, with %i jobs', async (jobs) => {
    const shoot = 'say({"type": "shoot", "room": message["view"]["exits"][0]})';
    const turn = `if not message["lastAction"]: open("asked", "w").close(); think(0.2)\n${shoot}`;
    const cwd = scratch({ 'bot.py': pythonBot({ first: THINK, turn }) });
    const flags = ['--time-limit', '500', '-s', '1', '-n', '2', '-j', `${jobs}`, '--json'];
    const run = startKarst(['run', 'hunt', '--bot', 'bot.py', ...flags], { cwd });
    await eventually(() => expect(existsSync(join(cwd, 'asked'))).toBe(true));
    run.child.kill('SIGSTOP');
    await sleep(1200);
    run.child.kill('SIGCONT');
    const { games } = JSON.parse((await run.finished).stdout);
    expect(games.map(({ seats }) => seats[0].status)).toEqual(['ok', 'ok']);
  });

  it('runs out for a bot that sleeps while Karst itself is held up again and again', async () => {
    const bot = pythonFile({ turn: once('time.sleep(8)') });
    const holdUp = setInterval(() => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 150), 1);
    onTestFinished(() => clearInterval(holdUp));
    expect(await playEcho(bot, { timeLimitMs: 1000 })).toMatchObject({ status: 'timeout' });
  });

  it('charges a bot with busy threads no more than the time that passed', async () => {
    const first = `import hashlib, threading
for _ in range(4): threading.Thread(target=hashlib.pbkdf2_hmac, args=("sha1", b"", b"", 10 ** 9), daemon=True).start()`;
    const bot = await prepareBot(
      race,
      pythonFile({ first, turn: 'time.sleep(0.03); say({"type": "move", "dir": "N"})' }),
    );
    const seat = openPool(race, { pauseOffTurn: true, startUpMs: 0 }).seat(bot, 1n);
    const match = startMatch(race);
    await seat.start(match.startMessage(0));
    let [passedMs, chargedMs] = [0, 0];
    for (let turn = 0; turn < 10; turn++) {
      const startedAt = performance.now();
      await seat.ask(match.turnMessage());
      passedMs += performance.now() - startedAt;
      chargedMs += seat.chargeMs;
      await sleep(30);
    }
    expect(chargedMs).toBeGreaterThan(0);
    expect(chargedMs).toBeLessThanOrEqual(passedMs);
  });
});

describe.skipIf(['g++', 'bwrap'].some(lacksProgram))("on its rival's turns", () => {
  // It answers at once, and keeps a thread thinking all the time.
  const ponderer = (wakeUps: number) => `#include <csignal>
#include <cstdio>
#include <cstring>
#include <ctime>
#include <pthread.h>
int main() {
  signal(SIGCONT, [](int) {});
  sigevent wake = {};
  wake.sigev_signo = SIGCONT;
  wake.sigev_notify = SIGEV_SIGNAL;
  // One timer for each wake-up: a repeating one dies when SIGSTOP discards its pending signal.
  for (long tenth = 1; tenth <= ${wakeUps}; tenth++) {
    timer_t timer;
    itimerspec once = {{0, 0}, {tenth / 10, tenth % 10 * 100000000}};
    timer_create(CLOCK_MONOTONIC, &wake, &timer);
    timer_settime(timer, 0, &once, nullptr);
  }
  pthread_t thread;
  pthread_create(&thread, nullptr, [](void*) -> void* { for (volatile int n = 0;;) n = 1; }, nullptr);
  static char line[99999];
  for (int count = 0; fgets(line, sizeof line, stdin) && !strstr(line, "\\"type\\":\\"end\\""); count++) {
    puts(count ? "{\\"type\\":\\"move\\",\\"dir\\":\\"N\\"}" : "{\\"type\\":\\"ready\\"}");
    fflush(stdout);
  }
}`;

  it('a bot is stopped for free, and pays if it wakes itself', async () => {
    // The rival takes its time at start-up, which is on no clock, but also after the first move of seat 0.
    const rival = `read -r start; sleep 2; echo '{"type":"ready"}'
while read -r turn; do echo '{"type":"move","dir":"N"}'; done`;
    const cwd = scratch({
      'honest/bot.cpp': ponderer(0),
      'waker/bot.cpp': ponderer(100),
      'rival/bot.sh': rival,
      'rival/bot.json': '{"run": ["sh", "bot.sh"]}',
      'rubric.yaml': `secret: a phrase for the tests\ntimeLimit: 150\nopponent: ./rival\nseat: 0\noptions: {maxTurns: 4}
tests: [{name: T, seeds: 1..1, measure: finished, thresholds: [{atLeast: 1, points: 1}]}]`,
    });
    const grade = async (bot) => {
      const { stdout, stderr } = await karst(['grade', 'race', bot, '--rubric', 'rubric.yaml', '-j', '1'], {
        cwd,
      });
      expect(stdout, stderr).not.toBe('');
      return JSON.parse(stdout);
    };
    const [honest, waker] = await Promise.all([grade('honest'), grade('waker')]);
    expect([honest.score, waker.score]).toEqual([1, 0]);
    expect(waker.tests[0].output).toContain("by running on its rival's turns");
  });
});
