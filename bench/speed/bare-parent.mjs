// The least that a Node parent can do: it starts bots and trades recorded lines with them. It makes no message,
// parses no answer and watches nothing. It reads its plan from the file that it is given, and prints the ms taken.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';

const { launches, games, staysAwake } = JSON.parse(readFileSync(process.argv[2], 'utf8'));

/** `lines` are pairs of a seat and what it is sent. Each gets one line in answer. */
async function play(lines) {
  const children = launches.map(({ command: [program, ...args], cwd, env }) =>
    spawn(program, args, { cwd, env, stdio: ['pipe', 'pipe', 'inherit', 'pipe'] }),
  );
  let next = 0;
  const send = () => {
    if (next === lines.length) for (const child of children) child.stdin.end();
    else children[lines[next][0]].stdin.write(lines[next++][1]);
  };
  // With an immediate pending, the event loop looks for input and does not wait for it.
  const stayAwake = () => next < lines.length && setImmediate(stayAwake);
  for (const child of children) {
    child.stdout.on('data', (chunk) => chunk.at(-1) === 0x0a && send());
    child.stdio[3].resume();
  }
  // Not while the bots start, which takes a core each.
  if (staysAwake) children.at(-1).stdout.once('data', stayAwake);
  send();
  await Promise.all(children.map((child) => once(child, 'close')));
}

const startedAt = performance.now();
for (const lines of games) await play(lines);
console.log(performance.now() - startedAt);
