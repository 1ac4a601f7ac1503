import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

export const GAVE_UP = '<gave up waiting>';
const PATIENCE_MS = 90_000;

const groups = new Set();

function signalGroup(pid, signal) {
  try {
    process.kill(-pid, signal);
  } catch (error) {
    if (error.code !== 'ESRCH') throw error;
  }
}

// Each command has a process group of its own, which Ctrl-C does not reach.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(130));
process.on('exit', () => {
  for (const pid of groups) signalGroup(pid, 'SIGKILL');
});

/** Polls until `isDone`, and says whether that came in time. */
export async function waitUntil(isDone, patienceMs = PATIENCE_MS) {
  const deadline = performance.now() + patienceMs;
  while (!(await isDone())) {
    if (performance.now() > deadline) return false;
    await sleep(20);
  }
  return true;
}

/** Starts a line of shell, with an empty stdin. */
export function startShell(line, { cwd, env }) {
  const child = spawn('sh', ['-c', line], { cwd, env, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
  groups.add(child.pid);
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      output[stream] += text;
    });
  }
  const closed = once(child, 'close').finally(() => groups.delete(child.pid));

  async function finish() {
    let gaveUp = false;
    const timer = setTimeout(() => {
      gaveUp = true;
      signalGroup(child.pid, 'SIGKILL');
    }, PATIENCE_MS);
    const [code, signal] = await closed;
    clearTimeout(timer);
    return { exit: gaveUp ? GAVE_UP : String(code ?? signal), ...output };
  }

  return {
    finish,
    /** Says whether it printed this before it ended. */
    async prints(text) {
      const hasPrinted = () => output.stdout.includes(text) || output.stderr.includes(text);
      await waitUntil(() => hasPrinted() || !groups.has(child.pid));
      return hasPrinted();
    },
    interrupt() {
      if (groups.has(child.pid)) signalGroup(child.pid, 'SIGINT');
      return finish();
    },
  };
}
