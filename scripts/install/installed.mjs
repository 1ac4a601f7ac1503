import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { promisify } from 'node:util';

function start(cwd, command, args, input) {
  const running = promisify(execFile)(command, args, { cwd });
  running.child.stdin.end(input);
  return running.then(({ stdout }) => stdout);
}

/** Gives what the command printed, and throws if it fails. */
export const runIn = (cwd, command, ...args) => start(cwd, command, args);

/** Runs a server until `use` is done with the first thing that it prints which matches `ready`. */
export async function whileServing(cwd, [command, ...args], ready, use) {
  const server = spawn(command, args, { cwd, stdio: ['ignore', 'pipe', 'pipe'] });
  const closed = once(server, 'close');
  let printed = '';
  try {
    const found = await new Promise((resolve, reject) => {
      const fail = () => reject(new Error(`${command} ${args.join(' ')} did not start:\n${printed}`));
      closed.then(fail, reject);
      setTimeout(fail, 60_000).unref();
      for (const stream of [server.stdout, server.stderr]) {
        stream.on('data', (text) => {
          printed += text;
          if (ready.test(printed)) resolve(printed.match(ready)[0]);
        });
      }
    });
    await use(found);
  } finally {
    server.kill();
    await closed;
  }
}

/** The Karst that npm has installed in a folder. It notes which of its commands were tried. */
export class Installed {
  tried = new Set();

  constructor(folder) {
    this.folder = folder;
    this.bin = join(folder, 'node_modules/.bin/karst');
  }

  #words(line) {
    const words = line.split(' ');
    this.tried.add(words[0]);
    return words;
  }

  run(line, input) {
    return start(this.folder, this.bin, this.#words(line), input);
  }

  async json(line) {
    return JSON.parse(await this.run(`${line} --json`));
  }

  serve(line, ready, use) {
    return whileServing(this.folder, [this.bin, ...this.#words(line)], ready, use);
  }
}
